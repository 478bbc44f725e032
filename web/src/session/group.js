// This device's group. The first screen reads its sets of rules from a copy in localStorage.

import { canonical } from "../data/digest.js";
import { received } from "../data/merge.js";
import { GROUP } from "../data/record.js";
import { engineReady } from "../engine/engine.js";
import { store } from "./device.js";
import { redraw } from "./redraw.js";
import { groupOf, groupWith } from "./renames.js";
import { personKey } from "./same-name.js";
import { savedSets } from "./saved-rules.js";

/** @import { SavedRules } from "#bridge" */
/** @import { Stored } from "../data/record.js" */

/** As it was last read. @type {Stored | null} */
export let group = null;
let writing = 0;

export async function readGroup() {
  const record = await store.read(GROUP, group);
  if (!record || writing > 0) return;
  group = record;
  const { sets } = groupOf(group);
  const byId = (/** @type {SavedRules[]} */ all) => canonical(all.map(canonical).sort());
  if (byId(sets) !== byId(savedSets.value)) savedSets.set(sets);
  redraw();
}

/** @param {(record: Stored | null) => Stored | null} change */
async function changeGroup(change) {
  writing++;
  await store.amend(GROUP, group, change).finally(() => writing--);
  await readGroup();
}

/** @param {SavedRules[]} sets */
export function saveSets(sets) {
  const from = { sets: savedSets.value };
  savedSets.set(sets);
  return changeGroup((record) => groupWith(record, { sets }, from));
}

/** Whoever sits down under a name that was given up is somebody else, and keeps it. @param {string[]} names */
export async function useNames(names) {
  if (groupOf(group).renames.length === 0) return;
  await engineReady;
  const keys = names.map(personKey);
  /** @param {Stored | null} record */
  const left = (record) => groupOf(record).renames.filter(({ key }) => !keys.includes(key));
  await changeGroup((record) => record && groupWith(record, { renames: left(record) }));
}

// The copy may hold sets that the group lacks: those of storage 1, or one saved just before a crash.
savedSets.restored.then(() =>
  changeGroup((record) => {
    const file = JSON.stringify({ sets: savedSets.value });
    return savedSets.value.length > 0
      ? received(record ?? undefined, { id: GROUP, kind: "group", file }, 0)
      : record;
  }),
);
