// The app's own keys: digits or cards, and the switches for the active hand.

import { html } from "lit-html";
import { common } from "../../i18n/common-words.js";
import {
  activeField,
  addCard,
  blankHands,
  erase,
  JOKER,
  usesCards,
  withActive,
} from "../../state/draft.js";
import { prefer } from "../../state/preferences.js";
import { segments } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "./entry-words.js";
import { cardName } from "./hands.js";

/** @import { Draft } from "../../state/stored-drafts.js" */

/**
 * @typedef {object} Keys
 * @property {(draft: Draft) => void} update
 * @property {(digit: string) => void} digit
 * @property {(event?: Event) => void} proceed The big key: next hand, or save.
 * @property {() => void} more
 */

const DIGITS = [..."1234567890"];
const RANKS = [..."23456789", "10", ..."JQK"];
/** Hardware keys for cards, with the German letters. @type {Record<string, string>} */
const CARD_KEYS = { 0: "10", t: "10", j: "J", b: "J", q: "Q", d: "Q", k: "K", a: "A", l: "A1" };

/** @param {Draft} draft */
const toggleNeverMelded = (draft) =>
  withActive(draft, (place) => ({ neverMelded: !place.neverMelded }));

/** @param {Draft} draft @param {Keys} keys */
function tools(draft, { update, more }) {
  const field = activeField(draft);
  const moreKey = html`<button @click=${more}>${t.more}</button>`;
  if (!field) return moreKey;
  if (field.adjust) {
    /** @type {[boolean, string][]} */
    const kinds = [
      [false, t.fine],
      [true, t.credit],
    ];
    return html`${segments({ id: "fine", label: t.fineOrCredit }, kinds, field.place.credit, (credit) => update(withActive(draft, () => ({ credit }))))}
      <button @click=${() => update(withActive(draft, () => ({ adjust: null })))}>${t.remove}</button>
      ${moreKey}`;
  }
  /** @type {[boolean, string][]} */
  const pads = [
    [false, t.typePoints],
    [true, t.tapCards],
  ];
  const choose = (/** @type {boolean} */ tapped) => {
    prefer({ tapCards: tapped });
    update(withActive(draft, () => ({ tapped })));
  };
  return html`${segments({ id: "pad", label: t.howToEnter }, pads, usesCards(field.place), choose)}
    <button aria-pressed=${field.place.neverMelded} @click=${() => update(toggleNeverMelded(draft))}>${t.neverMelded}</button>
    ${moreKey}`;
}

/** @param {Draft} draft @param {number} jokerPoints @param {Keys} keys */
export function keypad(draft, jokerPoints, keys) {
  const { update, digit, proceed } = keys;
  const field = activeField(draft);
  const cards = field !== undefined && !field.adjust && usesCards(field.place);
  const add = (/** @type {string} */ card) => () => update(addCard(draft, card));
  const own = cards
    ? html`${RANKS.map((rank) => html`<button @click=${add(rank)}>${cardName(rank)}</button>`)}
        <button class="ace" @click=${add("A")}>${t.ace}</button>
        <button class="low-ace" @click=${add("A1")}>${t.lowAce} <small>${t.withRun}</small></button>`
    : DIGITS.map(
        (one) =>
          html`<button class=${one === "0" ? "zero" : ""} @click=${() => digit(one)}>${one}</button>`,
      );
  return html`<div class="tools">${tools(draft, keys)}</div>
    <div class="keypad ${cards ? "cards" : ""}" role="group" aria-label=${t.keypad}>
      ${own}
      <button class="erase" aria-label=${t.erase} @click=${() => update(erase(draft))}>${icon("erase")}</button>
      <button class="joker" ?disabled=${field?.adjust} @click=${add(JOKER)}>${t.jokerKey(jokerPoints)}</button>
      <button class="primary" @click=${proceed}>${blankHands(draft).length > 0 ? t.next : common.save}</button>
    </div>`;
}

/** Act on a hardware key as on its twin on the keypad. Returns whether there is one. @param {Draft} draft @param {string} pressed @param {Keys} keys */
export function pressKey(draft, pressed, { update, digit }) {
  const key = pressed.toLowerCase();
  const field = activeField(draft);
  const hand = field !== undefined && !field.adjust;
  const cards = hand && usesCards(field.place);
  const card = RANKS.includes(key) ? key : CARD_KEYS[key];
  if (key === "backspace") update(erase(draft));
  else if (key === "h" && draft.out !== null) update({ ...draft, handRomme: !draft.handRomme });
  else if (key === "n" && hand) update(toggleNeverMelded(draft));
  else if (cards && card) update(addCard(draft, card));
  else if (hand && ["j", "+", "*"].includes(key)) update(addCard(draft, JOKER));
  else if (!cards && DIGITS.includes(key)) digit(key);
  else return false;
  return true;
}
