// Deleting matches and tournaments, bringing them back, and emptying the bin.

import { binned, emptied, restored } from "../data/changes.js";
import { refusal } from "../engine/refusal.js";
import { localMatchesOf } from "./local-matches.js";

/** @import { Stored } from "../data/record.js" */
/** @import { Store } from "./store.js" */

export const BIN_DAYS = 30;
const DAY_MS = 86_400_000;

/** How much longer the bin keeps it. @param {Stored} record @param {number} now */
export const daysLeft = ({ binned = 0 }, now) =>
  Math.min(BIN_DAYS, Math.ceil(BIN_DAYS - (now - binned) / DAY_MS));

/** @param {Store} store @param {Stored[]} records @param {(record: Stored) => Stored} change */
const changeAll = (store, records, change) =>
  store.rewrite(records.map((parent) => ({ parent, record: change(parent) })));

/** A tournament takes its local matches along. @param {Store} store @param {string} id */
export async function putInBin(store, id) {
  const record = await store.read(id);
  if (!record || record.deleted) throw refusal("match_closed");
  const local = record.tables ? localMatchesOf(record, (await store.all()).matches) : [];
  await changeAll(store, [record, ...local], binned);
}

/** A tournament comes back with the matches that were deleted with it. @param {Store} store @param {string} id */
export async function takeFromBin(store, id) {
  const record = await store.read(id);
  if (!record?.state) throw refusal("match_closed");
  if (!record.deleted) return;
  const others = record.tables ? (await store.all()).records : [];
  const local = localMatchesOf(record, others).filter((one) => one.binned === record.binned);
  await changeAll(store, [record, ...local], restored);
}

/** @param {Store} store @param {Stored[]} records */
export const deleteForGood = (store, records) =>
  changeAll(store, records, (record) => emptied(record.deleted ? record : binned(record)));

/** What is in the bin. Whatever has had its time there is deleted for good. @param {Store} store @param {Stored[]} records @param {number} now */
export function tidyBin(store, records, now) {
  const deleted = records.filter((one) => one.deleted && one.state);
  // If this fails, the next look tries again.
  deleteForGood(
    store,
    deleted.filter((one) => daysLeft(one, now) <= 0),
  ).catch(() => {});
  return deleted.filter((one) => daysLeft(one, now) > 0);
}
