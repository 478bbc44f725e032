// The rules guide, worded and worked out for this table.

import { html, nothing } from "lit-html";
import { cardWords, headings, titles } from "#words";
import { figure, SEATS } from "../../locales/phrases.js";
import { redrawing } from "../../session/redraw.js";
import { currentName } from "../../session/saved-rules.js";
import { cardRow, ruling } from "../../ui/cards/cards.js";
import { optionsOf, segments } from "../../ui/controls/controls.js";
import { icon } from "../../ui/controls/icons.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { arithmetic } from "../../ui/text/marks.js";
import { paymentText } from "../../ui/text/money.js";
import { tableHouse, tableRules } from "../referee/answers.js";
import { costTable, examples, items, paragraphs, pictured, SUMMARY } from "./passages.js";

/** @import { CountedHand, Examples, FirstMeld } from "#bridge" */
/** @import { Laid } from "../../ui/cards/cards.js" */
/** @import { PassageName } from "./passages.js" */

/** "In hand: 23", or "Flat figure: 100 × 2". @param {CountedHand} hand */
function worth({ costs, held, times, value }) {
  const sum = times.length > 0 ? arithmetic({ base: held, times, value }) : `${held}`;
  return `${costs.length > 0 ? headings.inHand : headings.flat} ${sum}`;
}

/** @param {keyof Examples["deal"]} who @param {Examples} x */
function workedHand(who, { deal }) {
  const remarks = { out: headings.wentOut, plain: "", joker: "", unmelded: headings.neverMelded };
  const { cards, costs, value } = deal[who];
  return html`<figure>
    <figcaption class="counted-hand">
      <span><b>${headings.players[who]}</b> ${remarks[who]}</span>
      <span>${headings.records} <b>${figure(value)}</b></span>
    </figcaption>
    ${
      cards.length > 0
        ? html`${cardRow({ cards, values: costs.length > 0 ? costs : undefined })}<p>${worth(deal[who])}</p>`
        : nothing
    }
  </figure>`;
}

/** @param {Examples} x */
function workedPayments({ payments }) {
  const players = SEATS.map((id) => ({ id, name: headings.players[id] }));
  if (payments.length === 0) return nothing;
  return html`<ul>${payments.map((one) => html`<li>${paymentText(one, players)}</li>`)}</ul>`;
}

/** Our own decisions, set apart so that they do not pass for official rules. @param {PassageName} name @param {Examples} x */
function ours(name, x) {
  const rulings = items(name, x);
  if (rulings.length === 0) return nothing;
  return html`<div class="our-ruling">
    <p><b>${headings.ours}</b><br /><small>${headings.oursAbout}</small></p>
    <ul>${rulings}</ul>
  </div>`;
}

/** @param {FirstMeld} opening */
function firstMeld({ melds, value, missing, opens }) {
  const parts = melds.length > 1 ? `${melds.map((meld) => meld.value).join(" + ")} = ` : "";
  const sum = parts + cardWords.points(value);
  return html`<figure>
    <div class="side-by-side">${melds.map((meld) => cardRow(meld))}</div>
    <figcaption>${ruling(opens, opens ? headings.enough(sum) : headings.short(sum, missing))}</figcaption>
  </figure>`;
}

/** @param {Laid} before @param {Laid} after */
const becomes = (before, after) =>
  html`<figure class="side-by-side">
    ${cardRow({ ...before, values: undefined })}
    <span role="img" aria-label=${headings.becomes}>${icon("forward")}</span>
    ${cardRow({ ...after, values: undefined })}
  </figure>`;

/** @satisfies {Partial<Record<keyof typeof headings, (x: Examples) => unknown>>} */
const CHAPTERS = {
  setUp: (x) => paragraphs("setUp", x),
  turn: (x) => [html`<ol>${items("turn", x)}</ol>`, paragraphs("knocking", x), ours("turnOurs", x)],
  melds: (x) => [
    paragraphs("values", x),
    paragraphs("sets", x),
    pictured(["set", "suitTwice"], x),
    paragraphs("runs", x),
    pictured(["run"], x),
    paragraphs("aces", x),
    pictured(["lowAce", "highAce", "corner"], x),
    paragraphs("jokers", x),
    pictured(["joker", "twoJokers"], x),
    ours("meldsOurs", x),
  ],
  firstMeld: (x) => [paragraphs("firstMeld", x), x.firstMelds.map(firstMeld)],
  layingOff: (x) => [
    paragraphs("layingOff", x),
    becomes(x.melds.run, x.melds.laidOff),
    paragraphs("swapping", x),
    becomes(x.melds.joker, x.melds.swapped),
    paragraphs("robbing", x),
    ours("swappingOurs", x),
    becomes(x.melds.jokerInSet, x.melds.set),
  ],
  goingOut: (x) => [paragraphs("goingOut", x), ours("goingOutOurs", x)],
  scoring: (x) =>
    x.isFree
      ? paragraphs("scoringInShort", x)
      : [
          paragraphs("scoring", x),
          costTable(x),
          paragraphs("afterCosts", x),
          html`<h3>${headings.example}</h3>`,
          SEATS.map((who) => workedHand(who, x)),
          paragraphs("afterExample", x),
          ours("scoringOurs", x),
        ],
  ending: (x) => [paragraphs("ending", x), ours("endingOurs", x)],
  stakes: (x) => [
    paragraphs("stakesInShort", x),
    x.isFree ? nothing : [paragraphs("stakesExample", x), workedPayments(x)],
    ours("stakesOurs", x),
  ],
  note: () => html`<p class="own-words" dir="auto">${tableHouse().rulesNote}</p>`,
  tips: (x) => html`<ul>${items("tips", x)}</ul>`,
  variants: (x) => [
    paragraphs("variants", x),
    paragraphs("playVariants", x),
    paragraphs("afterVariants", x),
  ],
  names: (x) => paragraphs("names", x),
};
const ORDER = /** @type {(keyof typeof CHAPTERS)[]} */ (Object.keys(CHAPTERS));

/** The chapters that apply to this table. */
function chapters() {
  const silent = [!tableRules().stake && "stakes", !tableHouse().rulesNote && "note"];
  return ORDER.filter((name) => !silent.includes(name));
}

/** This scrolls by script, because a link to "#…" would add a step to the browser's history. @param {string} name */
function goTo(name) {
  const heading = document.getElementById(`guide-${name}`);
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

/** @param {keyof typeof CHAPTERS | "summary" | "contents"} name @param {unknown} content */
const chapter = (name, content) =>
  html`<section class="chapter stack chapter-${name}" aria-labelledby="guide-${name}">
    <h2 id="guide-${name}" tabindex="-1">${headings[name]}</h2>
    ${content}
  </section>`;

/** @param {[string[], string][]} parts Cards, each lot over its caption. */
const captioned = (...parts) =>
  html`<figure class="side-by-side captioned">
    ${parts.map(([cards, caption]) => html`<div>${cardRow({ cards })}<small>${caption}</small></div>`)}
  </figure>`;

/** The pictures of the short rules. @type {Partial<Record<PassageName, (x: Examples) => unknown>>} */
const PICTURES = {
  aimInShort: ({ hand }) => captioned([hand, headings.aHand]),
  meldsInShort: ({ melds: { set, run, joker } }) =>
    captioned(
      [set.cards, cardWords.set],
      [run.cards, cardWords.run],
      [joker.cards, headings.withJoker],
    ),
  firstMeldInShort: (x) => firstMeld(x.firstMelds[0]),
  layingOffInShort: (x) => becomes(x.melds.run, x.melds.laidOff),
  goingOutInShort: ({ melds: { set }, hand }) =>
    captioned([set.cards, headings.lastMeld], [hand.slice(-1), headings.lastCard]),
  scoringInShort: (x) => (x.isFree ? nothing : workedHand("joker", x)),
};

/** @param {PassageName} name @param {Examples} x */
function step(name, x) {
  const text = paragraphs(name, x);
  return text.length > 0 ? html`<li>${text}${PICTURES[name]?.(x)}</li>` : nothing;
}

/** @satisfies {Record<string, (x: Examples) => unknown>} */
const TABS = {
  summary: (x) =>
    chapter("summary", [
      html`<ol class="story">${SUMMARY.map((name) => step(name, x))}</ol>`,
      tableHouse().rulesNote ? [html`<h3>${headings.note}</h3>`, CHAPTERS.note()] : nothing,
      html`<button @click=${() => go.print("summary")}>${headings.print}</button>`,
    ]),
  full: (x) => [
    chapter(
      "contents",
      html`<div class="buttons">
        ${chapters().map((name) => html`<button @click=${() => goTo(name)}>${headings[name]}</button>`)}
      </div>`,
    ),
    chapters().map((name) => chapter(name, CHAPTERS[name](x))),
  ],
};

/** @param {keyof typeof TABS} [tab] */
function openGuide(tab = "full") {
  const shown = redrawing(tab);
  function render() {
    const x = examples();
    const tabs = optionsOf({ summary: headings.summary, full: headings.full });
    const toContents = html`<button @click=${() => goTo("contents")}>${headings.contents}</button>`;
    return frame({
      kind: "guide",
      title: titles.guide,
      subtitle: currentName(tableHouse()) || headings.subtitle,
      actions: x && shown.value === "full" && toContents,
      body: [
        html`<div class="stack">${segments({ id: "length", label: headings.length }, tabs, shown.value, shown.set)}</div>`,
        x && TABS[shown.value](x),
      ],
      notices: engineNotice(!x),
    });
  }
  open({ name: "guide", render });
}

addRoutes({ guide: openGuide });
