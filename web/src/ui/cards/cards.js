// Playing cards, alone and laid side by side.

import { html, nothing } from "lit-html";
import { cardWords, common } from "#words";
import { cards as declaredCards } from "../../engine/declared.js";
import { rankAndSuit } from "../../locales/phrases.js";
import { icon } from "../controls/icons.js";
import "./cards.css";

/** @import { MeldVerdict, NoMeld } from "#bridge" */

/** @typedef {{cards: string[]} & Partial<MeldVerdict & NoMeld>} Laid Cards side by side, with what Python has said of them. */

export const JOKER = declaredCards.joker;

// These are drawn, because phones turn the suit characters into emoji.
/** @type {Record<string, string>} */
const PIPS = {
  C: "M12 1.5a5 5 0 014.3 7.6 5 5 0 11-3.2 8.2c.2 2.3.9 3.9 2.4 5.2h-7c1.5-1.3 2.2-2.9 2.4-5.2a5 5 0 11-3.2-8.2A5 5 0 0112 1.5z",
  S: "M12 1c3 5 9.5 8 9.5 13a4.7 4.7 0 01-8.4 3c.2 2.5.9 4.2 2.4 5.5h-7c1.5-1.3 2.2-3 2.4-5.5a4.7 4.7 0 01-8.4-3C2.5 9 9 6 12 1z",
  H: "M12 22.5C9 17 2 13.5 2 7.8A5.2 5.2 0 0112 6a5.2 5.2 0 0110 1.8c0 5.7-7 9.2-10 14.7z",
  D: "M12 1q3.6 6.2 8.5 11-4.9 4.8-8.5 11-3.6-6.2-8.5-11Q8.4 7.2 12 1z",
  [JOKER]:
    "M5 21c0-4-.5-7-2.2-8.7a2 2 0 11.9-2.6c2.3.2 4 1.5 5.3 3.3 0-3 .7-5.6 2-7.6a2 2 0 112 0c1.3 2 2 4.6 2 7.6 1.3-1.8 3-3.1 5.3-3.3a2 2 0 11.9 2.6C19.5 14 19 17 19 21z",
};

/** @param {string} suit The joker gives a jester's cap. */
export const pip = (suit) =>
  html`<svg class="pip pip-${suit}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PIPS[suit]} /></svg>`;

/** @param {string} rank */
export const rankLetter = (rank) => common.courts[rank] ?? rank;

/** @param {string} card @param {string} [standsFor] */
export function face(card, standsFor = card) {
  const { rank, suit } = rankAndSuit(standsFor);
  const index = html`<b>${rankLetter(rank)}</b>${suit ? pip(suit) : nothing}`;
  if (card !== JOKER)
    return html`<span class="face face-${suit}" aria-hidden="true">${index}</span>`;
  return html`<span class="face face-joker" aria-hidden="true">
    ${pip(JOKER)}<span class="face-${suit}">${rank === JOKER ? common.joker : index}</span>
  </span>`;
}

/**
 * Cards in a row, each over its value if it has one.
 * @param {Laid} laid
 * @param {{label: (name: string) => string, tap: (index: number) => void}} [tappable]
 * @param {unknown} [after] Goes where the next card would.
 */
export function cardRow({ cards, standsFor, values }, tappable, after) {
  const items = cards.map((card, index) => {
    const meant = standsFor?.[index] ?? card;
    const name = meant === card ? cardWords.name(card) : cardWords.jokerAs(cardWords.name(meant));
    const shown = tappable
      ? html`<button class="bare" data-once aria-label=${tappable.label(name)} @click=${() => tappable.tap(index)}>${face(card, meant)}</button>`
      : html`<span role="img" aria-label=${name}>${face(card, meant)}</span>`;
    return html`<li>${shown}${values ? html`<small>${values[index]}</small>` : nothing}</li>`;
  });
  return html`<ul class="card-row gap-4 wrap">${items}${after ? html`<li>${after}</li>` : nothing}</ul>`;
}

/** A yes or a no, with a mark that does not depend on colour. @param {boolean} yes @param {unknown} text */
export const ruling = (yes, text) =>
  html`<p class="ruling ${yes ? "ruling-yes" : "ruling-no"}">${icon(yes ? "check" : "close")}<span>${text}</span></p>`;

/** "Run, 24 points". @param {Laid} meld */
export const meldName = ({ kind = "run", value = 0 }) =>
  `${cardWords[kind]}, ${cardWords.points(value)}`;
