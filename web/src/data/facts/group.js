// A group as facts: its name, its guests, the people who were renamed, and sets of house rules.

import { isRules, limits } from "../../engine/declared.js";
import { shortDigest } from "../digest.js";
import { idIn, keyOf } from "./facts.js";

/** @import { SavedRules } from "#bridge" */
/** @import { Reader, Spelling } from "./facts.js" */

/**
 * @typedef {object} Rename
 * @property {string} key What all spellings of the old name share.
 * @property {string} from
 * @property {string} to
 * @property {boolean} [isMerge] Somebody had that name already.
 *
 * @typedef {object} Group
 * @property {string} name
 * @property {boolean} removed
 * @property {string[]} guests The names of those who have played without joining.
 * @property {SavedRules[]} sets Only the first group has any, and they serve all.
 * @property {Rename[]} renames
 */

/** @param {unknown[]} values */
const areTexts = (values) => values.every((one) => typeof one === "string");

/** @param {Reader} reader @param {string} about @param {(value: any) => boolean} isSound */
const all = (reader, about, isSound) =>
  reader.doc.keysOf(about).flatMap((key) => {
    // The first screen reads the sets, with no Python to check them.
    if (reader.doc.values(key).some((one) => one !== null && !isSound(one))) throw new Error(key);
    return reader.one(key, { about: `group_${about}`, id: idIn(key) }) ?? [];
  });

/** @param {any} set */
const isSet = ({ rules, rulesName, rulesNote, rulesId, formerly }) =>
  isRules(rules) &&
  Array.isArray(formerly) &&
  areTexts([rulesName, rulesNote, rulesId, ...formerly]);

/** @type {Spelling} */
export const group = {
  factsOf: (
    /** @type {Partial<Group>} */ { name, removed, guests = [], sets = [], renames = [] },
  ) =>
    new Map([
      ["name", name || null],
      ["removed", removed || null],
      ...guests.map((one) => /** @type {[string, unknown]} */ ([`guest/${shortDigest(one)}`, one])),
      ...sets.map((set) => /** @type {[string, unknown]} */ ([keyOf("set", set.rulesId), set])),
      ...renames.map(
        (one) => /** @type {[string, unknown]} */ ([`rename/${shortDigest(one.key)}`, one]),
      ),
    ]),
  spell: (reader) => ({
    data: {
      name: `${reader.one("name", { about: "group_name" }) ?? ""}`.slice(0, 2 * limits.nameLength),
      removed: Boolean(reader.any("removed")),
      guests: reader.doc
        .keysOf("guest")
        .flatMap((key) => reader.any(key) ?? [])
        .map(String),
      sets: all(reader, "set", isSet).sort((one, other) =>
        one.rulesName < other.rulesName ? -1 : 1,
      ),
      renames: all(reader, "rename", ({ key, from, to }) => areTexts([key, from, to])),
    },
  }),
};
