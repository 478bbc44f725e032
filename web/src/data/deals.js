// Recognises a deal that is entered a second time, as happens when the first one seemed to be lost.

import { canonical } from "./digest.js";
import { factsOf } from "./match-file.js";

/** @import { DealData } from "#bridge" */
/** @import { Stored } from "./record.js" */

// No more deals than this turn up from elsewhere while one is being entered.
const RECENT = 10;

/** @param {Stored} record */
export const dealsOf = ({ file }) => factsOf(file)?.deals ?? [];

/** @param {DealData} deal */
const factsIn = (deal) => canonical({ ...deal, id: null, dealer: null });

/** @param {DealData} one @param {DealData} other */
export const sameFacts = (one, other) => factsIn(one) === factsIn(other);

/** The ids of the last deals, which a draft notes when it begins. @param {Stored} record */
export const recentIds = (record) =>
  dealsOf(record)
    .slice(-2 * RECENT)
    .flatMap(({ id }) => id ?? []);

/**
 * The deal on the sheet that this one repeats. It has the same facts, and either has the same id
 * or has turned up since the entry began, after the last deal that was seen then.
 * @param {Stored} record @param {DealData} deal @param {string[]} [seen] From `recentIds`.
 */
export function repeatedBy(record, deal, seen) {
  const deals = dealsOf(record);
  const lastSeen = deals.findLastIndex(({ id = "" }) => seen?.includes(id));
  // A draft of storage 1 has not noted deals that had no id then. Theirs now begin with "-".
  const isUnseen = (/** @type {DealData} */ { id = "-" }, /** @type {number} */ at) =>
    seen &&
    at > lastSeen &&
    at >= deals.length - RECENT &&
    (seen.length > 0 || !id.startsWith("-"));
  return deals.find((one, at) => (one.id === deal.id || isUnseen(one, at)) && sameFacts(one, deal));
}
