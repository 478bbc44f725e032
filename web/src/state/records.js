// What happens to the records of matches, apart from where they are kept.

import { newRecord } from "../storage/record.js";
import { withFile } from "./undo.js";

/** @import { DealData } from "#bridge" */
/** @import { Label, MatchRecord } from "../storage/record.js" */

/**
 * @typedef {object} Put
 * @property {string} id
 * @property {string} file
 * @property {DealData[]} [queue] Deals that wait to be scored, added to any that wait here.
 * @property {number} [revision] If given, the write fails when the stored match has moved on.
 */

/** The latest copy of each match by id, deleted ones included. @param {MatchRecord[]} copies */
export function latestCopies(copies) {
  const oldestFirst = [...copies].sort((one, other) => one.revision - other.revision);
  return new Map(oldestFirst.map((record) => [record.id, record]));
}

/** A copy that is already here is replaced as a step that can be undone. @param {MatchRecord | null | undefined} old @param {Put} put @param {Label} label @returns {MatchRecord} */
export function replaced(old, { id, file, queue = [] }, label) {
  const fresh = { ...newRecord(id, file), revision: old?.revision ?? 0 };
  const record = old && !old.deleted ? withFile(old, file, label) : fresh;
  const added = queue.filter((deal) => !record.queue.some((one) => one.id === deal.id));
  return { ...record, queue: [...record.queue, ...added] };
}

/** @param {MatchRecord} record @param {DealData} deal @returns {MatchRecord} */
export const withWaiting = (record, deal) => ({
  ...record,
  queue: [...record.queue.filter((one) => one.id !== deal.id), deal],
});
