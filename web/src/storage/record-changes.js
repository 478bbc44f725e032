// Pure changes to a record: replacing its file, adding waiting deals, and the bin.

import { continues, madeFrom } from "./lineage.js";
import { newRecord } from "./record.js";
import { withFile } from "./undo-steps.js";

/** @import { DealData } from "#bridge" */
/** @import { Label, MatchRecord } from "./record.js" */

/**
 * @typedef {object} Put
 * @property {string} id
 * @property {string} file
 * @property {DealData[]} [queue] Deals that wait to be scored, added to any that wait here.
 * @property {number} [revision] If given, the write fails when the stored match has moved on.
 * @property {MatchRecord} [settles] A rival that the user has decided about.
 * @property {boolean} [binned] It goes straight into the bin, or stays there.
 */

export const BIN_DAYS = 30;
const DAY_MS = 86_400_000;

/** Replacing a stored copy, even one in the bin, is a step that can be undone. @param {MatchRecord | null} old @param {Put} put @param {Label} label @returns {MatchRecord} */
export function replaced(old, { id, file, queue = [], settles }, label) {
  const record = old?.file ? withFile(outOfBin(old), file, label) : newRecord(id, file);
  const added = queue.filter((deal) => !record.queue.some((one) => one.id === deal.id));
  const next = withWaiting(record, added);
  if (!settles) return next;
  const rivals = next.rivals?.filter((rival) => !continues(settles, rival)) ?? [];
  return madeFrom({ ...next, rivals }, [old, settles]);
}

/** @param {MatchRecord} record @param {DealData[]} deals @returns {MatchRecord} */
export const withWaiting = (record, deals) =>
  deals.length > 0 ? { ...record, queue: [...record.queue, ...deals], redo: [] } : record;

/** @param {MatchRecord} record @param {number} now @returns {MatchRecord} */
export const inBin = (record, now) => ({ ...record, deleted: true, binned: now });

/** @param {MatchRecord} record @returns {MatchRecord} */
export const outOfBin = ({ deleted: _, binned: __, ...record }) => record;

/** How much longer the bin keeps it. @param {MatchRecord} record @param {number} now */
export const daysLeft = ({ binned = 0 }, now) =>
  Math.min(BIN_DAYS, Math.ceil(BIN_DAYS - (now - binned) / DAY_MS));

/** All that stays of a match after its time in the bin. @param {MatchRecord} record @returns {MatchRecord} */
export const emptied = (record) =>
  madeFrom({ ...newRecord(record.id, ""), deleted: true }, [record, ...(record.rivals ?? [])]);
