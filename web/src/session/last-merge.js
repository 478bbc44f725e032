// The last merge, which can be taken back on this phone until something is edited or sent.

import { refusal } from "../engine/refusal.js";
import { storage, store } from "./device.js";
import { groupNotes } from "./group-notes.js";
import { readGroups } from "./groups.js";
import { carryOut, takeBack } from "./merging.js";
import { lastTable } from "./next-table.js";
import { remembered } from "./remembered.js";
import { isThisEvening } from "./time.js";

/** @import { Merged, Plan } from "./merging.js" */

/**
 * @typedef {object} LastMerge
 * @property {number} time
 * @property {string} text What came in. It is empty once that has been read.
 * @property {string[]} changed The ids of the records that were here before.
 * @property {string} open The match that was open before.
 */

// The earlier records may be too many for localStorage.
const EARLIER = "before-merge";
/** @type {{time: number, merged: Merged, table: typeof lastTable.value, notes: typeof groupNotes.value} | null} */
let earlier = null;

export const lastMerge = remembered(
  "merge",
  /** @type {LastMerge | null} */ (null),
  (value) => value === null || (typeof value?.text === "string" && Array.isArray(value.changed)),
);

export function withdrawMerge() {
  if (!lastMerge.value) return;
  earlier = null;
  lastMerge.set(null);
  storage.values.writeCache(EARLIER, null);
}

store.onEdit = withdrawMerge;

/** Store what was planned. Resolves with the time that identifies this merge. @param {Pick<Plan, "writes">} plan @param {string} text */
export async function merge(plan, text, table = lastTable.value) {
  const [open, time] = [store.record?.id ?? "", Date.now()];
  const merged = await carryOut(store, plan);
  if (merged.length === 0) return time;
  earlier = { time, merged, table, notes: groupNotes.value };
  storage.values.writeCache(EARLIER, earlier);
  const changed = merged.flatMap(({ before }) => (before.deleted ? [] : before.id));
  lastMerge.set({ time, text, changed, open });
  await readGroups();
  return time;
}

export async function takeMergeBack() {
  const last = lastMerge.value;
  const kept = earlier?.time === last?.time ? earlier : await storage.values.readCache(EARLIER);
  try {
    if (!last || kept?.time !== last.time) throw refusal("match_changed");
    await takeBack(store, kept.merged);
  } catch (error) {
    if (/** @type {{code?: string}} */ (error).code === "match_changed") withdrawMerge();
    throw error;
  }
  lastTable.set(kept.table);
  groupNotes.set(kept.notes);
  await readGroups();
  if (
    last.open &&
    store.record?.id !== last.open &&
    (!store.record || !isThisEvening(store.record.touched))
  )
    await store.open(last.open, { behind: true }).catch(() => {});
}
