// Small values that outlive the page, in step across tabs.

import { storage } from "./device.js";
import { redraw } from "./redraw.js";

/**
 * @template T
 * @param {string} key
 * @param {T} initial
 * @param {(value: any) => boolean} isSound
 * @param {{read: (stored: any) => NoInfer<T>, write: (value: NoInfer<T>) => unknown}} [form] Where it is stored otherwise than it is used.
 * @returns {{readonly value: T, set: (value: T) => void, restored: Promise<void>}}
 */
export function remembered(key, initial, isSound, form) {
  let current = initial;
  const { write, restored } = storage.values.follow(key, isSound, (stored) => {
    current = form ? form.read(stored) : stored;
    redraw();
  });
  return {
    restored,
    get value() {
      return current;
    },
    set(value) {
      current = value;
      write(form ? form.write(value) : value);
      redraw();
    },
  };
}
