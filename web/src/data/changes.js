// What this device does to a record. Each function returns a new record, and stores nothing.

import { refusal } from "../engine/refusal.js";
import { canonical, digestOf } from "./digest.js";
import { Document } from "./document.js";
import { keyOf } from "./facts/facts.js";
import { factsOf } from "./match-file.js";
import { blankRecord, checksumOf, FIRST_GROUP, isPlayed } from "./record.js";
import {
  addPlain,
  goneOf,
  keptDespite,
  marksIn,
  marksOf,
  spelt,
  write,
  writeDifference,
} from "./spelling.js";

/** @import { DealData } from "#bridge" */
/** @import { Kind, Label, Option, Step, Stored } from "./record.js" */

const MOST_STEPS = 100;
const MOST_CHARACTERS = 200_000;

/** @param {string} id @param {Kind} kind @param {number} order */
export function newDocument(id, kind, order) {
  const doc = Document.load("");
  // Each phone has an id of its own for a group, so that is no fact.
  const facts = isPlayed({ kind }) ? { kind, id, order } : { kind };
  for (const [key, value] of Object.entries(facts)) doc.add(key, value);
  return doc;
}

/** One that begins on this device. @param {string} id @param {Kind} kind @param {string} file @param {number} now */
export function created(id, kind, file, now, group = FIRST_GROUP) {
  const doc = newDocument(id, kind, now);
  addPlain(doc, JSON.parse(file), { isOnlyCopy: true });
  if (group !== FIRST_GROUP) doc.write(keyOf("in", group), [true]);
  return spelt(blankRecord(id, kind), doc);
}

/** The last step is kept whatever its size. @param {Step[]} steps */
export function bounded(steps) {
  let room = MOST_CHARACTERS;
  const tooOld = steps.findLastIndex((step, at) => {
    room -= JSON.stringify(step).length;
    return at < steps.length - 1 && (room < 0 || at < steps.length - MOST_STEPS);
  });
  return steps.slice(tooOld + 1);
}

/** @param {Document} doc @param {Stored} record */
function keep(doc, { gone }) {
  const [key, value] = keptDespite(gone ?? "");
  if (gone && !doc.values(key).includes(value)) doc.write(key, [value]);
}

/**
 * @param {Stored} record
 * @param {Label | null} label Null makes it no step to undo.
 * @param {(doc: Document) => Step["changes"]} change
 * @param {string} [file]
 */
function changed(record, label, change, file) {
  const doc = Document.load(record.state);
  const { size } = doc;
  const changes = change(doc);
  // Playing on in a match that another phone has deleted says that it is to stay.
  if (label && !record.deleted) keep(doc, record);
  if (doc.size === size) return record;
  const steps = label &&
    changes.length > 0 && { undo: bounded([...record.undo, { label, changes }]), redo: [] };
  return spelt({ ...record, ...steps }, doc, file);
}

/**
 * Store the facts in which a new file differs from the old.
 * @param {Stored} record @param {string} file @param {Label | null} label
 * @param {{from?: string | null | undefined, only?: (key: string) => boolean, follows?: string[] | undefined}} [how] `from` is the file that it was made from.
 */
export const edited = (record, file, label, { from, ...how } = {}) =>
  changed(record, label, (doc) => writeDifference(doc, from ?? record.file, JSON.parse(file), how));

/**
 * A group or the saved sets with these parts changed, whether or not they have a record yet.
 * @param {string} id @param {Kind} kind @param {Stored | null | undefined} record @param {object} changes
 * @param {object} from The parts as they were when the changes were made.
 */
export function withContent(id, kind, record, changes, from = {}) {
  const own = record?.state ? record : created(id, kind, "{}", 0);
  const old = { ...JSON.parse(own.file), ...from };
  return edited(own, JSON.stringify({ ...old, ...changes }), null, { from: JSON.stringify(old) });
}

/** Like `edited`, for an edit that Python has made to the very file of the record. @param {Stored} record @param {string} file @param {Label} label */
export const editedExactly = (record, file, label) =>
  changed(record, label, (doc) => writeDifference(doc, record.file, JSON.parse(file)), file);

/** Whether a match that came from a file was edited on any phone, other than by a new name. @param {Stored} record */
export const isCorrected = ({ state, undo, redo, questions }) =>
  undo.length + redo.length + questions.length > 0 ||
  !Document.load(state).isAllPlain((key) =>
    /^(deal\/|rule\/|created|note|finished|player\/.*\/start)/.test(key),
  );

/** A match as a spreadsheet has it now. It stays plain data, and a name that was given up stays so. @param {Stored} record @param {string} file */
export const overwritten = (record, file) =>
  changed(record, null, (doc) => {
    const data = JSON.parse(file);
    const names = new Map(
      factsOf(file)?.players.map(({ id, name }) => [`${keyOf("player", id)}/name`, name]),
    );
    const only = (/** @type {string} */ key) =>
      !names.has(key) || !doc.hasHeld(key, names.get(key));
    return writeDifference(doc, record.file, data, { isPlain: true, only });
  });

/**
 * After a spreadsheet was merged in, take its word on every fact that no phone has edited.
 * @param {Stored} before @param {Stored} record
 */
export const withBooksWord = (before, record) =>
  changed(record, null, (doc) => {
    const steps = [...before.undo, ...before.redo].flatMap(({ changes }) => changes);
    const edited = new Set([
      ...steps.map(([key]) => key),
      ...before.questions.map(({ key }) => key),
    ]);
    const writes = record.questions
      .filter(({ key }) => !edited.has(key) && doc.values(key).length > 1)
      .filter(({ key }) => doc.isAllPlain((one) => one === key))
      .flatMap(
        ({ options }) => options.find(({ mark = "" }) => record.came?.includes(mark))?.writes ?? [],
      );
    return write(doc, new Map(writes.map(([key, value]) => [key, [value]])), undefined, true);
  });

/** The file with one more deal, for when Python cannot add it. @param {string} file @param {DealData} deal */
export function withDeal(file, deal) {
  const { next_dealer: chosen, ...data } = JSON.parse(file);
  const dealer = factsOf(file)?.players.find(
    ({ id, leftAfter }) => id === chosen && leftAfter === null,
  )?.id;
  return { ...data, deals: [...data.deals, { ...deal, dealer: deal.dealer ?? dealer }] };
}

/** Add a deal before Python has started. @param {Stored} record @param {DealData} deal @param {Label} label @param {boolean} isBehind Whether its view lacks deals already. @param {string[]} [follows] @returns {Stored} */
export function dealAdded(record, deal, label, isBehind, follows) {
  const next = edited(record, JSON.stringify(withDeal(record.file, deal)), label, { follows });
  if (follows) return next;
  const since = (isBehind && record.since) || digestOf(record.file);
  const last = next.undo.length - 1;
  return {
    ...next,
    since,
    undo: next.undo.map((step, at) => (at === last ? { ...step, since } : step)),
  };
}

/** @param {Stored} record @param {Option["writes"]} writes @param {Label | null} [label] */
export const answered = (record, writes, label = { kind: "answer" }) =>
  changed(record, label, (doc) =>
    write(doc, new Map(writes.map(([key, value]) => [key, [value]]))),
  );

/** In this group, and in no other that is `known`. Groups that only other phones have keep it. @param {Stored} record @param {string} group @param {{id: string}[]} known */
export function movedTo(record, group, known) {
  const isIn = (/** @type {string} */ id) => Boolean(record.groups?.includes(id));
  const wrong = known.filter(({ id }) => id !== FIRST_GROUP && isIn(id) !== (id === group));
  /** @type {Option["writes"]} */
  const writes = wrong.map(({ id }) => [keyOf("in", id), id === group || null]);
  return writes.length > 0 ? answered(record, writes, null) : record;
}

/** Write a step's earlier values back. Null if another phone has replaced what it wrote. @param {Document} doc @param {Step} step @param {boolean} [isPlain] */
export function reverse(doc, { changes }, isPlain = false) {
  const writes = new Map();
  for (const [key, before, after] of changes) {
    const [now, own] = [doc.values(key), after.map(canonical)];
    const others = now.filter((value) => !own.includes(canonical(value)));
    if (others.length === now.length) return null;
    writes.set(key, before.length + others.length > 0 ? [...before, ...others] : [null]);
  }
  return write(doc, writes, undefined, isPlain);
}

/**
 * Undo or redo this device's last step, as a new change. A step that is `outdated` is only dropped.
 * @param {Stored} record @param {"undo" | "redo"} way @param {Step | undefined} seen The step that was on offer.
 * @returns {{record: Stored, label?: Label, outdated?: boolean}}
 */
export function stepped(record, way, seen) {
  const step = record[way].at(-1);
  if (canonical(step) !== canonical(seen)) throw refusal("match_changed");
  if (!step) return { record };
  const { label, since } = step;
  const rest = { ...record, [way]: record[way].slice(0, -1) };
  const doc = Document.load(record.state);
  const changes = reverse(doc, step);
  if (!changes) return { record: rest, label, outdated: true };
  keep(doc, record);
  const back = way === "undo" ? "redo" : "undo";
  const next = spelt({ ...rest, [back]: [...record[back], { ...step, changes }] }, doc);
  return { label, record: since === record.since ? { ...next, since } : next };
}

/** In the bin. Only the marks of what it holds travel to other phones. @param {Stored} record */
export function binned(record) {
  const doc = Document.load(record.state);
  const gone = goneOf([...marksIn(record.gone), ...marksOf(doc)]);
  return spelt({ ...record, gone }, doc);
}

/** @param {Stored} record */
export function restored(record) {
  if (!record.state) throw refusal("match_closed");
  const doc = Document.load(record.state);
  keep(doc, record);
  return spelt(record, doc);
}

/** All that stays of one that is deleted for good. @param {Pick<Stored, "id" | "kind" | "gone" | "groups" | "revision">} record @returns {Stored} */
export function emptied({ id, kind, gone, groups, revision }) {
  const next = { ...blankRecord(id, kind), gone, groups, revision };
  return { ...next, checksum: checksumOf(next) };
}
