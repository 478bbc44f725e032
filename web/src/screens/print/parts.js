// What the printed pages share, and the screen that shows them.

import { html, nothing } from "lit-html";
import { common, headings, printWords as t, titles } from "#words";
import { applies, declaredRules, isFree, presets } from "../../engine/declared.js";
import { currentName } from "../../session/saved-rules.js";
import { frame } from "../../ui/layout/frame.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { widthOf } from "../../ui/text/names.js";
import { ruleAsSet } from "../../ui/text/rule-value.js";
import "./print.css";

/** @import { DeclaredRule, RuleSet } from "#bridge" */

const GROUPS = [...new Set(declaredRules.map(({ group }) => group))];

/** @param {unknown} title @param {unknown} aside */
export const heading = (title, aside) =>
  html`<div class="page-head one-line"><h2>${title}</h2><p>${aside}</p></div>`;

/** @param {string} label @param {unknown[]} facts */
export const factLine = (label, facts) =>
  html`<p class="facts"><b>${label}</b> ${facts.map((fact) => html`<span>${fact}</span> `)}</p>`;

/** A name over its column. A word that is too wide for it shrinks rather than breaks. @param {string} name */
export function seatName(name) {
  const parts = (name.match(/[^ -]+[ -]*|[ -]+/g) ?? []).map(
    (word) => html`<span .style=${`--ems:${widthOf(word.trim())}`}>${word}</span>`,
  );
  return html`<bdi>${parts}</bdi>`;
}

/** The main rules and any other that is not the standard, with the set's name and note. @param {RuleSet} house */
export function houseRules(house) {
  const [{ rules, rulesNote }, rulesName] = [house, currentName(house)];
  // Under free scoring the game may have no first meld at all.
  const isMain = (/** @type {DeclaredRule} */ { main, group }) =>
    main && !(group === "play" && isFree(rules));
  const told = declaredRules.filter(
    (rule) =>
      applies(rule, rules) && (isMain(rule) || rules[rule.key] !== presets.standard[rule.key]),
  );
  const facts = GROUPS.flatMap((group) => told.filter((rule) => rule.group === group)).map(
    ({ key }) => ruleAsSet(key, rules),
  );
  return html`${factLine(rulesName ? t.namedRules(rulesName) : common.houseRules, facts)}
    ${rulesNote ? html`<p class="small-print own-words"><b>${headings.note}:</b> <bdi>${rulesNote}</bdi></p>` : nothing}`;
}

/** @param {unknown} content */
export const paperPage = (content) => html`<div class="paper-page">${content}</div>`;

/** @param {unknown} options @param {unknown} pages Nothing while they wait for Python. */
export const paperFrame = (options, pages) =>
  frame({
    kind: "paper",
    title: t.title,
    body: html`<div class="paper-options">${options}</div>
      ${pages ? html`<section class="paper-preview" aria-label=${common.preview}>${pages}</section>` : nothing}
      <p class="paper-options stack"><small>${t.pdfHelp}</small></p>`,
    notices: engineNotice(!pages),
    dock: html`<button class="primary" ?disabled=${!pages} @click=${() => print()}>${titles.print}</button>`,
  });
