// Two copies of one record become one. The order does not matter, and twice is once.

import { refusal } from "../engine/refusal.js";
import { bounded, emptied, newDocument } from "./changes.js";
import { canonical, digestOf } from "./digest.js";
import { Document, markOf, refusing } from "./document.js";
import { idIn } from "./facts/facts.js";
import { namesInFile, namesOf } from "./facts/names.js";
import { blankRecord, isPlayed, kindOfId } from "./record.js";
import { addDifference, addPlain, goneOf, kindOf, marksIn, spelt } from "./spelling.js";

/** @import { Kind, Stored } from "./record.js" */

/**
 * @typedef {object} Arrival A copy from elsewhere.
 * @property {string} id
 * @property {Kind} kind
 * @property {string} [state] Checked by `arrivalOf`.
 * @property {string} [file] For one that came without `state`.
 * @property {string} [gone]
 * @property {string[]} [tables] The ids that a tournament has for its tables' matches.
 * @property {import("./facts/names.js").Names} [names] Those in `state`.
 * @property {boolean} [byPlace] The file is from a spreadsheet, whose deals are known by their places.
 */

/** The merge state as a file holds it, with a checksum. @param {Stored} record */
export const packed = ({ state }) => `${digestOf(state)}:${state}`;

/** @param {string} text */
export function unpacked(text) {
  const [checksum, state = ""] = text.split(":", 2);
  if (checksum !== digestOf(state)) throw refusal("damaged_state");
  return state;
}

/**
 * Check a merge state from elsewhere on a scratch document.
 * @param {string} given @param {Kind} [kind] Without it, a match or a tournament.
 * @param {string} [file] The readable file beside it. What was edited there by hand becomes a conflict.
 * @returns {Arrival}
 */
export function arrivalOf(given, kind, file) {
  const doc = Document.check(given);
  const [ids, found] = [doc.values("id"), { kind: kindOf(doc) }];
  const isSound = isPlayed(found) ? ids.length === 1 && typeof ids[0] === "string" : kind;
  if (!isSound || found.kind !== (kind ?? found.kind)) throw refusal("damaged_state");
  if (file) refusing(() => addDifference(doc, file));
  const tables = doc.keysOf("result").map(idIn);
  return { id: ids[0], ...found, tables, names: namesOf(doc), state: doc.save() };
}

/** @param {(string | undefined)[]} both */
const united = (...both) => goneOf(both.flatMap(marksIn)) || undefined;

/** What was deleted for good stays so, unless the copy has news. @param {Stored} old @param {Stored} next */
function unlessGone(old, next) {
  if (old.state || !next.deleted) return next;
  return next.gone === old.gone ? old : emptied(next);
}

/** Two copies on this device: from two tabs, or from localStorage and the database. @param {Stored} record @param {Stored} copy @returns {Stored} */
export function merged(record, copy) {
  const gone = united(record.gone, copy.gone);
  if (gone === record.gone && (!copy.state || copy.state === record.state)) return record;
  if (!record.state && !copy.state) return emptied({ ...record, gone });
  if (!record.state && !record.gone) return copy;
  const doc = Document.load(record.state);
  const { size } = doc;
  const own = namesOf(doc);
  if (doc.merge(copy.state).size === size && gone === record.gone) return record;
  const revision = Math.max(record.revision, copy.revision);
  if (doc.size === Document.load(copy.state).size && gone === copy.gone)
    return unlessGone(record, { ...copy, revision });
  const known = new Set([...record.undo, ...record.redo].map(canonical));
  const undo = bounded([
    ...record.undo,
    ...copy.undo.filter((step) => !known.has(canonical(step))),
  ]);
  const touched = Math.max(record.touched ?? 0, copy.touched ?? 0) || undefined;
  const theirs = { ...copy.former, ...namesInFile(JSON.parse(copy.file || "{}")) };
  const former = { ...theirs, ...record.former, ...own };
  return unlessGone(record, spelt({ ...record, gone, undo, touched, revision, former }, doc));
}

/**
 * What this device holds once a copy from elsewhere is in it. If that brings nothing, it is `here`
 * itself. It is refused if it is damaged, and `here` is never touched.
 * @param {Stored | undefined} here @param {Arrival} arrival @param {number} order For one that is new.
 * @returns {Stored}
 */
export function received(here, { id, kind, state, file, byPlace, ...arrival }, order) {
  const record = here ?? blankRecord(id, kind);
  const isOtherKind =
    (record.state && record.kind !== kind) || kindOfId(id) !== (isPlayed({ kind }) ? null : kind);
  if (isOtherKind) throw refusal("damaged_state");
  const gone = united(record.gone, arrival.gone);
  if (!record.state && !state && !file)
    return gone === here?.gone ? record : emptied({ ...record, gone });
  return refusing(() => {
    const doc =
      record.state || state
        ? Document.load(record.state || state || "")
        : newDocument(id, kind, order);
    const size = record.state ? doc.size : 0;
    const theirs = file ? namesInFile(JSON.parse(file)) : arrival.names;
    const former = { ...theirs, ...record.former, ...namesOf(doc) };
    if (record.state && state && state !== record.state) doc.merge(state);
    if (file) addPlain(doc, JSON.parse(file), { byPlace });
    if (doc.size === size && gone === record.gone) return record;
    if (isPlayed({ kind }) && canonical(doc.values("id")) !== canonical([id]))
      throw refusal("damaged_state");
    return unlessGone(
      record,
      withOrigins(record, spelt({ ...record, kind, gone, former, cameByBook: byPlace }, doc)),
    );
  });
}

/** Note which answers came from the other phone. @param {Stored} old @param {Stored} next @returns {Stored} */
function withOrigins(old, next) {
  if (next.questions.length === 0) return next;
  const doc = Document.load(old.state);
  const own = new Set(doc.keys().flatMap((key) => doc.values(key).map((one) => markOf(key, one))));
  const marks = next.questions.flatMap(({ options }) => options.flatMap(({ mark }) => mark ?? []));
  return { ...next, came: marks.filter((mark) => !own.has(mark) || old.came?.includes(mark)) };
}
