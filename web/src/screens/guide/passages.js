// The pieces that the guide and its printed summary are made of.

import { html } from "lit-html";
import { common, guideWords, headings, playWords, scoringWords } from "#words";
import { cardRow, meldName, ruling } from "../../ui/cards/cards.js";
import { explain } from "../../ui/text/explain.js";
import { money } from "../../ui/text/money.js";
import { asker, tableRules } from "../referee/answers.js";
import "./guide.css";

/** @import { Examples } from "#bridge" */

const ask = asker("guide.examples");

/** The guide's figures and examples under the table's rules, or null until Python has started. */
export function examples() {
  const answer = ask({});
  return "pack" in answer ? /** @type {Examples} */ (answer) : null;
}
/** @typedef {keyof ReturnType<typeof passages>} PassageName */

const passages = () => ({ ...playWords, ...scoringWords, ...guideWords });

/** What a deal scores, who wins and who pays, in few words. @type {PassageName[]} */
export const OUTCOME = ["scoringInShort", "endingInShort", "stakesInShort"];
/** The rules in one minute. @type {PassageName[]} */
export const SUMMARY = [
  "aimInShort",
  "turnInShort",
  "meldsInShort",
  "firstMeldInShort",
  "layingOffInShort",
  "goingOutInShort",
  ...OUTCOME,
];

/** A passage's sentences, with their bold parts. @param {PassageName} name @param {Examples} x */
const sentences = (name, x) =>
  passages()
    [name](tableRules(), x, money)
    .flatMap((text) =>
      text ? [text.split("*").map((part, index) => (index % 2 ? html`<b>${part}</b>` : part))] : [],
    );

/** @param {PassageName} name @param {Examples} x */
export const paragraphs = (name, x) => sentences(name, x).map((text) => html`<p>${text}</p>`);

/** @param {PassageName} name @param {Examples} x */
export const items = (name, x) => sentences(name, x).map((text) => html`<li>${text}</li>`);

/** @param {PassageName[]} names @param {Examples} x */
export const runningText = (names, x) =>
  names.flatMap((name) => sentences(name, x)).map((text) => [text, " "]);

/** Example melds as cards, each with the referee's ruling. @param {(keyof Examples["melds"])[]} names @param {Examples} x */
export function pictured(names, x) {
  const figures = names.map((name) => {
    /** @type {import("../../ui/cards/cards.js").Laid} */
    const meld = x.melds[name];
    return html`<figure>
      ${cardRow(meld)}
      <figcaption>${ruling(!meld.fault, meld.fault ? explain(meld.fault) : meldName(meld))}</figcaption>
    </figure>`;
  });
  return html`<div class="pictured wrap">${figures}</div>`;
}

/** What each card counts in hand, as pairs of card and figure. @param {Examples} x */
export const cardCosts = ({ costs }) => [
  ...(costs[2] === costs[9]
    ? [
        [headings.numberCards(9), costs[9]],
        [headings.tenAndCourts, costs.K],
      ]
    : [
        [headings.numberCards(10), headings.theirNumber],
        [headings.courtCards, costs.K],
      ]),
  [headings.ace, costs.A],
  ...(costs.A1 === costs.A ? [] : [[headings.lowAce, costs.A1]]),
  [common.joker, costs.JK],
];

/** @param {Examples} x */
export const costTable = (x) =>
  html`<table class="card-costs">
    <thead><tr><th scope="col">${headings.card}</th><th scope="col">${headings.cost}</th></tr></thead>
    <tbody>
      ${cardCosts(x).map(([card, cost]) => html`<tr><th scope="row">${card}</th><td>${cost}</td></tr>`)}
    </tbody>
  </table>`;
