// Recognises a deal that is entered a second time, as happens when the first one seemed to be lost.

import { canonical } from "./digest.js";
import { factsOf } from "./match-file.js";

/** @import { DealData } from "#bridge" */
/** @import { Stored } from "./record.js" */

// No more deals than this turn up from elsewhere while one is being entered.
const RECENT = 10;

/** @param {Stored} record */
export const dealsOf = ({ file }) => factsOf(file)?.deals ?? [];

/** What two entries of one deal have in common. @param {DealData} deal */
export const scoredPart = ({ id: _, dealer: __, played: ___, ...deal }) => deal;

/** @param {DealData} deal */
const factsIn = (deal) => canonical(scoredPart(deal));

/** @param {DealData} one @param {DealData} other */
export const sameFacts = (one, other) => factsIn(one) === factsIn(other);

/** The ids of the last deals, which a draft notes when it begins. A deal that has yet to get one is noted by its place. @param {Stored} record */
export const recentIds = (record) =>
  dealsOf(record)
    .map(({ id }, at) => id ?? `#${at}`)
    .slice(-2 * RECENT);

/** The deals that have turned up since an entry began. @param {Stored} record @param {string[]} [seen] From `recentIds`. */
function unseen(record, seen) {
  const deals = dealsOf(record);
  const last = deals.findLastIndex(
    ({ id = "" }, at) => seen?.includes(id) || seen?.includes(`#${at}`),
  );
  const later = deals.slice(last + 1).slice(-RECENT);
  // A draft of storage 1 has not noted deals that had no id then. Theirs now begin with "-".
  return seen ? later.filter(({ id = "-" }) => seen.length > 0 || !id.startsWith("-")) : [];
}

/**
 * The deal on the sheet that this one repeats. It has the same facts, and either has the same id
 * or has turned up since the entry began.
 * @param {Stored} record @param {DealData} deal @param {string[]} [seen]
 */
export const repeatedBy = (record, deal, seen) =>
  [...dealsOf(record).filter(({ id }) => id === deal.id), ...unseen(record, seen)].find((one) =>
    sameFacts(one, deal),
  );

/** The number that a deal gets if it stands at the place of others. @param {Stored} record @param {string[]} [seen] */
export function numberOfEntry(record, seen) {
  const place = placeOfEntry(record, seen);
  return place && dealsOf(record).findIndex(({ id }) => id === place[0]) + 2;
}

/** If deals have come from another phone since an entry began, it stands at their place: after this id, or after none. @param {Stored} record @param {string[]} [seen] */
export function placeOfEntry(record, seen) {
  const [first] = unseen(record, seen);
  const isOwn = () =>
    record.undo.some(({ changes }) => changes.some(([key]) => key === `deal/${first.id}`));
  if (!first || isOwn()) return undefined;
  const deals = dealsOf(record);
  return deals
    .slice(
      0,
      deals.findIndex(({ id }) => id === first.id),
    )
    .slice(-1)
    .flatMap(({ id }) => id ?? []);
}
