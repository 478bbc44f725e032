// Guards against a second tap.

import { complain } from "../ui/messages.js";
import { shield } from "../ui/shield.js";

/** For a button whose place another takes at once. @param {() => unknown} action */
export const shielded = (action) => (/** @type {Event} */ tap) => {
  shield(tap);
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
