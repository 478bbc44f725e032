// What goes into a parcel: an evening and whatever else fits a link, the whole book, or what another phone lacks.

import { canonical, shortDigest } from "../data/digest.js";
import { fragmentOf, pack } from "../data/parcel.js";
import { goneOf, marksIn, sentGone } from "../data/spelling.js";
import { meaningOf } from "./merging.js";
import { groupOf } from "./renames.js";

/** @import { Cover, Load, Parcel } from "../data/parcel.js" */
/** @import { Stored } from "../data/record.js" */
/** @import { Book } from "./joining.js" */

export const LINK_LENGTH = 4000;
// After so many in a row that did not fit, the link counts as full.
const MOST_MISSES = 3;

/** Of what was deleted, only digests go. @param {Stored[]} records @returns {Load} */
export const loadOf = (records) => ({
  group: records.find(({ kind }) => kind === "group")?.state ?? "",
  states: records.flatMap((one) => (one.deleted || one.kind === "group" ? [] : one.state)),
  gone: records.flatMap((one) =>
    sentGone(one) ? [/** @type {[string, string]} */ ([one.id, sentGone(one)])] : [],
  ),
});

/**
 * @param {Cover} cover
 * @param {string[][]} units Ids that go together or not at all, the most wanted first.
 * @param {(ids: string[]) => Promise<Stored[]>} read
 * @param {number} room For the fragment.
 */
export async function fittingLink(cover, units, read, room) {
  /** @param {Stored[]} records */
  const packed = async (records) => fragmentOf(await pack({ ...cover, ...loadOf(records) }));
  const link = { fragment: await packed([]), records: /** @type {Stored[]} */ ([]) };
  let misses = 0;
  for (const ids of units) {
    const records = [...link.records, ...(await read(ids))];
    const fragment = await packed(records);
    misses = fragment.length > room ? misses + 1 : 0;
    if (misses === 0) Object.assign(link, { fragment, records });
    if (misses > MOST_MISSES) break;
  }
  return link;
}

/** @type {WeakMap<Stored, string>} */
const marks = new WeakMap();

/** The same on all phones that show the same. A long list is worked out in slices first. @param {Stored} record */
export function digestOfMeaning(record) {
  const mark = marks.get(record) ?? (record.deleted ? "" : shortDigest(meaningOf(record)));
  marks.set(record, mark);
  return mark;
}

/** @param {Book} book */
export function sumOf({ own, records }) {
  const { guests, renames } = groupOf(own);
  return shortDigest(canonical([goneOf(records.map(digestOfMeaning)), guests, renames]));
}

/** @param {Cover} cover @param {Book} book @param {Stored[]} records @returns {Parcel} */
const parcelOf = (cover, book, records) => ({
  ...cover,
  ...loadOf([...(book.own ? [book.own] : []), ...records]),
  sum: sumOf(book),
});

/** @param {Cover} cover @param {Book} book @returns {Parcel} */
export const wholeBook = (cover, book) => ({
  ...parcelOf(cover, book, book.records),
  marks: book.records.map(digestOfMeaning).join(""),
});

/** Only what is news to the phone that has sent its whole book. @param {Cover} cover @param {Book} book @param {Parcel} theirs */
export function reply(cover, book, theirs) {
  const [known, gone] = [new Set(marksIn(theirs.marks)), new Map(theirs.gone)];
  const isNews = (/** @type {Stored} */ record) =>
    sentGone(record) !== (gone.get(record.id) ?? "") ||
    !(record.deleted || known.has(digestOfMeaning(record)));
  return parcelOf(cover, book, book.records.filter(isNews));
}
