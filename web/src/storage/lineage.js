// What a record was made from. Each change has a stamp, and a record's line holds the stamps of all
// the changes in it, so two copies can tell without a clock whether one continues the other.

import { newId } from "./record.js";

/** @import { MatchRecord } from "./record.js" */
/** @typedef {"+" | "!"} Kind A stamp's first character. */

/** The change did no more than add or score deals. */
export const ADDS = "+";
export const EDITS = "!";
// Marks a record that was damaged, or written by the first release, which kept no line.
const UNKNOWN = "?";

/** The last two digests are kept, since one change asks for them many times. @type {[string, string][]} */
let digests = [];

/** FNV-1a and the length. It detects a change, and is not meant to resist forgery. @param {string} text */
function hash(text) {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return `${(sum >>> 0).toString(36)}.${text.length.toString(36)}`;
}

/** @param {string} file */
export function digestOf(file) {
  const known = digests.find(([text]) => text === file);
  if (!known) digests = [[file, hash(file)], ...digests.slice(0, 1)];
  return (known ?? digests[0])[1];
}

/** A checksum of a record's content. @param {MatchRecord} record */
export const sealOf = ({ file, queue, deleted }) =>
  (deleted ? "-" : "") + digestOf(file) + (queue.length ? hash(JSON.stringify(queue)) : "");

/** @param {MatchRecord} record */
function lineOf(record) {
  const [{ line = [] }, seal] = [record, sealOf(record)];
  return record.seal === seal ? line : [...line, UNKNOWN + seal];
}

/** @param {Kind} kind */
export const newStamp = (kind) => kind + newId().slice(0, 8);

/** @param {MatchRecord} record @param {(MatchRecord | null)[]} parents @param {string[]} stamps @returns {MatchRecord} */
export function madeFrom(record, parents, ...stamps) {
  const earlier = parents.flatMap((parent) => (parent ? lineOf(parent) : []));
  return { ...record, line: [...new Set([...earlier, ...stamps])], seal: sealOf(record) };
}

/** The stamps of the changes that `record` has and `other` lacks. @param {MatchRecord} record @param {MatchRecord} other */
export function ownChanges(record, other) {
  const shared = new Set(lineOf(other));
  return lineOf(record).filter((stamp) => !shared.has(stamp));
}

/** @param {string} stamp */
export const onlyAdds = (stamp) => stamp.startsWith(ADDS);

/** @param {string} stamp */
export const isUnknown = (stamp) => stamp.startsWith(UNKNOWN);

/** Whether it has every change of the other, and no change of unknown origin besides. @param {MatchRecord} record @param {MatchRecord} other */
export const continues = (record, other) =>
  ownChanges(other, record).length === 0 && !ownChanges(record, other).some(isUnknown);

/** A record and its rivals, each by itself. @param {MatchRecord} record @returns {MatchRecord[]} */
export const copiesIn = ({ rivals = [], ...record }) => [record, ...rivals];

/** Whether the other can be dropped, because this record holds all of it. @param {MatchRecord} record @param {MatchRecord} other */
export const covers = (record, other) =>
  record.id === other.id &&
  copiesIn(other).every((copy) => copiesIn(record).some((one) => continues(one, copy)));
