// The sets of house rules that this device has saved under a name.

import { allRules, isRules, rulesIn } from "../engine/declared.js";
import { remembered } from "./remembered.js";
import { sameName } from "./same-name.js";

/** @import { HouseRules, SavedSet } from "#bridge" */

/** @param {any} value */
export const isHouseRules = (value) =>
  isRules(value?.rules) &&
  [value.rulesName, value.rulesNote].every((text = "") => typeof text === "string");

/** How anything with house rules in it is stored: in the lowest version, since a tab of an older release may read it. */
export const WITH_RULES = {
  read: (/** @type {any} */ held) =>
    held && { rulesName: "", rulesNote: "", ...held, rules: allRules(held.rules) },
  write: (/** @type {HouseRules | null} */ held) => held && { ...held, rules: rulesIn(held.rules) },
};

export const savedSets = remembered(
  "rule-sets",
  /** @type {SavedSet[]} */ ([]),
  (value) => Array.isArray(value) && value.every((set) => isHouseRules(set) && set.formerly?.some),
  { read: (sets) => sets.map(WITH_RULES.read), write: (sets) => sets.map(WITH_RULES.write) },
);

/** The set that has this name now. @param {string} name */
export const setNamed = (name) => savedSets.value.find((set) => sameName(set.rulesName, name));

/** The set that has this name, or else had it. @param {string} name */
export const savedAs = (name) =>
  setNamed(name) ??
  savedSets.value.find(({ formerly }) => formerly.some((one) => sameName(one, name)));
