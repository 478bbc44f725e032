// Ids for deals that come without: from a spreadsheet, a table's code or a file made by hand.

import { canonical, shortDigest } from "../digest.js";
import { markOf } from "../document.js";
import { DealOrder, isOnSheet } from "./deal-order.js";
import { idIn, keyOf } from "./facts.js";

/** @import { Document } from "../document.js" */

/**
 * The longest run of pairs that fit, in order.
 * @param {number} rows @param {number} deals @param {(row: number, deal: number) => boolean} fits
 * @returns {Map<number, number>} For each deal, its row.
 */
function longestRun(rows, deals, fits) {
  const pairs = new Map();
  let start = 0;
  for (; start < Math.min(rows, deals) && fits(start, start); start++) pairs.set(start, start);
  const lengths = Array.from(
    { length: rows - start + 1 },
    () => new Uint16Array(deals - start + 1),
  );
  const length = (/** @type {number} */ row, /** @type {number} */ deal) =>
    lengths[row - start][deal - start];
  for (let row = rows - 1; row >= start; row--) {
    for (let deal = deals - 1; deal >= start; deal--) {
      lengths[row - start][deal - start] = fits(row, deal)
        ? length(row + 1, deal + 1) + 1
        : Math.max(length(row + 1, deal), length(row, deal + 1));
    }
  }
  for (let [row, deal] = [start, start]; row < rows && deal < deals; ) {
    if (fits(row, deal)) pairs.set(deal++, row++);
    else if (length(row + 1, deal) >= length(row, deal + 1)) row++;
    else deal++;
  }
  return pairs;
}

/**
 * A deal takes the id of one here that has or had its content. Otherwise its id is made from the
 * match, its content and which occurrence of that it is, so that every phone makes the same.
 * @param {Document} doc
 * @param {string} match
 * @param {{id: string | undefined, content: unknown}[]} deals
 * @param {boolean} byPlace A deal that differs from the one at its place is that deal, changed.
 */
export function dealIds(doc, match, deals, byPlace) {
  const taken = new Set(deals.map(({ id }) => id));
  if (!taken.has(undefined) && taken.size === deals.length) return deals.map(({ id = "" }) => id);
  const { rows } = new DealOrder(doc);
  const held = new Set([
    ...doc.replaced(),
    ...rows.flatMap(({ keys }) =>
      keys.flatMap((key) => doc.values(key).map((one) => markOf(key, one))),
    ),
  ]);
  const digests = deals.map(({ content }) => shortDigest(canonical(content)));
  const run = longestRun(rows.length, deals.length, (row, at) => {
    const { id } = deals[at];
    const { keys } = rows[row];
    if (id !== undefined) return keys.includes(keyOf("deal", id));
    return keys.some((key) => held.has(shortDigest(key + digests[at])));
  });
  const paired = new Set(run.values());
  const used = new Set();
  let row = -1;
  return deals.map(({ id }, at) => {
    let next = row + 1;
    while (next < rows.length && !paired.has(next) && !isOnSheet(rows[next])) next++;
    const found = run.get(at) ?? (byPlace && next < rows.length && !paired.has(next) ? next : null);
    row = found ?? row;
    let free = id ?? (found === null ? undefined : idIn(rows[found].keys[0]));
    for (
      let count = 0;
      free === undefined || used.has(free) || (free !== id && taken.has(free));
      count++
    )
      free = `-${shortDigest(`${count} ${match} ${digests[at]}`)}`;
    used.add(free);
    return free;
  });
}
