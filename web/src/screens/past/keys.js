// The entry's keypad, with a minus in place of the joker.

import { html } from "lit-html";
import { entryWords, pastWords as t } from "#words";
import { icon } from "../../ui/controls/icons.js";
import { touchEnd, touchStart } from "../entry/touch.js";

// Keys go by the names that a keyboard gives them.
const DIGITS = [..."1234567890"];
const MINUS = "-";
const ERASE = "Backspace";
/** In place of the total of one who did not play. */
export const ABSENT = "/";

/** @param {string} key */
export const isKey = (key) => [...DIGITS, MINUS, ERASE].includes(key);

/** @param {string} total */
export const isBlank = (total) => total !== ABSENT && !/\d/.test(total);

/** A total after a key. @param {string} total @param {string} key */
export function afterKey(total, key) {
  if (key === ERASE) return total.slice(0, -1);
  if (key === MINUS) return total.startsWith(MINUS) ? total.slice(1) : MINUS + total;
  return (total + key).replace(/^(-?)0(?=\d)/, "$1");
}

/** @param {(key: string) => void} press @param {string} label Of the big key. @param {() => unknown} proceed */
export const keypad = (press, label, proceed) =>
  html`<div class="keypad" role="group" aria-label=${entryWords.keypad} @touchstart=${touchStart} @touchend=${touchEnd}>
    ${DIGITS.map((one) => html`<button class=${one === "0" ? "zero" : ""} @click=${() => press(one)}>${one}</button>`)}
    <button class="erase" aria-label=${entryWords.erase} @click=${() => press(ERASE)}>${icon("erase")}</button>
    <button class="sign" data-once @click=${() => press(MINUS)}>${t.minus}</button>
    <button class="primary" data-once @click=${proceed}>${label}</button>
  </div>`;
