// Every stored match and tournament with Python's summary of it, newest first. Nothing here runs
// until a history screen opens. Summaries are a cache, good for one revision and one build.

import { nothing } from "lit-html";
import release from "#release";
import { historyWords as t } from "#words";
import { call, engine, engineReady } from "../../engine/engine.js";
import { tidyBin } from "../../session/bin.js";
import { storage, store } from "../../session/device.js";
import { readGroup } from "../../session/group.js";
import { localMatchesOf, ownMatches } from "../../session/local-matches.js";
import { redraw } from "../../session/redraw.js";
import { inSlices } from "../../ui/device/slices.js";
import { engineNotice, notice } from "../../ui/notices/notice.js";
import { progressBar } from "../../ui/notices/progress.js";
import { afterTakingBack } from "../merging/news.js";
import { itemOf, matchesIn, scored, stampOf } from "./archive-item.js";

/** @import { Person } from "#bridge" */
/** @import { Stored } from "../../data/record.js" */
/** @import { ArchiveItem, Summary } from "./archive-item.js" */

/** @typedef {{summaries: Map<string, {revision: number, summary: Summary}>, people: Person[]}} Cache */

const CACHE = "summaries";

export const summaries = {
  /** Null until storage has been read. It is replaced, never changed. @type {ArchiveItem[] | null} */
  items: null,
  /** Deleted matches that can still be brought back. @type {Stored[]} */
  bin: [],
  /** @type {Person[]} */
  people: [],
  /** Whether the items are up to date, and all are scored. */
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
/** @type {Stored | null} */
let openWhenRead = null;
/** One for each screen that shows the summaries. @type {Set<() => void>} */
const listeners = new Set();

/** @returns {Promise<Cache>} */
async function readCache() {
  const kept = await storage.values.readCache(CACHE);
  const sound = kept?.summaries instanceof Map && Array.isArray(kept.people);
  return sound && kept.build === release.build ? kept : { summaries: new Map(), people: [] };
}

/** @param {Cache} known @param {ArchiveItem} item */
function keep(known, item) {
  const { record, summary } = item;
  if (summary.digest) known.summaries.set(record.id, { revision: stampOf(item), summary });
}

/** @param {ArchiveItem[]} items */
function writeCache(items) {
  cache = { summaries: new Map(), people: summaries.people };
  for (const item of items) keep(cache, item);
  unsaved = false;
  storage.values.writeCache(CACHE, { ...cache, build: release.build });
}

/** @param {ArchiveItem[]} items */
function newestFirst(items) {
  const time = (/** @type {ArchiveItem} */ { date }) => date?.getTime() ?? Number.MIN_SAFE_INTEGER;
  return [...items].sort(
    (one, other) =>
      time(other) - time(one) ||
      other.record.order - one.record.order ||
      (one.record.id < other.record.id ? 1 : -1),
  );
}

/** @param {ArchiveItem[]} items @returns {Person[]} */
function peopleIn(items) {
  const spellings = new Map();
  for (const { key, name } of matchesIn(items).flatMap((item) => item.summary.people)) {
    if (key !== undefined) spellings.set(name, (spellings.get(name) ?? 0) + 1);
  }
  const people = call("people.behind", { spellings: [...spellings] });
  return people.sort((one, other) => one.name.localeCompare(other.name));
}

/** Read storage again. It resolves with the records as they are stored; scoring goes on after. */
export async function refresh() {
  const mine = ++run;
  summaries.settled = false;
  openWhenRead = store.record;
  const [{ matches, tournaments, records: all, unreadable, complete }, known] = await Promise.all([
    store.all(),
    cache ?? readCache(),
    readGroup(),
  ]);
  const counting = new Set([...ownMatches(matches, tournaments), ...tournaments]);
  const records = [...counting, ...matches.filter((one) => one.doubleOf && !counting.has(one))];
  if (mine !== run) return records;
  cache = known;
  const items = newestFirst(
    records.map((record) => {
      const [kept, local] = [known.summaries.get(record.id), localMatchesOf(record, matches)];
      const isFresh = kept?.revision === stampOf({ record, local });
      return {
        ...itemOf(record, local, isFresh ? kept.summary : undefined),
        isDouble: !counting.has(record),
      };
    }),
  );
  Object.assign(summaries, {
    items,
    bin: tidyBin(store, all, Date.now()),
    people: known.people,
    unreadable: unreadable.length,
    complete,
  });
  settle(items, known, () => mine === run);
  return records;
}

/** @param {ArchiveItem[]} items @param {Cache} known @param {() => boolean} wanted */
async function settle(items, known, wanted) {
  const stale = items.flatMap((item, index) => (item.summary.digest ? [] : index));
  if (unsaved || stale.length > 0 || items.length !== known.summaries.size) {
    if (engine.phase !== "ready") {
      redraw();
      await engineReady;
    }
    /** @param {number} index */
    const score = (index) => {
      items[index] = { ...items[index], ...scored(items[index].record, items[index].local) };
      unsaved = true;
      // Kept at once, so that a refresh in between does not start from nothing.
      keep(known, items[index]);
    };
    await inSlices(stale, score, (progress) => {
      if (wanted()) Object.assign(summaries, { progress, items: [...items] });
      return wanted();
    });
    if (!wanted()) return;
    Object.assign(summaries, { items: newestFirst(items), people: peopleIn(items) });
    writeCache(items);
  }
  Object.assign(summaries, { settled: true, progress: null });
  for (const listener of listeners) listener();
  redraw();
}

/** For a screen: keep the summaries fresh while it is open. @param {() => void} settled Called each time that all are scored. */
export const following = (settled) => ({
  enter() {
    listeners.add(settled);
    refresh();
  },
  leave: () => listeners.delete(settled),
});

// Another tab or a waiting deal may change the open match.
store.watch(() => listeners.size > 0 && store.record !== openWhenRead && refresh());
afterTakingBack.add(() => listeners.size > 0 && refresh());
// Other tabs send no signal when they change a match that is not the open one.
addEventListener("focus", () => listeners.size > 0 && refresh());

/** The years that have a match, latest first. @param {ArchiveItem[]} items */
export const yearsOf = (items) => [
  ...new Set(items.flatMap(({ date }) => date?.getFullYear() ?? [])),
];

/** @param {ArchiveItem} item @param {string} key */
export const playedBy = (item, key) => item.summary.people.some((one) => one.key === key);

export const scoring = () =>
  summaries.items && engine.phase !== "ready"
    ? engineNotice(true)
    : progressBar(t.addingUp, summaries.progress, "quiet");

export function missingMatches() {
  const count =
    summaries.unreadable + (summaries.items ?? []).filter((item) => item.problem).length;
  const text = summaries.complete ? count > 0 && t.unreadableCount(count) : t.incomplete;
  return text ? notice("problem", text) : nothing;
}
