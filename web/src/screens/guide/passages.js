// The pieces that the guide and its printed summary are made of.

import { html } from "lit-html";
import { common } from "../../i18n/common-words.js";
import { explain } from "../../i18n/error-words.js";
import { tableRules } from "../referee/answers.js";
import { cardRow, meldName, ruling } from "../referee/cards.js";
import { headings, passages } from "./guide-words.js";
import "./guide.css";

/** @import { Examples } from "#bridge" */
/** @typedef {keyof typeof passages} PassageName */

/** A passage's sentences, with their bold parts. @param {PassageName} name @param {Examples} x */
const sentences = (name, x) =>
  passages[name](tableRules(), x).flatMap((text) =>
    text ? [text.split("*").map((part, index) => (index % 2 ? html`<b>${part}</b>` : part))] : [],
  );

/** @param {PassageName} name @param {Examples} x */
export const paragraphs = (name, x) => sentences(name, x).map((text) => html`<p>${text}</p>`);

/** @param {PassageName} name @param {Examples} x */
export const items = (name, x) => sentences(name, x).map((text) => html`<li>${text}</li>`);

/** Example melds as cards, each with the referee's ruling. @param {(keyof Examples["melds"])[]} names @param {Examples} x */
export function pictured(names, x) {
  const figures = names.map((name) => {
    const meld = x.melds[name];
    return html`<figure>
      ${cardRow(meld)}
      <figcaption>${ruling(!meld.fault, meld.fault ? explain(meld.fault) : meldName(meld))}</figcaption>
    </figure>`;
  });
  return html`<div class="pictured">${figures}</div>`;
}

/** What each card costs, as pairs of card and penalty. @param {Examples} x */
export const cardCosts = ({ costs }) => [
  [headings.numberCards, headings.theirNumber],
  [headings.courtCards, costs.K],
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
