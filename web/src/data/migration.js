// Records of storage 1, which held a file, patches to its text, waiting deals and rival copies.
//
// A record is replayed from its oldest undo step. That gives the steps their new form, and tells
// the document which values were replaced, so that an older copy on another phone is no conflict.

import { formats } from "../engine/declared.js";
import { binned, bounded, emptied, newDocument, reverse, withDeal } from "./changes.js";
import { factsOf } from "./match-file.js";
import { merged } from "./merge.js";
import { blankRecord, isReleased } from "./record.js";
import { ALL_RELEASED, addPlain, fileOf, spelt, writeDifference } from "./spelling.js";

/** @import { DealData } from "#bridge" */
/** @import { Kind, Label, Step, Stored } from "./record.js" */

/**
 * @typedef {{label: Label, at: number, cut: number, text: string, deal?: DealData}} Patch
 *
 * @typedef {object} Released
 * @property {1} version
 * @property {string} id
 * @property {number} revision
 * @property {string} file
 * @property {DealData[]} queue
 * @property {Patch[]} undo
 * @property {Patch[]} redo
 * @property {Released[]} [rivals]
 * @property {boolean} [deleted]
 * @property {number} [binned]
 */

/** @param {string} file @returns {Kind} */
const kindOf = (file) =>
  file.startsWith(`{"format":"${formats.tournament}"`) ? "tournament" : "match";

/** @param {string} file @param {Patch} patch */
const patched = (file, { at, cut, text }) => file.slice(0, at) + text + file.slice(at + cut);

/** @param {string} file */
function parsed(file) {
  const data = JSON.parse(file);
  const newest = kindOf(file) === "match" ? formats.matchVersion : formats.tournamentVersion;
  const hasOutline =
    kindOf(file) === "tournament" || (data.format === formats.match && factsOf(file));
  if (!hasOutline || data.version > newest) throw new Error("This release cannot read it");
  return data;
}

/** @param {Released} old @returns {Stored} */
function replayed({ id, file, queue, undo, redo, revision }) {
  const kind = kindOf(file);
  const files = [file];
  for (const patch of [...undo].reverse()) files.unshift(patched(files[0], patch));
  const doc = newDocument(id, kind, revision);
  addPlain(doc, parsed(files[0]));
  /** @type {Step[]} */
  const steps = [];
  /** @param {Label} label @param {(now: string) => unknown} next */
  function take(label, next) {
    const now = fileOf(doc);
    const changes = writeDifference(doc, now, next(now), { isPlain: true });
    // A rename was made in every match, so it is not one match's to undo.
    if (changes.length > 0 && `${label.kind}` !== "rename") steps.push({ label, changes });
  }
  /** @param {DealData} deal */
  function add(deal) {
    const deals = factsOf(fileOf(doc))?.deals ?? [];
    if (!deal.id || !deals.some((one) => one.id === deal.id))
      take({ kind: "add_deal", deal: deals.length + 1 }, (now) => withDeal(now, deal));
  }
  for (const [at, { label }] of undo.entries()) take(label, () => parsed(files[at + 1]));
  for (const deal of queue) add(deal);
  const done = steps.length;
  let ahead = file;
  for (const patch of [...redo].reverse()) {
    if (patch.deal) add(patch.deal);
    else {
      // A patch knows nothing of waiting deals, and the release dropped it once they were scored.
      if (queue.length > 0 || redo.some(({ deal }) => deal)) continue;
      ahead = patched(ahead, patch);
      take(patch.label, () => parsed(ahead));
    }
  }
  const undone = steps
    .splice(done)
    .reverse()
    .map((step) => ({ ...step, changes: reverse(doc, step, true) ?? [] }));
  return spelt(
    { ...blankRecord(id, kind), revision, touched: revision, undo: bounded(steps), redo: undone },
    doc,
  );
}

/** Null if its file is damaged or from a newer release. @param {Released} old @returns {Stored | null} */
export function migrated(old) {
  const { id, revision } = old;
  if (old.deleted && !old.file) return emptied({ id, kind: "match", revision, gone: ALL_RELEASED });
  const [record, ...rivals] = [old, ...(old.rivals ?? [])].map(readable);
  if (!record || rivals.includes(null)) return null;
  const { undo, redo } = record;
  const whole = rivals.reduce((/** @type {Stored} */ all, one) => merged(all, one ?? all), record);
  const own = { ...whole, revision, undo, redo };
  return old.deleted ? { ...binned(own), binned: old.binned ?? 0 } : own;
}

/** Steps that do not fit the file are dropped. @param {Released} old */
function readable(old) {
  for (const copy of isReleased(old) ? [old, { ...old, undo: [], redo: [] }] : []) {
    try {
      return replayed(copy);
    } catch {
      // It stays as it is, and goes into backups as unreadable.
    }
  }
  return null;
}
