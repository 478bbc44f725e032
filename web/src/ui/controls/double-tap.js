// A second tap must not land on whatever the first one has put under the finger.

import { complain } from "../notices/messages.js";

// This covers a slow double tap, and ends before anyone has read the new screen.
const COVERED_MS = 500;
// After Save, a slower second tap would still begin the next deal, or the rematch.
const AFTER_SAVE_MS = 1200;
// A screen that has to load may come this much later than its tap.
const ANSWER_MS = 1000;
// The cover is only about a fingertip wide, so that the keys beside it stay free.
const COVER_PX = 64;

/** @type {{x: number, y: number, time: number, control: Element, text: string | null, covered?: boolean} | null} */
let tap = null;
let byPointer = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

// It stays in the page and is only moved, which costs the frame after a tap less.
const cover = document.body.appendChild(document.createElement("div"));
const uncover = () => cover.style.removeProperty("translate");
cover.style.cssText = `position:fixed;z-index:9;left:0;top:${-COVER_PX}px;width:${COVER_PX}px;height:${COVER_PX}px;margin:${-COVER_PX / 2}px`;
// The second tap must not take the focus away either.
cover.addEventListener("mousedown", (event) => event.preventDefault());

/** @param {MouseEvent} event */
function note({ target, detail, clientX: x, clientY: y }) {
  if (target === cover || detail === 0 || !(target instanceof Element)) return;
  // A tap elsewhere shows that no double tap is under way.
  uncover();
  byPointer = true;
  const control = target.closest("label") ?? target.closest("button, summary, tr");
  // A figure such as 55 is typed with two quick taps, even if the first has opened the entry.
  const isKey = control?.matches(".keypad > :not([data-once])");
  tap =
    control && !isKey
      ? { x, y, time: performance.now(), control, text: control.textContent }
      : null;
}

addEventListener("click", note, true);
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") byPointer = false;
});

/** Whether the focus is where a tap or click left it, rather than where the keyboard put it. */
export const focusIsLeftOver = () => byPointer;

/** Call after each drawing. Toggles and controls with `data-once` are covered even if they stay in place. @param {boolean} isNewScreen */
export function guardDoubleTap(isNewScreen) {
  if (!tap || performance.now() - tap.time > ANSWER_MS) return;
  const { x, y, control, text } = tap;
  const isOnce = control.matches("[data-once], [aria-pressed]");
  const isSame = !isNewScreen && !isOnce && control.textContent === text;
  if (isSame && control.contains(document.elementFromPoint(x, y))) return;
  if (tap.covered && !isNewScreen) return;
  tap.covered = true;
  cover.style.translate = `${x}px ${y + COVER_PX}px`;
  const hasSaved = isNewScreen && control.matches(".keypad > *");
  clearTimeout(timer);
  timer = setTimeout(uncover, hasSaved ? AFTER_SAVE_MS : COVERED_MS);
}

/**
 * An action that ignores taps while it is under way, and says why if it fails.
 * @template {unknown[]} Arguments
 * @param {(...args: Arguments) => Promise<unknown>} action
 */
export function oneAtATime(action) {
  let busy = false;
  return async (/** @type {Arguments} */ ...args) => {
    if (busy) return;
    busy = true;
    await action(...args).catch(complain);
    busy = false;
  };
}
