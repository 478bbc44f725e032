// What all phones of a group share beside its matches: the ids that it goes by, its guests, and the
// people who were renamed. Names that are no longer in use must not travel, so these are digests.

import { idIn, keyOf } from "./facts.js";

/** @import { Spelling } from "./facts.js" */

/**
 * @typedef {object} Rename
 * @property {string} from The digest of what all spellings of the old name share.
 * @property {string} to
 * @property {boolean} [isMerge] Somebody had that name already.
 *
 * @typedef {object} Group
 * @property {string[]} sharedIds One from each phone that began it. A group that was never sent has none.
 * @property {string[]} guests The digests of those who have played without joining.
 * @property {Rename[]} renames
 */

/** @param {string} thing @param {string} id @param {unknown} [value] @returns {[string, unknown]} */
const fact = (thing, id, value = true) => [keyOf(thing, id), value];

/** @type {Spelling} */
export const group = {
  factsOf: (/** @type {Partial<Group>} */ { sharedIds = [], guests = [], renames = [] }) =>
    new Map([
      ...sharedIds.map((id) => fact("shared", id)),
      ...guests.map((id) => fact("guest", id)),
      ...renames.map((one) => fact("rename", one.from, one)),
    ]),
  spell(reader) {
    const ids = (/** @type {string} */ thing) =>
      reader.doc.keysOf(thing).flatMap((key) => (reader.any(key) ? idIn(key) : []));
    const renames = reader.all("rename", ({ from, to }) =>
      [from, to].every((one) => typeof one === "string"),
    );
    return { data: { sharedIds: ids("shared"), guests: ids("guest"), renames } };
  },
};
