// The names and rules that the next match starts from.

import { allRules, isRules, presets, rulesIn } from "./declared.js";
import { sameName } from "./names.js";
import { remembered } from "./remembered.js";

/** @import { Rules } from "#bridge" */

const MOST_KNOWN_PLAYERS = 30;

/** Rules are stored in the lowest version, since a tab of an older release may read them. */
const WITH_RULES = {
  read: (/** @type {any} */ table) => table && { ...table, rules: allRules(table.rules) },
  write: (/** @type {{rules: Rules} | null} */ table) =>
    table && { ...table, rules: rulesIn(table.rules) },
};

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
  WITH_RULES,
);

/** The new-match form as far as it was filled in; null until then. */
export const begunTable = remembered(
  "setup",
  /** @type {{names: string[], rules: Rules} | null} */ (null),
  (value) => value === null || (isNames(value?.names) && isRules(value.rules)),
  WITH_RULES,
);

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
