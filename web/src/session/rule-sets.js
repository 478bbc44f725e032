// Adding a set of house rules that comes from elsewhere.

import { newId } from "../data/record.js";
import { distance, limits } from "../engine/declared.js";
import { houseRulesOf } from "./house-rules.js";
import { sameName } from "./same-name.js";

/** @import { RuleSet, SavedRules } from "#bridge" */

/** @param {RuleSet} one @param {RuleSet} other */
export const sameContent = (one, other) =>
  !distance(one.rules, other.rules) && one.rulesNote === other.rulesNote;

/**
 * It is added unless it is among them. A different one of its name stays, and it gets a number.
 * @param {SavedRules[]} sets @param {RuleSet & {formerly?: string[]}} house
 * @returns {{sets: SavedRules[], set: SavedRules}}
 */
export function withSet(sets, house) {
  const twin = sets.find(({ rulesId }) => rulesId === house.rulesId);
  if (twin && sameContent(twin, house)) return { sets, set: twin };
  const rulesId = (!twin && house.rulesId) || newId();
  const isTaken = (/** @type {string} */ name) =>
    sets.some(({ rulesName, formerly }) =>
      [rulesName, ...formerly].some((one) => sameName(one, name)),
    );
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? ` (${count})` : "";
    const rulesName =
      [...house.rulesName].slice(0, limits.nameLength - suffix.length).join("") + suffix;
    const here = sets.find((set) => sameName(set.rulesName, rulesName));
    if (here && sameContent(here, house)) return { sets, set: here };
    if (here) continue;
    const formerly = house.formerly?.filter((name) => !isTaken(name)) ?? [];
    const set = { ...houseRulesOf(house), rulesName, rulesId, formerly };
    return { sets: [...sets, set], set };
  }
}
