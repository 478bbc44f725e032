import { complain } from "../ui/messages.js";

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
