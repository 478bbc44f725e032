// Typing a total for each name, on the app's own keypad.

import { html } from "lit-html";
import { common, entryWords, pastWords as t } from "#words";
import { limits } from "../../engine/declared.js";
import { redraw } from "../../session/redraw.js";
import { focusIsLeftOver } from "../../ui/controls/double-tap.js";
import { complain } from "../../ui/notices/messages.js";
import { wholeName } from "../../ui/text/names.js";
import { wholeWords } from "../../ui/text/text-width.js";
import { ABSENT, afterKey, isBlank, isKey, keypad } from "./keys.js";
import "../entry/entry.css";
import "./past.css";

/**
 * @param {() => {names: string[], totals: string[]}} typed Each total as digits, perhaps after a minus.
 * @param {(totals: string[]) => void} setTotals
 * @param {() => unknown} save Called once no total is blank.
 * @param {() => boolean} [isIdle] While it holds, the big key does nothing.
 */
export function totalsPad(typed, setTotals, save, isIdle = () => false) {
  let active = Math.max(0, typed().totals.findIndex(isBlank));
  /** Like selected text, the active total gives way to the next digit. */
  let fresh = true;
  /** What the next drawing scrolls to. */
  let reveal = active > 0 ? ".active" : "";

  /** @param {number} seat */
  function choose(seat, inSight = ".active") {
    [active, fresh, reveal] = [seat, true, inSight];
    redraw();
  }

  /** @param {string} key */
  function press(key) {
    const { totals } = typed();
    const replaces =
      totals[active] === ABSENT || (fresh && /\d/.test(key) && !isBlank(totals[active]));
    const total = afterKey(replaces ? "" : totals[active], key);
    if (Math.abs(Number(total)) > limits.number)
      return complain(entryWords.tooLarge(limits.number));
    [fresh, reveal] = [false, ".active"];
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
    return html`<li class="${isActive ? "active" : ""} ${isActive && fresh ? "fresh" : ""}">
      <button class="hand" aria-current=${isActive} @click=${() => choose(seat)}>
        <span class="who">${wholeName(name)}</span>
        <span class="numbers">${total === ABSENT ? t.absent : html`<b>${total.replace("-", "−")}</b>`}</span>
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
      return html`<button class="plain" data-once @click=${mark}>${wholeWords(t.didNotPlay(typed().names[active]))}</button>`;
    },
    rows() {
      const { names } = typed();
      // Another tab may have taken a seat away.
      active = Math.min(active, names.length - 1);
      return html`<ul class="hands" aria-label=${t.totals}>${names.map(row)}</ul>`;
    },
    keys: () => keypad(press, nextBlank() === undefined ? common.save : entryWords.next, proceed),
    /** @param {HTMLElement} element */
    drawn(element) {
      if (reveal) element.querySelector(reveal)?.scrollIntoView({ block: "nearest" });
      reveal = "";
    },
    /** @param {KeyboardEvent} event */
    key(event) {
      const { key, repeat } = event;
      const target = /** @type {HTMLElement} */ (event.target);
      const by = { ArrowDown: 1, ArrowUp: -1 }[key];
      if (target.matches("input")) {
        if (key !== "Enter") return;
        target.blur();
      } else if (by) choose(Math.max(0, active + by));
      else if (key === "Enter") {
        // Enter presses any other button that the keyboard has gone to.
        if (target.matches("button:not([aria-current=true])") && !focusIsLeftOver()) return;
        if (!repeat) proceed();
      } else if (isKey(key)) press(key);
      else return;
      event.preventDefault();
    },
  };
}
