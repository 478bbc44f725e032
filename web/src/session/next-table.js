// The names and rules that the next match starts from.

import { presets } from "../engine/declared.js";
import { houseRulesOf, unnamed } from "./house-rules.js";
import { remembered } from "./remembered.js";
import { sameName } from "./same-name.js";
import { completeHouseRules, isHouseRules } from "./saved-rules.js";

/** @import { RuleSet } from "#bridge" */
/** @typedef {RuleSet & {names: string[]}} Table */

export const MOST_KNOWN_PLAYERS = 30;

/** @param {any} value */
const isNames = (value) => Array.isArray(value) && value.every((name) => typeof name === "string");

/** The current `group`, its match that was `begun` last, who sat at it and by which rules, and everyone who has played, latest first. Rules that were `adopted` have come since, for the next match. A `club` has played a tournament last, which may be rare for it. A table's sheet that its tournament has `dropped` is not shown. */
export const lastTable = remembered(
  "table",
  /** @type {Table & {group?: string, match?: string, begun?: number, adopted?: boolean, club?: {day: string, over: boolean, isRare?: boolean} | undefined, dropped?: string, known: string[]}} */ ({
    names: [],
    ...unnamed(presets.standard),
    known: [],
  }),
  (value) => isNames(value?.names) && isNames(value.known) && isHouseRules(value),
  completeHouseRules,
);

/** The new-match form as far as it was filled in; null until then. */
export const begunTable = remembered(
  "setup",
  /** @type {Table | null} */ (null),
  (value) => value === null || (isNames(value?.names) && isHouseRules(value)),
  completeHouseRules,
);

export const nextTable = () => begunTable.value ?? lastTable.value;

/** Play by these rules from the next new match on. @param {RuleSet} house */
export function adoptRules(house) {
  lastTable.set({ ...lastTable.value, ...houseRulesOf(house), adopted: true });
  if (begunTable.value) begunTable.set({ ...begunTable.value, ...houseRulesOf(house) });
}

/** A form that was left half filled in must not come back after later play. */
export const abandonTable = () => begunTable.value && begunTable.set(null);

/** @param {string} match @param {string[]} names @param {RuleSet} house @param {string[]} [forgotten] */
export function rememberTable(match, names, house, forgotten = []) {
  const others = lastTable.value.known.filter(
    (name) => ![...names, ...forgotten].some((one) => sameName(one, name)),
  );
  const known = [...names, ...others].slice(0, MOST_KNOWN_PLAYERS);
  const { group } = lastTable.value;
  lastTable.set({
    ...(group && { group }),
    match,
    begun: Date.now(),
    names,
    ...houseRulesOf(house),
    known,
  });
}
