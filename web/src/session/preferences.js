// How this device shows and takes things.

import { remembered } from "./remembered.js";

const DEFAULTS = {
  language: "auto",
  theme: "auto",
  textSize: "normal",
  currency: "auto",
  awake: true,
  readAloud: false,
  runningTotals: false,
  tapCards: false,
  rescuedSeen: 0,
};
/** @typedef {typeof DEFAULTS} Preferences */

const chosen = remembered(
  "preferences",
  /** @type {Partial<Preferences>} */ ({}),
  (value) =>
    value instanceof Object &&
    Object.entries(DEFAULTS).every(([key, usual]) => typeof (value[key] ?? usual) === typeof usual),
);

/** @returns {Preferences} */
export const preferences = () => ({ ...DEFAULTS, ...chosen.value });

/** @param {Partial<Preferences>} changes */
export const prefer = (changes) => chosen.set({ ...chosen.value, ...changes });
