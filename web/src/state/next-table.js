// The names and rules that the next match starts from.

import { allRules, isRules, limits, presets, ruleChanges, rulesIn } from "./declared.js";
import { sameName } from "./names.js";
import { remembered } from "./remembered.js";

/** @import { ReceivedBackup, Rules } from "#bridge" */

const MOST_KNOWN_PLAYERS = 30;

/** Rules are stored in the lowest version, since a tab of an older release may read them. */
const WITH_RULES = {
  read: (/** @type {any} */ table) => table && { ...table, rules: allRules(table.rules) },
  write: (/** @type {{rules: Rules} | null} */ table) =>
    table && { ...table, rules: rulesIn(table.rules) },
};

/** @param {any} value */
const isNames = (value) => Array.isArray(value) && value.every((name) => typeof name === "string");

/** The match that was started last, who sat at it and by which rules, and everyone who has played, latest first. */
export const lastTable = remembered(
  "table",
  /** @type {{match?: string, names: string[], rules: Rules, known: string[]}} */ ({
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

/** A form that was left half filled in must not come back after later play. */
export const abandonTable = () => begunTable.value && begunTable.set(null);

/** @param {string} match @param {string[]} names @param {Rules} rules @param {string[]} [forgotten] */
export function rememberTable(match, names, rules, forgotten = []) {
  const others = lastTable.value.known.filter(
    (name) => ![...names, ...forgotten].some((one) => sameName(one, name)),
  );
  const known = [...names, ...others].slice(0, MOST_KNOWN_PLAYERS);
  lastTable.set({ match, names, rules, known });
}

/** Add a backup's players. Its last table counts only on a device that has none. @param {ReceivedBackup} backup */
export function restoreTable({ names, known, rules, open }) {
  const [here, begun] = [lastTable.value, begunTable.value];
  const strangers = known.filter((name) => !here.known.some((one) => sameName(one, name)));
  const last = here.names.length ? here : { match: open ?? "", names, rules: rules ?? here.rules };
  lastTable.set({ ...last, known: [...here.known, ...strangers].slice(0, limits.knownNames) });
  if (!begun) return;
  // Of a form that was begun, only what was really entered stays.
  const hasOwnRules = Object.keys(ruleChanges(here.rules, begun.rules)).length > 0;
  begunTable.set({
    names: begun.names.some((name) => name.trim()) ? begun.names : last.names,
    rules: hasOwnRules ? begun.rules : last.rules,
  });
}
