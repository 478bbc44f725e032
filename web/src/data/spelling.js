// From a file to the facts of a document, and from those to the record that is stored.

import { refusal } from "../engine/refusal.js";
import { canonical, shortDigest } from "./digest.js";
import { markOf } from "./document.js";
import { idIn, isDefaultRule, isPlace, Reader, wholeOf } from "./facts/facts.js";
import { group } from "./facts/group.js";
import { includeTwins, match } from "./facts/match.js";
import { settleNames } from "./facts/names.js";
import { sets } from "./facts/sets.js";
import { tournament } from "./facts/tournament.js";
import { checksumOf } from "./record.js";

/** @import { Document } from "./document.js" */
/** @import { Facts } from "./facts/facts.js" */
/** @import { Kind, Question, Step, Stored } from "./record.js" */

const KINDS = { match, tournament, group, sets };
/** What is `gone` of a match that an earlier release emptied, and so left no marks of. */
export const ALL_RELEASED = "******";

/** @param {Document} doc @returns {Kind} */
export function kindOf(doc) {
  const kinds = doc.values("kind");
  if (kinds.length !== 1 || !Object.hasOwn(KINDS, kinds[0])) throw refusal("damaged_state");
  return kinds[0];
}

/** @param {Document} doc */
export const fileOf = (doc) => JSON.stringify(KINDS[kindOf(doc)].spell(new Reader(doc)).data);

/**
 * Write these values, each in the place of what its fact has. Returns what it takes to undo that.
 * @param {Document} doc @param {Map<string, any[]>} writes @param {Facts} [was] @param {boolean} [isPlain]
 * @returns {Step["changes"]}
 */
export const write = (doc, writes, was = new Map(), isPlain = false) =>
  doc.together(() => {
    includeTwins(doc, writes);
    const added = new Set([...writes.keys()].filter((key) => !doc.values(key)[0]));
    /** @type {Step["changes"]} */
    const changes = [];
    for (const [key, values] of writes) {
      const held = doc.values(key);
      if (held.length === 0 && values[0] === null) continue;
      const before = held.length > 0 || (was.get(key) ?? null) === null ? held : [was.get(key)];
      doc.write(key, values, before, isPlain);
      const whole = wholeOf(key) ?? "";
      if (isPlace(key) || added.has(whole)) continue;
      changes.push([key, before, values]);
      // Whoever changes a person wants them to stay, should another phone remove them meanwhile.
      if (/^(player|entrant)\//.test(whole) && !writes.has(whole))
        doc.write(whole, [true], [], isPlain);
    }
    return changes;
  });

/** The facts in which two files differ. @param {Document} doc @param {string} from @param {any} data @param {string[]} [follows] */
function difference(doc, from, data, follows) {
  const kind = KINDS[kindOf(doc)];
  const [before, after] = [JSON.parse(from), kind.identified?.(doc, data, true) ?? data];
  const [was, now] = [kind.factsOf(before), kind.factsOf(after)];
  /** @param {unknown} one @param {unknown} other */
  const differ = (one, other) =>
    JSON.stringify(one) !== JSON.stringify(other) && canonical(one) !== canonical(other);
  const writes = new Map(
    [...now].filter(([key, value]) => !was.has(key) || differ(was.get(key), value)),
  );
  for (const key of was.keys()) if (!now.has(key) && !wholeOf(key)) writes.set(key, null);
  kind.place?.({ doc, before, after, was, writes, isEdit: true, byPlace: true, follows });
  return { was, writes };
}

/**
 * @param {Document} doc @param {string} from A file that the document spelt. @param {any} data
 * @param {{isPlain?: boolean, only?: (key: string) => boolean, follows?: string[] | undefined}} [how]
 */
export function writeDifference(
  doc,
  from,
  data,
  { isPlain = false, only = () => true, follows } = {},
) {
  const { was, writes } = difference(doc, from, data, follows);
  const wanted = [...writes].filter(([key]) => only(key));
  return write(doc, new Map(wanted.map(([key, value]) => [key, [value]])), was, isPlain);
}

/** Add what a file has otherwise, beside the document's own values. @param {Document} doc @param {string} file */
export function addDifference(doc, file) {
  const own = fileOf(doc);
  const writes = own === file ? [] : difference(doc, own, JSON.parse(file)).writes;
  for (const [key, value] of writes) if (value !== null) doc.add(key, value);
}

/**
 * Add the facts of a file without merge state. It removes nothing, and adds no value that the
 * document has ever held, so an old file takes back no correction.
 * @param {Document} doc @param {any} data
 * @param {{byPlace?: boolean | undefined, isOnlyCopy?: boolean}} [how] The only copy need not spell out the defaults.
 */
export function addPlain(doc, data, { byPlace = false, isOnlyCopy = false } = {}) {
  const kind = KINDS[kindOf(doc)];
  const isNew = doc.keys().every((key) => !key.includes("/"));
  const before = isNew ? null : JSON.parse(fileOf(doc));
  const after = kind.identified?.(doc, data, byPlace) ?? data;
  const writes = kind.factsOf(after);
  kind.place?.({ doc, before, after, was: new Map(), writes, isEdit: false, byPlace });
  const isImplied = (/** @type {string} */ key, /** @type {unknown} */ value) =>
    (isOnlyCopy || !isNew) && isDefaultRule(key, value) && doc.values(key).length === 0;
  doc.together(() => {
    for (const [key, value] of writes)
      if (value !== null && !isImplied(key, value)) doc.add(key, value);
  });
}

/** The marks of its values that a deletion must have seen. A new name alone brings no match back. @param {Document} doc */
export const marksOf = (doc) =>
  doc
    .keys()
    .filter((key) => !isPlace(key) && !/^(kind|id|double)$|\/(name|dealer|played)$/.test(key))
    .flatMap((key) =>
      doc
        .values(key)
        .flatMap((one) => (one === null || isDefaultRule(key, one) ? [] : markOf(key, one))),
    );

/** @param {string} [gone] @returns {string[]} */
export const marksIn = (gone) => gone?.match(/.{6}/g) ?? [];

/** @param {string[]} marks */
export const goneOf = (marks) => [...new Set(marks)].sort().join("");

/** That an earlier release emptied a match says nothing about other phones' copies. @param {Stored} record */
export const sentGone = ({ gone = "" }) => gone.replace(ALL_RELEASED, "");

/** @param {Document} doc @param {string} gone */
function isGone(doc, gone) {
  const seen = new Set(marksIn(gone));
  return (
    (seen.has(ALL_RELEASED) && doc.isAllPlain()) || marksOf(doc).every((mark) => seen.has(mark))
  );
}

/** The answer that a match stays although it was deleted. It is news to every phone that deleted it. @param {string} gone @returns {[string, string]} */
export const keptDespite = (gone) => ["kept", shortDigest(gone)];

/** Identifies the figures of a match, so that an answer about it lapses if they change. @param {any} data */
export const figuresDigest = ({ deals, players }) =>
  shortDigest(canonical([deals, players.map((/** @type {any} */ one) => one.start)]));

/** The other match that counts in the place of this one. @param {Reader} reader @param {any} data */
function doubleOf({ doc, questions }, data) {
  const said = doc.values("double").filter(Boolean);
  const answers = said.filter((one) => one.apart || one.figures);
  const [answer] = answers;
  if (said.length === 0 || (answers.length === 1 && answer.apart)) return undefined;
  if (answers.length === 1 && answer.figures === figuresDigest(data)) return `${answer.of}`;
  questions.push({ key: "double", about: "double", id: `${said[0].of}`, options: [] });
  return undefined;
}

/**
 * The record for a document as it now stands.
 * @param {Stored} record @param {Document} doc
 * @param {string} [file] Python's text for the same facts, which spares it reading them again.
 * @returns {Stored}
 */
export function spelt(record, doc, file) {
  const reader = new Reader(doc);
  const { data, tables } = KINDS[kindOf(doc)].spell(reader);
  const { former, hasNamed } = settleNames(doc, reader.present, record.former);
  if (hasNamed) return spelt({ ...record, former }, doc);
  const deleted = record.gone !== undefined && isGone(doc, record.gone);
  // Only `gone` travels from now on, so it must cover what an older copy may still hold.
  const gone = deleted ? goneOf([...marksIn(record.gone), ...doc.replaced()]) : record.gone;
  /** @type {Question[]} */
  const questions = reader.questions;
  if (gone && !deleted && !doc.values("kept").includes(keptDespite(gone)[1]))
    questions.push({ key: "kept", about: "deleted", options: [{ writes: [] }] });
  const places = doc.keysOf("in");
  const isExact = file && questions.length + record.questions.length === 0;
  const next = {
    ...record,
    doubleOf: doubleOf(reader, data),
    state: doc.save(),
    file: isExact ? file : JSON.stringify(data),
    questions,
    order: Math.min(
      ...doc.values("order").map(Number).filter(Number.isFinite),
      Number.MAX_SAFE_INTEGER,
    ),
    tables,
    former,
    facts: doc.keys().length + doc.replaced().length - places.length,
    groups: places.flatMap((key) => (reader.any(key) ? idIn(key) : [])),
    gone,
    deleted,
    came: record.came?.filter((mark) =>
      questions.some(({ options }) => options.some((one) => one.mark === mark)),
    ),
    since: undefined,
  };
  return { ...next, checksum: checksumOf(next) };
}
