// The sets of house rules that this device has saved under a name.

import { allRules, isRules } from "../engine/declared.js";
import { remembered } from "./remembered.js";
import { sameName } from "./same-name.js";

/** @import { SavedRules } from "#bridge" */

/** @param {any} value */
export const isHouseRules = (value) =>
  isRules(value?.rules) &&
  [value.rulesName, value.rulesNote].every((text = "") => typeof text === "string");

/** Stored house rules may lack their name, their note and rules that came later. @param {any} stored */
export const completeHouseRules = (stored) =>
  stored && { rulesName: "", rulesNote: "", ...stored, rules: allRules(stored.rules) };

export const savedSets = remembered(
  "rule-sets",
  /** @type {SavedRules[]} */ ([]),
  (value) => Array.isArray(value) && value.every((set) => isHouseRules(set) && set.formerly?.some),
  (sets) => sets.map(completeHouseRules),
);

/** The set that has this name now. @param {string} name */
export const setNamed = (name) => savedSets.value.find((set) => sameName(set.rulesName, name));

/** The set that has this name, or else had it. @param {string} name */
export const savedAs = (name) =>
  setNamed(name) ??
  savedSets.value.find(({ formerly }) => formerly.some((one) => sameName(one, name)));
