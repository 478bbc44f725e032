// Which of this phone's groups an arriving one is, or looks like.
// Each phone has its own id and name for a group. The first send gives it a random shared id, and
// joining two groups unites their documents, and so their shared ids. People are paired by name.

import { shortId } from "../data/parcel.js";
import { FIRST_GROUP, groupAmong, isGroupId, isPlayed } from "../data/record.js";
import { groupOf } from "./renames.js";

/** @import { Stored } from "../data/record.js" */
/** @import { Call } from "../engine/engine.js" */

/**
 * @typedef {object} Book One group on this phone.
 * @property {string} id
 * @property {string[]} sharedIds
 * @property {Stored | undefined} own The group's record.
 * @property {Stored[]} records Its matches and tournaments, deleted ones too.
 *
 * @typedef {object} Arriving
 * @property {string[]} sharedIds
 * @property {string[]} shortIds Of its matches.
 * @property {string[]} people
 * @property {string[]} table Those who played last.
 */

/** The first group comes first. @param {Stored[]} all @returns {Book[]} */
export function booksIn(all) {
  const groups = new Map(
    all.flatMap((one) => (isGroupId(one.id) && one.state ? [[one.id, one]] : [])),
  );
  const known = [...new Set([FIRST_GROUP, ...groups.keys()])].map((id) => ({ id }));
  const played = all.filter((one) => isPlayed(one) && (one.state || one.gone));
  return known.map(({ id }) => ({
    id,
    sharedIds: groupOf(groups.get(id)).sharedIds,
    own: groups.get(id),
    records: played.filter((one) => groupAmong(one, known) === id),
  }));
}

/** Such a group can become any other, and nothing is given away. @param {Book} book */
export const isUnused = ({ sharedIds, records }) =>
  sharedIds.length === 0 && records.every(({ deleted }) => deleted);

/** @param {string} file Of a match or a tournament. @returns {string[]} */
export function namesIn(file) {
  try {
    const { players, entrants } = JSON.parse(file);
    return (players ?? entrants).map((/** @type {any} */ one) => `${one.name}`);
  } catch {
    return []; // Whoever reads it says what is wrong.
  }
}

/** Each book with how many of the arriving matches it has, the most first. @param {Arriving} arriving @param {Book[]} books */
function byMatches({ shortIds }, books) {
  const theirs = new Set(shortIds);
  return books
    .map((book) => ({
      book,
      count: book.records.filter(({ id }) => theirs.has(shortId(id))).length,
    }))
    .sort((one, other) => other.count - one.count);
}

/** Somebody else may have joined two groups that are apart here. Then the matches decide. @param {Arriving} arriving @param {Book[]} books @returns {Book | undefined} */
export function sameGroup(arriving, books) {
  const named = books.filter(({ sharedIds }) =>
    sharedIds.some((id) => arriving.sharedIds.includes(id)),
  );
  return named.length > 1 ? byMatches(arriving, named)[0].book : named[0];
}

/**
 * One with mostly the same people. A couple is not taken for the family that it belongs to. Matches
 * that both have count as well, if they are more than a stray one.
 * @param {Arriving} arriving @param {Book[]} books @param {Call} call
 */
export function similarGroup(arriving, books, call) {
  /** @param {string[]} names */
  const keysOf = (names) =>
    new Set([...new Set(names)].map((name) => call("people.key", { name })));
  /** @param {Set<string>} some @param {Set<string>} all */
  const areMostly = (some, all) => 2 * [...some].filter((key) => all.has(key)).length > some.size;
  const [people, table] = [keysOf([...arriving.people, ...arriving.table]), keysOf(arriving.table)];
  return byMatches(arriving, books).find(({ book, count }) => {
    const records = book.records.filter(({ deleted }) => !deleted);
    const own = keysOf(records.flatMap(({ file }) => namesIn(file)));
    const isMostlyShared = 2 * count > Math.min(records.length, arriving.shortIds.length);
    return isMostlyShared || (areMostly(own, people) && areMostly(table, own));
  })?.book;
}
