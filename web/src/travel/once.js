/**
 * An action that ignores taps while it is under way.
 * @template {unknown[]} Arguments
 * @param {(...args: Arguments) => Promise<unknown>} action
 */
export function oneAtATime(action) {
  let busy = false;
  return async (/** @type {Arguments} */ ...args) => {
    if (busy) return;
    busy = true;
    try {
      await action(...args);
    } finally {
      busy = false;
    }
  };
}
