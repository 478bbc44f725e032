// Recognises a deal that was entered twice, as happens when the first one seemed to be lost. This
// must work before Python has started.

import { factsOf } from "./match-file.js";

/** @import { DealData } from "#bridge" */
/** @import { MatchRecord } from "./record.js" */

// No more deals than this turn up from elsewhere while one is being entered.
const RECENT = 10;

/** The deals in the file, and those that wait to be scored. @param {MatchRecord} record @returns {DealData[]} */
export const dealsOf = ({ file, queue }) => [...(factsOf(file)?.deals ?? []), ...queue];

/** A form for comparing: sorted, and without the empty values that a file leaves out. @param {unknown} value @returns {unknown} */
function plain(value) {
  if (Array.isArray(value)) return [...value].sort();
  if (!(value instanceof Object)) return value;
  return Object.entries(value)
    .map(([key, inner]) => /** @type {const} */ ([key, plain(inner)]))
    .filter(([key, inner]) => (inner || key === "points") && `${inner}` !== "")
    .sort(([one], [other]) => (one < other ? -1 : 1));
}

/** @param {DealData} deal */
const factsIn = (deal) => JSON.stringify(plain({ ...deal, id: null, dealer: null }));

/** @param {DealData} one @param {DealData} other */
export const sameFacts = (one, other) => factsIn(one) === factsIn(other);

/** The ids of the last deals, which a draft notes when it begins. @param {MatchRecord} record */
export const recentIds = (record) =>
  dealsOf(record)
    .slice(-2 * RECENT)
    .flatMap(({ id }) => id ?? []);

/**
 * The deal on the sheet that this one repeats. It has the same facts, and either has the same id
 * or has turned up since the entry began.
 * @param {MatchRecord} record @param {DealData} deal @param {string[]} [seen] From `recentIds`.
 */
export function twinOf(record, deal, seen) {
  const isUnseen = (/** @type {string | undefined} */ id) => seen && id && !seen.includes(id);
  return dealsOf(record).find(
    (one, at, all) =>
      (one.id === deal.id || (at >= all.length - RECENT && isUnseen(one.id))) &&
      sameFacts(one, deal),
  );
}
