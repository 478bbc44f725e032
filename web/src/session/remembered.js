// Small values that outlive the page, in step across tabs.

import { storage } from "./device.js";
import { redraw } from "./redraw.js";

/**
 * @template T
 * @param {string} key
 * @param {T} initial
 * @param {(value: any) => boolean} isSound
 * @param {(stored: any) => NoInfer<T>} [complete] Fills in what a stored value may lack.
 * @returns {{readonly value: T, set: (value: T) => void, restored: Promise<void>}}
 */
export function remembered(key, initial, isSound, complete) {
  let current = initial;
  const { write, restored } = storage.values.follow(key, isSound, (stored) => {
    current = complete ? complete(stored) : stored;
    redraw();
  });
  return {
    restored,
    get value() {
      return current;
    },
    set(value) {
      current = value;
      write(value);
      redraw();
    },
  };
}
