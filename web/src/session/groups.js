// The records of this device's groups. The first screen reads copies of them from localStorage.

import { canonical } from "../data/digest.js";
import { received } from "../data/merge.js";
import { FIRST_GROUP, isGroupId } from "../data/record.js";
import { engineReady } from "../engine/engine.js";
import { unturned } from "../locales/phrases.js";
import { currentGroup, knownGroups } from "./current-group.js";
import { store } from "./device.js";
import { redraw } from "./redraw.js";
import { groupOf, groupWith } from "./renames.js";
import { personKey, sameName } from "./same-name.js";
import { savedSets } from "./saved-rules.js";

/** @import { SavedRules } from "#bridge" */
/** @import { Group } from "../data/facts/group.js" */
/** @import { Stored } from "../data/record.js" */

/** As they were last read. @type {Map<string, Stored>} */
export let groupRecords = new Map();
let writing = 0;

export async function readGroups() {
  const { ids, complete } = await store.changes();
  const found = await store.all(ids.filter(isGroupId));
  if (writing > 0) return;
  const isWhole = complete && found.complete;
  groupRecords = new Map([
    ...(isWhole ? [] : groupRecords),
    ...found.records.map((one) => /** @type {const} */ ([one.id, one])),
  ]);
  const first = groupRecords.get(FIRST_GROUP);
  const byId = (/** @type {SavedRules[]} */ all) => canonical(all.map(canonical).sort());
  if (first && byId(groupOf(first).sets) !== byId(savedSets.value))
    savedSets.set(groupOf(first).sets);
  const known = [...new Set([FIRST_GROUP, ...groupRecords.keys()])].flatMap((id) => {
    const { name, guests, removed } = groupOf(groupRecords.get(id));
    const isGone = id !== FIRST_GROUP && (removed || !groupRecords.get(id)?.state);
    return isGone ? [] : { id, name: unturned(name), guests };
  });
  if (isWhole && canonical(known) !== canonical(knownGroups.value)) knownGroups.set(known);
  redraw();
}

/** @param {string} id @param {(record: Stored | null) => Stored | null} change */
async function amendGroup(id, change) {
  writing++;
  await store.amend(id, groupRecords.get(id) ?? null, change).finally(() => writing--);
  await readGroups();
}

/** @param {string} id @param {(group: Group) => Partial<Group>} changes */
export const changeGroup = (id, changes) =>
  amendGroup(id, (record) => groupWith(id, record, changes(groupOf(record))));

/** @param {SavedRules[]} sets */
export function saveSets(sets) {
  const from = { sets: savedSets.value };
  savedSets.set(sets);
  return amendGroup(FIRST_GROUP, (record) => groupWith(FIRST_GROUP, record, { sets }, from));
}

/** @param {string} name @param {boolean} isGuest */
export const setGuest = (name, isGuest) =>
  changeGroup(currentGroup().id, ({ guests }) => ({
    guests: [...guests.filter((one) => !sameName(one, name)), ...(isGuest ? [name] : [])],
  }));

/** Whoever sits down under a name that was given up is somebody else, and keeps it. @param {string[]} names */
export async function useNames(names) {
  const { id } = currentGroup();
  if (groupOf(groupRecords.get(id)).renames.length === 0) return;
  await engineReady;
  const keys = names.map(personKey);
  await changeGroup(id, ({ renames }) => ({
    renames: renames.filter(({ key }) => !keys.includes(key)),
  }));
}

// The copy may hold sets that the group lacks: those of storage 1, or one saved just before a crash.
savedSets.restored.then(() =>
  amendGroup(FIRST_GROUP, (record) => {
    const file = JSON.stringify({ sets: savedSets.value });
    return savedSets.value.length > 0
      ? received(record ?? undefined, { id: FIRST_GROUP, kind: "group", file }, 0)
      : record;
  }),
);
