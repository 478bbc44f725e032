// The matches and tournaments with Python's summary of each, newest first.

import { nothing } from "lit-html";
import { historyWords as t } from "#words";
import { isTournament } from "../../data/record.js";
import { call, engine, engineReady } from "../../engine/engine.js";
import { tidyBin } from "../../session/bin.js";
import { currentGroup, isInGroup, knownGroups } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { readGroups } from "../../session/groups.js";
import { localMatchesOf, ownMatches } from "../../session/local-matches.js";
import { redraw } from "../../session/redraw.js";
import { inSlices } from "../../ui/device/slices.js";
import { engineNotice, notice } from "../../ui/notices/notice.js";
import { progressBar } from "../../ui/notices/progress.js";
import { afterTakingBack } from "../merging/news.js";
import { matchesIn, scored } from "./archive-item.js";
import { catchUp, readWhole, shelf, shelve, writeShelf } from "./shelf.js";

/** @import { Person } from "#bridge" */
/** @import { Stored } from "../../data/record.js" */
/** @import { ArchiveItem } from "./archive-item.js" */

/** The current group's part, as it was last picked out. @type {{all: ArchiveItem[], key: string, items: ArchiveItem[], people?: Person[]} | null} */
let picked = null;

export const summaries = {
  /** Those of every group; null until storage has been read. It is replaced, never changed. @type {ArchiveItem[] | null} */
  all: null,
  /** Deleted matches that can still be brought back. @type {Stored[]} */
  binned: [],
  /** Whether the items are up to date, and all are scored. */
  settled: false,
  /** The share that is done, while many are read or scored. @type {number | null} */
  progress: null,

  /** Those of the current group. */
  get items() {
    const [{ all }, key] = [
      this,
      [currentGroup(), ...knownGroups.value].map(({ id }) => id).join(),
    ];
    if (all && (picked?.all !== all || picked.key !== key))
      picked = { all, key, items: all.filter(({ record }) => isInGroup(record)) };
    return picked?.items ?? null;
  },

  /** Those of the current group. */
  get bin() {
    return this.binned.filter(isInGroup);
  },

  /** Everybody in them, once Python is up. */
  get people() {
    const { items } = this;
    if (picked && items && engine.phase === "ready") picked.people ??= peopleIn(items);
    return picked?.people ?? [];
  },
};

// With fewer than this to read, no progress bar is drawn for it.
const MANY = 200;
let [run, listedVersion] = [0, -1];
/** @type {Promise<void>} */
let latest = Promise.resolve();
/** @type {Stored | null} */
let openWhenRead = null;
/** One for each screen that shows the summaries. @type {Set<() => void>} */
const listeners = new Set();
/** Called each time that all are scored, whoever asked for that. @type {Set<() => void>} */
export const whenSettled = new Set();

/** @param {ArchiveItem[]} items @returns {Person[]} */
export function peopleIn(items) {
  const spellings = new Map();
  for (const { summary } of matchesIn(items)) {
    for (const { key, name } of summary.people)
      if (key !== undefined) spellings.set(name, (spellings.get(name) ?? 0) + 1);
  }
  const people = call("people.behind", { spellings: [...spellings] });
  return people.sort((one, other) => one.name.localeCompare(other.name));
}

/** The later first, and a missing one last. @param {string | null | undefined} one @param {string | null | undefined} other */
export const later = (one, other) =>
  Number((other ?? "") > (one ?? "")) - Number((other ?? "") < (one ?? ""));

function list() {
  if (listedVersion === shelf.version && summaries.all) return summaries.all;
  listedVersion = shelf.version;
  const entries = [...shelf.entries.values()];
  const present = entries.flatMap(({ record, summary }) => (summary ? record : []));
  const [matches, tournaments] = [
    present.filter((one) => !isTournament(one)),
    present.filter(isTournament),
  ];
  const counting = new Set([...ownMatches(matches, tournaments), ...tournaments]);
  const items = entries.flatMap(({ record, summary, stamp, problem }) => {
    if (!summary || !(counting.has(record) || record.doubleOf)) return [];
    const local = localMatchesOf(record, matches);
    const due = local.reduce((sum, { revision }) => sum + revision, record.revision);
    return {
      record,
      local,
      summary,
      problem,
      isDouble: !counting.has(record),
      due: due === stamp ? null : due,
    };
  });
  summaries.all = items.sort(
    (one, other) =>
      later(one.summary.day, other.summary.day) ||
      later(one.summary.started, other.summary.started) ||
      other.record.order - one.record.order ||
      later(one.record.id, other.record.id),
  );
  return summaries.all;
}

/** Read storage again. It resolves once the records are listed; scoring goes on after. */
export async function refresh() {
  const mine = ++run;
  const isWanted = () => mine === run;
  summaries.settled = false;
  openWhenRead = store.record;
  /** @param {number} share */
  function report(share) {
    if (isWanted() && shelf.whole.size > MANY) {
      summaries.progress = share / 2;
      redraw();
    }
    return isWanted();
  }
  const reading = Promise.all([catchUp(report), readGroups()]).then(async () => {
    const ids = [...shelf.entries].flatMap(([id, { record }]) => (record.isBinned ? id : []));
    await readWhole(
      ids.filter((id) => !shelf.whole.has(id)),
      isWanted,
    );
    if (!isWanted()) return;
    summaries.binned = tidyBin(
      store,
      ids.flatMap((id) => shelf.whole.get(id) ?? []),
      Date.now(),
    );
    list();
  });
  latest = reading.then(() => (isWanted() ? settle(isWanted) : undefined));
  await reading;
}

/** Resolves with the items of every group, once they are up to date and scored. */
export async function settled() {
  refresh();
  for (let awaited; awaited !== latest; await awaited) awaited = latest;
  return summaries.all ?? [];
}

/** @param {() => boolean} isWanted */
async function settle(isWanted) {
  const stale = list().filter(({ due }) => due !== null);
  if (stale.length > 0) {
    if (engine.phase !== "ready") redraw();
    await engineReady;
    const needed = stale.flatMap(({ record, local }) => [record, ...local].map(({ id }) => id));
    await readWhole(
      needed.filter((id) => !shelf.whole.has(id)),
      isWanted,
    );
    if (!isWanted()) return;
    /** @param {ArchiveItem} item */
    function score({ record, local, due }) {
      const [own, entry] = [shelf.whole.get(record.id), shelf.entries.get(record.id)];
      const tables = local.flatMap(({ id }) => shelf.whole.get(id) ?? []);
      if (own && entry)
        shelve({ record: entry.record, ...scored(own, tables), stamp: due ?? undefined });
    }
    const from = summaries.progress === null ? 0 : 0.5;
    await inSlices(stale, score, (share) => {
      if (isWanted()) summaries.progress = from + share * (1 - from);
      return isWanted();
    });
    if (!isWanted()) return;
    list();
  }
  for (const [id, { deleted }] of shelf.whole) if (!deleted) shelf.whole.delete(id);
  Object.assign(summaries, { settled: true, progress: null });
  for (const listener of [...listeners, ...whenSettled]) listener();
  redraw();
  writeShelf();
}

/** For a screen: keep the summaries fresh while it is open. @param {() => void} [scoredAll] */
export function following(scoredAll) {
  const listener = () => scoredAll?.();
  return {
    enter() {
      listeners.add(listener);
      refresh();
    },
    leave: () => listeners.delete(listener),
  };
}

// Another tab or a waiting deal may change the open match.
store.watch(() => listeners.size > 0 && store.record !== openWhenRead && refresh());
afterTakingBack.add(() => summaries.all && refresh());
// Other tabs send no signal when they change a match that is not the open one.
addEventListener("focus", () => summaries.all && refresh());

/** The years that have a match, latest first. @param {ArchiveItem[]} items */
export const yearsOf = (items) => [
  ...new Set(items.flatMap(({ summary }) => summary.day?.slice(0, 4) ?? [])),
];

/** @param {ArchiveItem} item @param {string} key */
export const playedBy = (item, key) => item.summary.people.some((one) => one.key === key);

export const scoring = () =>
  summaries.all && engine.phase !== "ready"
    ? engineNotice(true)
    : progressBar(t.addingUp, summaries.progress, "quiet");

export function missingMatches() {
  const count = shelf.unreadable + (summaries.items ?? []).filter((item) => item.problem).length;
  const text = shelf.complete ? count > 0 && t.unreadableCount(count) : t.incomplete;
  return text ? notice("problem", text) : nothing;
}
