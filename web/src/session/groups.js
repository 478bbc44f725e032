// The records of this device's groups and saved rules. The first screen reads copies of them from localStorage.

import { withContent } from "../data/changes.js";
import { canonical } from "../data/digest.js";
import { received } from "../data/merge.js";
import { FIRST_GROUP, isGroupId, kindOfId, SETS } from "../data/record.js";
import { call, engineReady } from "../engine/engine.js";
import { currentGroup, knownGroups } from "./current-group.js";
import { store } from "./device.js";
import { groupNotes, noteGroup, notesOf } from "./group-notes.js";
import { redraw } from "./redraw.js";
import { groupOf, groupWith, nameDigest } from "./renames.js";
import { guestDigest } from "./same-name.js";
import { savedSets } from "./saved-rules.js";

/** @import { SavedRules } from "#bridge" */
/** @import { Group } from "../data/facts/group.js" */
/** @import { Stored } from "../data/record.js" */

/** As they were last read. @type {Map<string, Stored>} */
export let groupRecords = new Map();
let writing = 0;

/** @param {Stored | undefined} record @returns {SavedRules[]} */
export const setsIn = (record) => JSON.parse(record?.file || "{}").sets ?? [];

export async function readGroups() {
  const { ids, complete } = await store.changes();
  const found = await store.all(ids.filter(kindOfId));
  await groupNotes.restored;
  if (writing > 0) return;
  const isWhole = complete && found.complete;
  groupRecords = new Map([
    ...(isWhole ? [] : groupRecords),
    ...found.records.map((one) => /** @type {const} */ ([one.id, one])),
  ]);
  const sets = groupRecords.get(SETS);
  const byId = (/** @type {SavedRules[]} */ all) => canonical(all.map(canonical).sort());
  if (sets && byId(setsIn(sets)) !== byId(savedSets.value)) savedSets.set(setsIn(sets));
  const known = [...new Set([FIRST_GROUP, ...groupRecords.keys()])]
    .filter((id) => id === FIRST_GROUP || (isGroupId(id) && groupRecords.get(id)?.state))
    .map((id) => ({
      id,
      name: notesOf(id).name ?? "",
      guests: groupOf(groupRecords.get(id)).guests,
    }));
  if (isWhole && canonical(known) !== canonical(knownGroups.value)) knownGroups.set(known);
  redraw();
}

/** @param {string} id @param {(record: Stored | null) => Stored | null} change */
async function amend(id, change) {
  writing++;
  await store.amend(id, groupRecords.get(id) ?? null, change).finally(() => writing--);
  await readGroups();
}

/** @param {string} id @param {(group: Group) => Partial<Group>} changes */
export const changeGroup = (id, changes) =>
  amend(id, (record) => groupWith(id, record, changes(groupOf(record))));

/** A new group begins with this. @param {string} id @param {string} name */
export function nameGroup(id, name) {
  noteGroup(id, { name });
  return id === FIRST_GROUP ? readGroups() : changeGroup(id, () => ({}));
}

/** @param {SavedRules[]} sets */
export function saveSets(sets) {
  const from = { sets: savedSets.value };
  savedSets.set(sets);
  return amend(SETS, (record) => withContent(SETS, "sets", record, { sets }, from));
}

/** @param {string[]} names @param {boolean} areGuests */
export const setGuests = (names, areGuests) =>
  changeGroup(currentGroup().id, ({ guests }) => ({
    guests: areGuests
      ? [...guests, ...names.map(guestDigest)]
      : guests.filter((one) => !names.map(guestDigest).includes(one)),
  }));

/** Whoever sits down under a name that was given up is somebody else, and keeps it. @param {string[]} names */
export async function useNames(names) {
  const { id } = currentGroup();
  if (groupOf(groupRecords.get(id)).renames.length === 0) return;
  await engineReady;
  const digests = names.map((name) => nameDigest(name, call));
  await changeGroup(id, ({ renames }) => ({
    renames: renames.filter(({ from }) => !digests.includes(from)),
  }));
}

// The copy may hold sets that the record lacks: those of storage 1, or one saved just before a crash.
savedSets.restored.then(() =>
  amend(SETS, (record) => {
    const file = JSON.stringify({ sets: savedSets.value });
    return savedSets.value.length > 0
      ? received(record ?? undefined, { id: SETS, kind: "sets", file }, 0)
      : record;
  }),
);

/** Whether other phones have it too. @param {string} id */
export const isShared = (id) => groupOf(groupRecords.get(id)).sharedIds.length > 0;
