// The open match: loaded at start, kept in step with the disk and other tabs, changed in turn.

import { call, engine, Refusal } from "../engine/engine.js";
import { database } from "../storage/database.js";
import { leaveUntouched } from "../storage/local.js";
import {
  mirror,
  OPEN,
  park,
  readMirrored,
  readOpen,
  setOpenAside,
  unpark,
  writeOpen,
} from "../storage/open-match.js";
import { revisionAfter } from "../storage/record.js";
import { redraw } from "./redraw.js";
import { refusal } from "./refusal.js";
import { cachedView, cacheView, factsOf, isNewerFile } from "./view.js";

/** @import { MatchRecord } from "../storage/record.js" */
/** @import { View } from "./view.js" */
/** @typedef {{record: MatchRecord, view: View | null}} Scored */

/** The view is null while Python has not yet scored this revision. */
export const table = {
  record: /** @type {MatchRecord | null} */ (null),
  view: /** @type {View | null} */ (null),
};

// The highest revision seen, of any match: the open match is the one that was touched last.
let latest = 0;
/** Files that turned out to be unreadable, so as not to open them again. @type {Set<string>} */
const unreadable = new Set();
/** @type {Promise<unknown>} */
let line = Promise.resolve();

/**
 * Run work on the stored matches after all that was asked for earlier.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export function inTurn(work) {
  const done = line.then(work);
  line = done.catch(() => {}).then(redraw);
  return done;
}

/** A fresh view, if Python is there to make one. @param {string} file @returns {View | null} */
export const scoreNow = (file) => (engine.phase === "ready" ? call("game.view", { file }) : null);

/** Show a stored record, unless it cannot be read. @param {MatchRecord} record */
function adopt(record) {
  latest = Math.max(latest, record.revision);
  let view = null;
  try {
    if (!record.deleted) view = scoreNow(record.file) ?? cachedView(record);
    if (!record.deleted && !view && !factsOf(record.file)) {
      throw refusal(isNewerFile(record.file) ? "newer_version" : "not_a_match");
    }
    Object.assign(table, { record: record.deleted ? null : record, view });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    unreadable.add(record.file);
    if (error.code === "newer_version") leaveUntouched(OPEN);
    else setOpenAside();
    Object.assign(table, { record: null, view: null });
  }
  redraw();
}

/** Show a record, and keep its view for the next start. @param {MatchRecord} record */
function adoptAndCache(record) {
  adopt(record);
  if (table.record) cacheView(record, table.view);
}

/** Take over what localStorage holds, if that is later. Returns whether it was. */
export function catchUp() {
  const stored = readOpen();
  if (!stored || stored.revision <= latest) return false;
  if (database.failed && table.record && table.record.id !== stored.id) park(table.record);
  adopt(stored);
  return true;
}

/** Make a record the open one, here and in localStorage. @param {MatchRecord} record */
export function takeOver(record) {
  const next = { ...record, revision: revisionAfter(Math.max(latest, record.revision)) };
  writeOpen(next);
  adoptAndCache(next);
  return next;
}

/** Bring localStorage and the database together; after a crash, either may be ahead. */
export async function reconcile() {
  await unpark();
  const here = table.record;
  const [own, open] = await Promise.all([here && readMirrored(here.id), readMirrored()]);
  if (here && here.revision > (own?.revision ?? 0)) {
    await mirror(here, here.revision);
    if (database.failed && open && open.revision > here.revision) park(here);
  }
  if (catchUp()) return;
  const floor = here?.revision ?? (unreadable.size > 0 ? 0 : latest);
  const [later] = [own, open]
    .flatMap((record) => (record && record.revision > floor ? record : []))
    .filter((record) => !unreadable.has(record.file))
    .sort((one, other) => other.revision - one.revision);
  if (!later) return;
  writeOpen(later);
  adoptAndCache(later);
}

/** Score the open match with a Python that has just started. */
export async function scoreOpenMatch() {
  const { record } = table;
  if (!record) return;
  adoptAndCache(record);
  if (!table.record) await reconcile();
}

/**
 * Change the open match, or replace it with another. Call it in turn. The change is on screen and
 * in localStorage when `shown` is called, and safe from a crash when the promise resolves.
 * @param {(open: MatchRecord | null) => Scored} change May be called again, on another tab's work.
 * @param {() => void} [shown]
 */
export async function commit(change, shown) {
  for (let first = true; ; first = false) {
    catchUp();
    const before = table.record;
    const changed = change(before);
    if (changed.record === before) return first ? shown?.() : undefined;
    const base = changed.record.revision;
    const record = { ...changed.record, revision: revisionAfter(Math.max(latest, base)) };
    if (before && before.id !== record.id && database.failed) park(before);
    latest = record.revision;
    Object.assign(table, { record, view: changed.view });
    writeOpen(record);
    if (first) shown?.();
    redraw();
    const later = await mirror(record, base);
    // Only the next start needs this, so it waits until the change is on screen.
    if (!later) return cacheView(record, changed.view);
    takeOver(later);
  }
}
