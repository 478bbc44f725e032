// The frame that both keypads share. A key acts as the finger leaves it, because a browser's own click
// comes a frame later, and not at all after a long press, a slight slip, or while another finger is down.

import { html } from "lit-html";
import { common, entryWords as t } from "#words";
import { focusIsLeftOver } from "./double-tap.js";
import { icon } from "./icons.js";

export const DIGITS = [..."1234567890"];
/** How far an arrow key moves in a list of figures. @type {Record<string, number | undefined>} */
export const ARROWS = { ArrowDown: 1, ArrowUp: -1 };

// How far beyond the key's edge a finger may have slipped.
const SLIP_PX = 8;

/** Where each finger came down, and where its key lay. @type {Map<number, {start: Touch, box: DOMRect}>} */
const pressed = new Map();

/** @param {Touch} touch */
const keyOf = ({ target }) => /** @type {Element} */ (target).closest("button:enabled");

// The browser has taken the fingers over, to scroll or zoom.
addEventListener("pointercancel", () => pressed.clear());

const touchStart = {
  passive: true,
  /** @param {TouchEvent} event */
  handleEvent({ changedTouches }) {
    for (const start of changedTouches) {
      const box = keyOf(start)?.getBoundingClientRect();
      if (box) pressed.set(start.identifier, { start, box });
    }
  },
};

/** @param {TouchEvent} event */
function touchEnd(event) {
  if (event.cancelable) event.preventDefault();
  for (const touch of event.changedTouches) {
    const { identifier, target, clientX: x, clientY: y } = touch;
    const press = pressed.get(identifier);
    // Two fingers that leave two keys at once make two events, each with both.
    if (!press || target !== event.target) continue;
    pressed.delete(identifier);
    const { start, box } = press;
    const browserClicks =
      !event.cancelable && Math.hypot(x - start.clientX, y - start.clientY) < SLIP_PX;
    const beyond = Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom);
    if (browserClicks || beyond > SLIP_PX) continue;
    const click = new MouseEvent("click", { bubbles: true, detail: 1, clientX: x, clientY: y });
    keyOf(touch)?.dispatchEvent(click);
  }
}

/** Enter presses any button that the keyboard has gone to, other than the active figure. @param {KeyboardEvent} event */
export const pressesButton = ({ target }) =>
  /** @type {Element} */ (target).matches("button:not([aria-current=true])") && !focusIsLeftOver();

/** @param {(digit: string) => void} press */
export const digitKeys = (press) =>
  DIGITS.map(
    (one) =>
      html`<button class=${one === "0" ? "zero" : ""} @click=${() => press(one)}>${one}</button>`,
  );

/** @param {{keys: unknown, erase: () => void, extraKey: unknown, isLast: boolean, proceed: () => void, prepare?: (() => void) | undefined}} parts The big key saves after the last figure, and calls `prepare` as the finger lands on it. */
export const keypadFrame = ({ keys, erase, extraKey, isLast, proceed, prepare }, kind = "") =>
  html`<div class="keypad gap-6 ${kind}" role="group" aria-label=${t.keypad} @touchstart=${touchStart} @touchend=${touchEnd}>
    ${keys}
    <button class="erase" aria-label=${t.erase} @click=${erase}>${icon("erase")}</button>
    ${extraKey}
    <button class="primary" data-once @pointerdown=${prepare} @click=${proceed}>${isLast ? common.save : t.next}</button>
  </div>`;
