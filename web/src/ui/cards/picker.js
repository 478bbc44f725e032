// The pack to tap cards from: one suit at a time on a phone, all four where there is room.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { cardWords } from "#words";
import { cards } from "../../engine/declared.js";
import { redrawing } from "../../session/redraw.js";
import { icon } from "../controls/icons.js";
import { face, JOKER, pip } from "./cards.js";
import "./picker.css";

const { ranks: RANKS, suits: SUITS } = cards;

/**
 * @typedef {object} Offer
 * @property {(card: string) => boolean} allows
 * @property {(card: string) => void} pick
 * @property {(() => void) | null} [erase] With null, its key is shown but disabled.
 */

/** @param {string} [first] The suit to show. */
export function newPicker(first) {
  const shown = redrawing(first || SUITS[0]);

  /** @param {string} suit */
  const suitTab = (suit) =>
    html`<label>
      <input type="radio" name="suit" aria-label=${cardWords.suits[suit]}
        .checked=${live(suit === shown.value)} @change=${() => shown.set(suit)} />
      <span>${pip(suit)}</span>
    </label>`;

  return (/** @type {Offer} */ { allows, pick, erase }) => {
    /** @param {string} card @param {string} kind */
    const key = (card, kind) =>
      html`<button class="bare ${kind}" aria-label=${cardWords.name(card)} aria-disabled=${!allows(card)}
        @click=${() => allows(card) && pick(card)}>${face(card)}</button>`;
    return html`<div class="pack" role="group" aria-label=${cardWords.pack}>
      <div class="segments" role="radiogroup" aria-label=${cardWords.suit}>${SUITS.map(suitTab)}</div>
      ${
        erase === undefined
          ? nothing
          : html`<button class="pack-erase" aria-label=${cardWords.erase} aria-disabled=${!erase}
            @click=${() => erase?.()}>${icon("erase")}</button>`
      }
      ${SUITS.map((suit) => RANKS.map((rank) => key(rank + suit, suit === shown.value ? "" : "pack-other")))}
      ${key(JOKER, "pack-joker")}
    </div>`;
  };
}
