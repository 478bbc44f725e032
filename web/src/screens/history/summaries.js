// Every stored match with Python's summary of it, newest first. Nothing here runs until a history
// screen opens. Summaries are a cache, good for one revision of a match and one build.

import release from "../../../generated/release.json";
import { call, engine, engineReady } from "../../engine/engine.js";
import { allMatches } from "../../state/library.js";
import { redraw } from "../../state/redraw.js";
import { table } from "../../state/store.js";
import { readStored, write } from "../../storage/database.js";
import { inSlices } from "../../ui/slices.js";

/** @import { MatchRecord } from "../../storage/record.js" */

/**
 * @typedef {{key?: string, name: string, total?: number, rank?: number | null}} Showing
 * @typedef {object} Summary Until Python has scored the match, it lacks `over` and `digest`.
 * @property {string | null} started
 * @property {number} deals
 * @property {string | null} note
 * @property {Showing[]} people
 * @property {boolean} [over]
 * @property {unknown} [digest] What Python needs back for the statistics.
 *
 * @typedef {{record: MatchRecord, summary: Summary, date: Date | null, problem?: unknown}} Entry
 * @typedef {{key: string, name: string, matches: number}} Person
 * @typedef {{summaries: Map<string, {revision: number, summary: Summary}>, people: Person[]}} Cache
 */

const CACHE = "summaries";

export const shelf = {
  /** Null until storage has been read. It is replaced, never changed. @type {Entry[] | null} */
  entries: null,
  /** @type {Person[]} */
  people: [],
  /** Whether the entries are up to date, and all are scored. */
  settled: false,
  /** The share that is scored, while Python works through many. @type {number | null} */
  progress: null,
  unreadable: 0,
  complete: true,
};

/** @type {Cache | null} */
let cache = null;
// Summaries were added since the cache was last written.
let unsaved = false;
let run = 0;
/** @type {MatchRecord | null} */
let openWhenRead = null;

/** @returns {Promise<Cache>} */
async function readCache() {
  const kept = await readStored("values", CACHE).catch(() => null);
  const sound = kept?.summaries instanceof Map && Array.isArray(kept.people);
  return sound && kept.build === release.build ? kept : { summaries: new Map(), people: [] };
}

/** @param {Entry[]} entries */
function writeCache(entries) {
  const summaries = new Map();
  for (const { record, summary } of entries) {
    if (summary.digest) summaries.set(record.id, { revision: record.revision, summary });
  }
  cache = { summaries, people: shelf.people };
  unsaved = false;
  const kept = { ...cache, build: release.build };
  // Without the cache, the next visit only takes longer.
  write((writing) => writing.objectStore("values").put(kept, CACHE)).catch(() => {});
}

/** What the file says without any scoring. @param {string} file @returns {Summary} */
function bareSummary(file) {
  try {
    const { created, note, players, deals } = JSON.parse(file);
    const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : null);
    const people = players.map((/** @type {any} */ one) => ({ name: text(one.name) ?? "" }));
    return { started: text(created), note: text(note), deals: deals.length ?? 0, people };
  } catch {
    return { started: null, note: null, deals: 0, people: [] };
  }
}

/** @param {MatchRecord} record @param {Summary} summary @returns {Entry} */
function entryOf(record, summary) {
  const date = new Date(summary.started ?? Number.NaN);
  return { record, summary, date: Number.isNaN(date.getTime()) ? null : date };
}

/** @param {Entry} entry @returns {Entry} */
function scored(entry) {
  try {
    return entryOf(entry.record, call("history.summary", { file: entry.record.file }));
  } catch (problem) {
    // One damaged match harms no other, but a Python that has crashed is not the match's fault.
    if (engine.phase !== "ready") throw problem;
    return { ...entry, problem };
  }
}

/** @param {Entry[]} entries */
function newestFirst(entries) {
  const time = (/** @type {Entry} */ { date }) => date?.getTime() ?? Number.MIN_SAFE_INTEGER;
  return [...entries].sort(
    (one, other) => time(other) - time(one) || other.record.revision - one.record.revision,
  );
}

/** @param {Entry[]} entries @returns {Person[]} */
function peopleIn(entries) {
  const spellings = new Map();
  for (const { key, name } of entries.flatMap((entry) => entry.summary.people)) {
    if (key !== undefined) spellings.set(name, (spellings.get(name) ?? 0) + 1);
  }
  /** @type {Person[]} */
  const people = call("history.people", { spellings: [...spellings] });
  return people.sort((one, other) => one.name.localeCompare(other.name));
}

/** Read storage again. It resolves with the matches as they are stored; scoring goes on after. */
export async function refresh() {
  const mine = ++run;
  shelf.settled = false;
  openWhenRead = table.record;
  const [{ matches, unreadable, complete }, known] = await Promise.all([
    allMatches(),
    cache ?? readCache(),
  ]);
  if (mine !== run) return matches;
  cache = known;
  const entries = newestFirst(
    matches.map((record) => {
      const kept = known.summaries.get(record.id);
      const fits = kept?.revision === record.revision;
      return entryOf(record, fits ? kept.summary : bareSummary(record.file));
    }),
  );
  Object.assign(shelf, { entries, people: known.people, unreadable: unreadable.length, complete });
  settle(entries, known, () => mine === run);
  return matches;
}

/** @param {Entry[]} entries @param {Cache} known @param {() => boolean} wanted */
async function settle(entries, known, wanted) {
  const stale = entries.flatMap((entry, index) => (entry.summary.digest ? [] : index));
  if (unsaved || stale.length > 0 || entries.length !== known.summaries.size) {
    if (engine.phase !== "ready") {
      redraw();
      await engineReady;
    }
    /** @param {number} index */
    const score = (index) => {
      const entry = scored(entries[index]);
      const { record, summary } = entry;
      entries[index] = entry;
      unsaved = true;
      // Kept at once, so that a refresh in between does not start from nothing.
      if (summary.digest) known.summaries.set(record.id, { revision: record.revision, summary });
    };
    await inSlices(stale, score, (progress) => {
      if (wanted()) Object.assign(shelf, { progress, entries: [...entries] });
      return wanted();
    });
    if (!wanted()) return;
    Object.assign(shelf, { entries: newestFirst(entries), people: peopleIn(entries) });
    writeCache(entries);
  }
  Object.assign(shelf, { settled: true, progress: null });
  redraw();
}

/** For a screen's `drawn`: follow the open match, which another tab or a waiting deal may change. */
export function follow() {
  if (table.record !== openWhenRead) refresh();
}

// Other tabs send no signal when they change a match that is not the open one.
addEventListener("focus", () => {
  if (document.querySelector(".screen.history")) refresh();
});

/** The years that have a match, latest first. @param {Entry[]} entries */
export const yearsOf = (entries) => [
  ...new Set(entries.flatMap(({ date }) => date?.getFullYear() ?? [])),
];

/** @param {Entry} entry @param {string} key */
export const playedBy = (entry, key) => entry.summary.people.some((one) => one.key === key);
