// The app's own keys: digits or cards, and the switches for the active hand.

import { html, nothing } from "lit-html";
import { common, markWords, entryWords as t, titles } from "#words";
import { cards, dealMarks, handMarks, holds, isFree } from "../../engine/declared.js";
import { addCard, erase, toggled, turnSign, withActive } from "../../session/deal-form.js";
import { canMark } from "../../session/draft.js";
import { prefer } from "../../session/preferences.js";
import { eitherOr, segments } from "../../ui/controls/controls.js";
import { icon } from "../../ui/controls/icons.js";
import { DIGITS, digitKeys, keypadFrame } from "../../ui/controls/keypad-frame.js";
import { STARRED } from "../../ui/text/marks.js";
import { rankLabel } from "./hands.js";

/** @import { Draft, Marked } from "../../session/draft.js" */
/** @import { Form } from "../../session/deal-form.js" */
/** @import { DeclaredMark, Rules } from "#bridge" */

/**
 * @typedef {object} Keys
 * @property {(draft: Draft) => void} update
 * @property {() => void} [prepare] The finger has landed on the big key.
 * @property {(digit: string) => void} digit
 * @property {() => void} proceed The big key: next hand, or save.
 * @property {() => void} more
 * @property {() => void} camera
 */

// The aces have keys of their own.
const RANKS = cards.ranks.filter((rank) => rank !== "A");
/** Hardware keys for cards, with the German letters. @type {Record<string, string>} */
const CARD_KEYS = {
  0: "10",
  t: "10",
  j: "J",
  b: "J",
  q: "Q",
  d: "Q",
  k: "K",
  a: "A",
  l: cards.lowAce,
};

/** A mark takes room in the entry only while it can change a figure. @param {DeclaredMark} mark @param {Rules} rules */
export const isAtHand = ({ countsWhen }, rules) =>
  countsWhen.some((condition) => holds(condition, rules));

/** @param {DeclaredMark} mark @param {Draft} draft @param {Marked} marked @param {(change: Marked) => void} change */
export const markButton = (mark, draft, marked, change) =>
  html`<button aria-pressed=${Boolean(marked[mark.field])} ?disabled=${!canMark(draft, mark)}
    @click=${() => change(toggled(marked, mark))}>${mark.key === STARRED ? html`${icon("star")} ` : nothing}${markWords[mark.key].name}</button>`;

/** The marks that count, and any that was ever set, so that a button does not vanish when it is tapped. @param {DeclaredMark[]} marks @param {import("../../session/deal-form.js").Form} form @param {Marked} marked @param {(change: Marked) => void} change */
export const markButtons = (marks, { draft, match }, marked, change) =>
  marks.map((mark) =>
    mark.field in marked || isAtHand(mark, match.rules)
      ? markButton(mark, draft, marked, change)
      : nothing,
  );

/** @param {Form} form @param {Keys} keys */
export function tools(form, { update, more, camera }) {
  const field = form.active;
  const moreKey = html`<button class="more" aria-description=${t.moreTitle} @click=${more}>
    ${t.more}<small aria-hidden="true">${t.inMore}</small>
  </button>`;
  if (!field) return moreKey;
  if (field.adjust) {
    const kinds = eitherOr(t.fine, t.credit);
    return html`${segments({ id: "fine", label: t.fineOrCredit }, kinds, field.place.credit, (credit) => update(withActive(form, () => ({ credit }))))}
      <button @click=${() => update(withActive(form, () => ({ adjust: null })))}>${common.remove}</button>
      ${moreKey}`;
  }
  // Under free scoring, only a file can have given a hand as cards.
  if (isFree(form.match.rules) && !field.place.usesCards) return moreKey;
  const pads = eitherOr(t.typePoints, t.tapCards);
  const choose = (/** @type {boolean} */ tapped) => {
    prefer({ tapCards: tapped });
    update(withActive(form, () => ({ tapped })));
  };
  return html`${segments({ id: "pad", label: t.howToEnter }, pads, field.place.usesCards, choose)}
    <button class="by-camera centred" @click=${camera}>${icon("camera")}${titles.camera}</button>
    ${markButtons(handMarks, form, field.place, (marks) => update(withActive(form, () => marks)))}
    ${moreKey}`;
}

/** @param {Form} form @param {Pick<Keys, "update" | "digit" | "proceed" | "prepare">} keys */
export function keypad(form, { update, digit, proceed, prepare }) {
  const field = form.active;
  const tapping = field !== undefined && !field.adjust && field.place.usesCards;
  const add = (/** @type {string} */ card) => () => update(addCard(form, card));
  const ownKeys = tapping
    ? html`${RANKS.map((rank) => html`<button @click=${add(rank)}>${rankLabel(rank)}</button>`)}
        <button class="ace" @click=${add("A")}>${t.ace}</button>
        <button class="low-ace" @click=${add(cards.lowAce)}>${t.lowAce} <small>${t.withRun}</small></button>`
    : digitKeys(digit);
  const parts = {
    keys: ownKeys,
    erase: () => update(erase(form)),
    extraKey:
      isFree(form.match.rules) && !tapping
        ? html`<button class="sign" data-once ?disabled=${field?.adjust} @click=${() => update(turnSign(form))}>${t.minus}</button>`
        : html`<button class="joker" ?disabled=${field?.adjust} @click=${add(cards.joker)}>${t.jokerKey(form.match.rules.joker)}</button>`,
    isLast: form.blanks.length === 0,
    proceed,
    prepare,
  };
  return keypadFrame(parts, tapping ? "cards" : "");
}

/** Act on a hardware key as on its twin on the keypad. Returns whether there is one. @param {Form} form @param {string} pressed @param {Pick<Keys, "update" | "digit">} keys */
export function pressKey(form, pressed, { update, digit }) {
  const { draft } = form;
  const key = pressed.toLowerCase();
  const [onDeal, onHand] = [dealMarks, handMarks].map((marks) =>
    marks.find((mark) => markWords[mark.key].key === key && canMark(draft, mark)),
  );
  const field = form.active;
  const hand = field !== undefined && !field.adjust;
  const tapping = hand && field.place.usesCards;
  const card = RANKS.includes(key) ? key : CARD_KEYS[key];
  if (key === "backspace") update(erase(form));
  else if (!tapping && DIGITS.includes(key)) digit(key);
  else if (isFree(form.match.rules) && !tapping) {
    if (key !== "-" || !hand) return false;
    update(turnSign(form));
  } else if (onDeal) update({ ...draft, ...toggled(draft, onDeal) });
  else if (onHand && hand) update(withActive(form, (place) => toggled(place, onHand)));
  else if (tapping && card) update(addCard(form, card));
  else if (hand && ["j", "+", "*"].includes(key)) update(addCard(form, cards.joker));
  else return false;
  return true;
}
