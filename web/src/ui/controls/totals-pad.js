// Typing a total for each name, on the app's own keypad.

import { html } from "lit-html";
import { common, entryWords, pastWords as t } from "#words";
import { limits } from "../../engine/declared.js";
import { reveal } from "../layout/navigation.js";
import { complain } from "../notices/messages.js";
import { wholeName, wholeWords } from "../text/names.js";
import { ARROWS, DIGITS, digitKeys, keypadFrame, pressesButton } from "./keypad-frame.js";
import "./totals-pad.css";

const MINUS = "-";
const ERASE = "Backspace";
/** In place of the total of one who did not play. */
export const ABSENT = "/";

// Keys go by the names that a keyboard gives them.

/** @param {string} key */
const isKey = (key) => [...DIGITS, MINUS, ERASE].includes(key);

/** @param {string} total */
const isBlank = (total) => total !== ABSENT && !/\d/.test(total);

/** A total after a key. @param {string} total @param {string} key */
function afterKey(total, key) {
  if (key === ERASE) return total.slice(0, -1);
  if (key === MINUS) return total.startsWith(MINUS) ? total.slice(1) : MINUS + total;
  return (total + key).replace(/^(-?)0(?=\d)/, "$1");
}

/**
 * @param {() => {names: string[], totals: string[]}} typed Each total as digits, perhaps after a minus.
 * @param {(totals: string[]) => void} setTotals
 * @param {() => unknown} save Called once no total is blank.
 * @param {{isIdle?: () => boolean, most?: number | undefined}} [how] While it `isIdle`, the big key does nothing.
 */
export function totalsPad(
  typed,
  setTotals,
  save,
  { isIdle = () => false, most = limits.number } = {},
) {
  let active = Math.max(0, typed().totals.findIndex(isBlank));
  /** Like selected text, the active total gives way to the next digit. */
  let fresh = true;
  if (active > 0) reveal(".active");

  /** @param {number} seat */
  function choose(seat, inSight = ".active") {
    [active, fresh] = [seat, true];
    reveal(inSight);
  }

  /** @param {string} key */
  function press(key) {
    const { totals } = typed();
    const replaces =
      totals[active] === ABSENT || (fresh && /\d/.test(key) && !isBlank(totals[active]));
    const total = afterKey(replaces ? "" : totals[active], key);
    if (Math.abs(Number(total)) > most) return complain(entryWords.tooLarge(most));
    fresh = false;
    reveal(".active");
    setTotals(totals.map((old, seat) => (seat === active ? total : old)));
  }

  /** The first blank total after the active one, going round. */
  function nextBlank() {
    const { totals } = typed();
    const round = totals.map((_, step) => (active + 1 + step) % totals.length);
    return round.find((seat) => isBlank(totals[seat]));
  }

  function proceed() {
    const blank = nextBlank();
    if (isIdle()) return;
    if (blank === undefined) save();
    else if (blank === active) complain(t.stillBlank(typed().names[blank]));
    else choose(blank);
  }

  /** @param {string} name @param {number} seat */
  function row(name, seat) {
    const [isActive, total] = [seat === active, typed().totals[seat]];
    return html`<li class="card ${isActive ? "active" : ""} ${isActive && fresh ? "fresh" : ""}">
      <button class="hand strip" aria-current=${isActive} @click=${() => choose(seat)}>
        <span class="who">${wholeName(name)}</span>
        <span class="numbers">${total === ABSENT ? common.didNotPlay : html`<b>${total.replace("-", "−")}</b>`}</span>
      </button>
    </li>`;
  }

  return {
    choose,
    /** Note that the active one did not play. */
    absentButton() {
      function mark() {
        setTotals(typed().totals.map((old, seat) => (seat === active ? ABSENT : old)));
        choose(nextBlank() ?? active);
      }
      return html`<div class="stack"><button data-once @click=${mark}>${wholeWords(t.didNotPlay(typed().names[active]))}</button></div>`;
    },
    rows() {
      const { names } = typed();
      // Another tab may have taken a seat away.
      active = Math.min(active, names.length - 1);
      return html`<ul class="hands gap-6 column" aria-label=${t.totals}>${names.map(row)}</ul>`;
    },
    keys: () =>
      keypadFrame({
        keys: digitKeys(press),
        erase: () => press(ERASE),
        extraKey: html`<button class="sign" data-once @click=${() => press(MINUS)}>${entryWords.minus}</button>`,
        isLast: nextBlank() === undefined,
        proceed,
      }),
    /** @param {KeyboardEvent} event */
    key(event) {
      const { key, repeat } = event;
      const target = /** @type {HTMLElement} */ (event.target);
      const by = ARROWS[key];
      if (target.matches("input")) {
        if (key !== "Enter") return;
        target.blur();
      } else if (by) choose(Math.max(0, active + by));
      else if (key === "Enter") {
        if (pressesButton(event)) return;
        if (!repeat) proceed();
      } else if (isKey(key)) press(key);
      else return;
      event.preventDefault();
    },
  };
}
