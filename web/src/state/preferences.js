// What this device remembers apart from its matches.

import { isRules, presets } from "./declared.js";
import { remembered } from "./remembered.js";

/** @import { Rules } from "./declared.js" */

const MOST_KNOWN_PLAYERS = 30;

const DEFAULTS = {
  language: "auto",
  theme: "auto",
  awake: true,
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

/** @param {any} value */
const isNames = (value) => Array.isArray(value) && value.every((name) => typeof name === "string");

/** Who sat at the last table and by which rules, and everyone who has played, latest first. */
export const lastTable = remembered(
  "table",
  /** @type {{names: string[], rules: Rules, known: string[]}} */ ({
    names: [],
    rules: presets.standard,
    known: [],
  }),
  (value) => isNames(value?.names) && isNames(value.known) && isRules(value.rules),
);

/** The new-match form as far as it was filled in; null until then. */
export const begunTable = remembered(
  "setup",
  /** @type {{names: string[], rules: Rules} | null} */ (null),
  (value) => value === null || (isNames(value?.names) && isRules(value.rules)),
);

/** The names and rules that the next new match starts from. */
export const nextTable = () => begunTable.value ?? lastTable.value;

/** Play by these rules from the next new match on. @param {Rules} rules */
export function adoptRules(rules) {
  lastTable.set({ ...lastTable.value, rules });
  if (begunTable.value) begunTable.set({ ...begunTable.value, rules });
}

/** @param {string[]} names @param {Rules} rules @param {string[]} [forgotten] */
export function rememberTable(names, rules, forgotten = []) {
  const others = lastTable.value.known.filter(
    (name) => ![...names, ...forgotten].some((one) => sameName(one, name)),
  );
  lastTable.set({ names, rules, known: [...names, ...others].slice(0, MOST_KNOWN_PLAYERS) });
}

/** @param {string} name */
export const tidyName = (name) => name.normalize().replace(/\s+/g, " ").trim();

/** For forms, which must answer before Python has started. @param {string} one @param {string} other */
export function sameName(one, other) {
  const key = (/** @type {string} */ name) => tidyName(name.normalize("NFKC")).toUpperCase();
  return key(one) === key(other);
}
