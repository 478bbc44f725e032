// The three printed pages.

import { html, nothing } from "lit-html";
import { arithmetic } from "../../i18n/arithmetic.js";
import { dayOf, figure, listed } from "../../i18n/language.js";
import { markWords } from "../../i18n/mark-words.js";
import { ruleWords } from "../../i18n/rule-words.js";
import { applies, declaredRules, inForce, presets } from "../../state/declared.js";
import { leaders } from "../../state/view.js";
import { chart } from "../../ui/chart/chart.js";
import { icon } from "../../ui/icons.js";
import { isStarred, notedMarks, STARRED } from "../../ui/marks.js";
import { widthOf } from "../../ui/text-width.js";
import { cardCosts, costTable, items, pictured } from "../guide/passages.js";
import { ruleAsSet } from "../referee/rule-as-set.js";
import { t } from "./print-words.js";

/** @import { Cell, Examples, RuleKey, Rules, View } from "#bridge" */

const BLANK_ROWS = 20;
/** @type {RuleKey[]} */
const TO_FILL_IN = ["limit", "deals", "first_meld", "joker"];

const line = html`<span class="write-here"></span>`;

/** @param {unknown} title @param {unknown} aside */
const heading = (title, aside) =>
  html`<div class="page-head"><h2>${title}</h2><p>${aside}</p></div>`;

/** @param {string} label @param {unknown[]} facts */
const factLine = (label, facts) =>
  html`<p class="facts"><b>${label}</b> ${facts.map((fact) => html`<span>${fact}</span> `)}</p>`;

/** A name over its column. A word that is too wide for it shrinks rather than breaks. @param {string} name */
function seatName(name) {
  const parts = (name.match(/[^ -]+[ -]*|[ -]+/g) ?? []).map(
    (word) => html`<span .style=${`--ems:${widthOf(word.trim())}`}>${word}</span>`,
  );
  return html`<bdi>${parts}</bdi>`;
}

/** The main rules, and any other that is not the standard. @param {Rules} rules */
function houseRules(rules) {
  const told = declaredRules.filter(
    (rule) =>
      // The rule that it brings into force says the same.
      rule.key !== "game_end" &&
      applies(rule, rules) &&
      (rule.main || rules[rule.key] !== presets.standard[rule.key]),
  );
  const facts = told.map(({ key }) => ruleAsSet(key, rules));
  return factLine(t.houseRules, facts);
}

/** @param {string[]} names Empty ones leave room to write. @param {Rules | null} rules @param {Examples | null} x */
export function blankPage(names, rules, x) {
  const lastDeal = (rules && inForce(rules).deals) ?? 0;
  const count = Math.max(BLANK_ROWS, lastDeal);
  const pairs = names.map(() => html`<td class="points"></td><td class="lighter"></td>`);
  const wide = names.map(() => html`<td colspan="2"></td>`);
  const rows = Array.from(
    { length: count },
    (_, index) =>
      html`<tr class=${index + 1 === lastDeal ? "last-deal" : ""}><th scope="row">${index + 1}</th>${pairs}</tr>`,
  );
  const toFillIn = TO_FILL_IN.map((key) => html`${ruleWords[key].name} ${line}`);
  return html`${heading("Rommé", html`${t.date} ${line}`)}
    ${rules ? houseRules(rules) : factLine(t.houseRules, toFillIn)}
    <table class="ruled ruled-blank" .style=${`--rows: ${count}; --columns: ${names.length}`}>
      <thead>
        <tr class="seat-names">
          <th scope="col" rowspan="2">${t.deal}</th>
          ${names.map((name) => (name ? html`<th scope="colgroup" colspan="2">${seatName(name)}</th>` : html`<td colspan="2"></td>`))}
        </tr>
        <tr class="subheads">
          ${names.map(() => html`<th scope="col" class="points">${t.points}</th><th scope="col" class="lighter">${t.sum}</th>`)}
        </tr>
      </thead>
      <tbody>${rows}</tbody>
      <tbody class="sums">
        <tr><th scope="row">${t.sum}</th>${wide}</tr>
        <tr><th scope="row">${t.place}</th>${wide}</tr>
      </tbody>
    </table>
    ${
      rules && x
        ? factLine(
            t.penalties,
            cardCosts(x).map((pair) => pair.join(": ")),
          )
        : nothing
    }`;
}

/** @param {Cell | null | undefined} cell @param {boolean} out @param {number} total */
function scored(cell, out, total) {
  if (!cell) return html`<td>–</td>`;
  const { value, satOut } = cell;
  const notes = [satOut && !cell.average ? t.satOut : arithmetic(cell), ...notedMarks(cell)].filter(
    Boolean,
  );
  const sign = html`<span role="img" aria-label=${isStarred(cell) ? markWords[STARRED].name : t.wentOut}>${icon(isStarred(cell) ? "star" : "check")}</span>`;
  return html`<td>
    <div class="figures"><b>${out ? sign : nothing} ${figure(value)}</b> <small>${figure(total)}</small></div>
    ${notes.length > 0 ? html`<i>${notes.join(", ")}</i>` : nothing}
  </td>`;
}

/** @param {View} view */
export function matchPage(view) {
  const { players, rows, created, note } = view;
  const winners = leaders(view).map((player) => player.name);
  const date = dayOf(created);
  /** @param {string} label @param {(player: View["players"][number]) => unknown} value */
  const perPlayer = (label, value) =>
    html`<tr><th scope="row">${label}</th>${players.map((player) => html`<td>${value(player)}</td>`)}</tr>`;
  const sheet = html`<p class="page-result">${view.over ? t.wins(listed(winners), winners.length) : t.after(rows.length)}</p>
    ${note ? html`<p class="page-note" dir="auto">${note}</p>` : nothing}
    ${houseRules(view.rules)}
    <table class="ruled" .style=${`--columns: ${players.length}`}>
      <thead>
        <tr class="seat-names">
          <th scope="col">${t.deal}</th>
          ${players.map(({ name }) => html`<th scope="col">${seatName(name)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${players.some(({ start }) => start) ? perPlayer(t.start, ({ start }) => (start ? figure(start) : "")) : nothing}
        ${rows.map(
          (row, index) => html`<tr>
            <th scope="row">${index + 1}</th>
            ${players.map(({ id, runningTotals }, seat) => scored(row.cells[seat], row.out === id, runningTotals[index + 1] ?? 0))}
          </tr>`,
        )}
      </tbody>
      <tbody class="sums">
        ${perPlayer(t.sum, ({ total }) => figure(total))}
        ${perPlayer(t.place, ({ rank }) => rank ?? html`<i>${t.left}</i>`)}
      </tbody>
    </table>
    <p class="facts">
      <span>${icon("check")} ${t.wentOut}</span> <span>${icon("star")} ${markWords[STARRED].name}</span> <span>${t.smallFigures}</span>
    </p>
    ${rows.length > 1 ? chart(view) : nothing}`;
  return html`<div class="paged">
    <div class="paged-head">
      ${heading("Rommé", date)}
      <p class="facts">${listed(players.map(({ name }) => name))}</p>
    </div>
    <div class="paged-body">${sheet}</div>
  </div>`;
}

/** @param {Rules} rules @param {Examples} x */
export const summaryPage = (rules, x) =>
  html`${heading(t.summaryTitle, "")}
    <ol class="steps">${items("summary", x)}</ol>
    ${pictured(["set", "joker", "lowAce", "highAce", "corner", "twoJokers"], x)}
    <div class="summary-foot">${costTable(x)} ${houseRules(rules)}</div>`;
