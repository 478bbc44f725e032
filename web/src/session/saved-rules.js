// The sets of house rules that are saved under a name. They have a record of their own, and groups.js changes them.

import { digestOf } from "../data/digest.js";
import { allRules, distance, isRules } from "../engine/declared.js";
import { remembered } from "./remembered.js";
import { sameName } from "./same-name.js";

/** @import { RuleSet, SavedRules } from "#bridge" */

/** @param {any} value */
export const isHouseRules = (value) =>
  isRules(value?.rules) &&
  [value.rulesName, value.rulesNote, value.rulesId].every((text = "") => typeof text === "string");

/** Stored house rules may lack their texts, and rules that came later. @param {any} stored */
export const completeHouseRules = (stored) =>
  stored && { rulesName: "", rulesNote: "", rulesId: "", ...stored, rules: allRules(stored.rules) };

/**
 * Sets from a release without ids get one from their name, so that all tabs agree on it. Each
 * keeps the matches that it had: those of its name, and of former names that no other set has taken.
 * @param {SavedRules[]} sets
 */
export const withIds = (sets) =>
  sets.map((set) => {
    if (set.rulesId) return set;
    const isTaken = (/** @type {string} */ name) =>
      sets.some((one) => sameName(one.rulesName, name));
    const formerly = [...set.formerly.filter((name) => !isTaken(name)), set.rulesName];
    return { ...set, rulesId: digestOf(set.rulesName), formerly };
  });

export const savedSets = remembered(
  "rule-sets",
  /** @type {SavedRules[]} */ ([]),
  (value) => Array.isArray(value) && value.every((set) => isHouseRules(set) && set.formerly?.some),
  (sets) => withIds(sets.map(completeHouseRules)),
);

/** The set that has this name now. @param {string} name */
export const setNamed = (name) => savedSets.value.find((set) => sameName(set.rulesName, name));

/** The set that matches without an id belong to if they have this name. @param {string} name */
export const setOnceNamed = (name) =>
  savedSets.value.find(({ formerly }) => formerly.some((one) => sameName(one, name)));

/** The saved set that these rules come from. One from another phone must agree in name and rules. @param {Omit<RuleSet, "rulesNote">} house */
export function savedAs({ rules, rulesName, rulesId }) {
  const named = [setOnceNamed(rulesName), setNamed(rulesName)];
  if (!rulesId) return named.find(Boolean);
  return (
    savedSets.value.find((set) => set.rulesId === rulesId) ??
    named.find((set) => set && !distance(set.rules, rules))
  );
}

/** The name that the rules go by now, since their set may have been renamed. @param {RuleSet} house */
export const currentName = (house) => savedAs(house)?.rulesName ?? house.rulesName;
