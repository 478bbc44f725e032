// Saving, changing and forgetting sets of house rules.

import { distance, limits } from "../../engine/declared.js";
import { houseRulesOf } from "../../session/house-rules.js";
import { sameName } from "../../session/same-name.js";
import { savedSets, setNamed } from "../../session/saved-rules.js";

/** @import { RuleSet, SavedRules } from "#bridge" */

/** @param {RuleSet} one @param {RuleSet} other */
export const sameContent = (one, other) =>
  !distance(one.rules, other.rules) && one.rulesNote === other.rulesNote;

/** Save it, in the place of `old` if there is one. @param {RuleSet} house @param {SavedRules} [old] */
export function saveSet(house, old) {
  const earlier = old ? [...old.formerly, old.rulesName] : [];
  const formerly = earlier.filter((name) => !sameName(name, house.rulesName));
  const set = { ...houseRulesOf(house), formerly };
  const sets = savedSets.value;
  const at = sets.findIndex(({ rulesName }) => rulesName === old?.rulesName);
  savedSets.set(at < 0 ? [...sets, set] : sets.map((one, place) => (place === at ? set : one)));
  return set;
}

/** Add one from elsewhere, unless it is here. A different one of its name stays, and it gets a number. @param {RuleSet & {formerly?: string[]}} house @returns {SavedRules} */
export function addSet(house) {
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? ` (${count})` : "";
    const stem = [...house.rulesName].slice(0, limits.nameLength - suffix.length).join("");
    const here = setNamed(stem + suffix);
    if (here && sameContent(here, house)) return here;
    if (here) continue;
    const set = {
      ...houseRulesOf(house),
      rulesName: stem + suffix,
      formerly: house.formerly ?? [],
    };
    savedSets.set([...savedSets.value, set]);
    return set;
  }
}

/** Its matches keep its name. @param {string} name */
export const forgetSet = (name) =>
  savedSets.set(savedSets.value.filter(({ rulesName }) => rulesName !== name));
