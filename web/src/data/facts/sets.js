// The saved sets of house rules as facts. They serve all groups, and travel only in backups.

import { isRules } from "../../engine/declared.js";
import { keyOf } from "./facts.js";

/** @import { SavedRules } from "#bridge" */

/** The first screen reads them, with no Python to check them. @param {any} set */
const isSet = ({ rules, rulesName, rulesNote, rulesId, formerly }) =>
  isRules(rules) &&
  Array.isArray(formerly) &&
  [rulesName, rulesNote, rulesId, ...formerly].every((one) => typeof one === "string");

/** @type {import("./facts.js").Spelling} */
export const sets = {
  factsOf: (/** @type {{sets?: SavedRules[]}} */ { sets = [] }) =>
    new Map(sets.map((set) => [keyOf("set", set.rulesId), set])),
  spell: (reader) => ({
    data: {
      sets: reader
        .all("set", isSet)
        .sort((one, other) => (one.rulesName < other.rulesName ? -1 : 1)),
    },
  }),
};
