// Which records were written lately. With it, a cache of the archive is brought up to date without
// reading every record.

/**
 * @typedef {object} Journal
 * @property {number} count Of all transactions that wrote a record.
 * @property {number} from It has all that were written after this count.
 * @property {[id: string, count: number][]} writes The last of each record, the latest last.
 */

const LONGEST = 200;

/** @param {any} stored @returns {Journal} */
export const journalOf = (stored) =>
  Array.isArray(stored?.writes) ? stored : { count: 0, from: 0, writes: [] };

/** @param {Journal} journal @param {Set<string>} ids @returns {Journal} */
export function noted({ count, from, writes }, ids) {
  const all = writes.filter(([id]) => !ids.has(id));
  for (const id of ids) all.push([id, count + 1]);
  return { count: count + 1, from: all.at(-LONGEST - 1)?.[1] ?? from, writes: all.slice(-LONGEST) };
}

/** Null if the journal does not reach back that far. @param {Journal} journal @param {number} since */
export const writtenSince = ({ count, from, writes }, since) =>
  since < from || since > count ? null : writes.flatMap(([id, at]) => (at > since ? id : []));
