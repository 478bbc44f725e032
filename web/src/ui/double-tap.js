// Guards against a second tap.

import { complain } from "./messages.js";

const DOUBLE_TAP_MS = 500;

/**
 * Cover a button's place for a moment, so that a double tap does not hit the next screen.
 * @param {Event} event The tap on that button.
 */
export function guardDoubleTap({ currentTarget }) {
  if (!(currentTarget instanceof Element)) return;
  const { top, left, width, height } = currentTarget.getBoundingClientRect();
  const cover = document.createElement("div");
  cover.style.cssText = `position:fixed;z-index:9;top:${top}px;left:${left}px;width:${width}px;height:${height}px`;
  // The second tap must not take the focus away either.
  cover.addEventListener("mousedown", (tap) => tap.preventDefault());
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

/** For a button whose place another takes at once. @param {() => unknown} action */
export const guarded = (action) => (/** @type {Event} */ tap) => {
  guardDoubleTap(tap);
  return action();
};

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
