// A summary of every stored record, kept from one visit to the next. The database's journal says
// which are out of date, so a large archive is not read again.

import release from "#release";
import { isPlayed } from "../../data/record.js";
import { storage, store } from "../../session/device.js";
import { inSlices } from "../../ui/device/slices.js";
import { bareSummaryOf } from "./archive-item.js";

/** @import { Stored } from "../../data/record.js" */
/** @import { Listed, Summary } from "./archive-item.js" */

/** @typedef {{record: Listed, summary: Summary | null, stamp?: number | undefined, problem?: unknown}} Entry A summary with a `stamp` is Python's. */

const CACHE = "shelf";
// Records are read, and entries are stored, so many at a time.
const [READ_AT_ONCE, IN_A_PART] = [50, 200];
// A large cache is written again only after so many changes. Until then the journal names them.
const WORTH_WRITING = 20;

export const shelf = {
  /** @type {Map<string, Entry>} */
  entries: new Map(),
  /** The records that were read and are still needed. @type {Map<string, Stored>} */
  whole: new Map(),
  /** It rises with every change to the entries. */
  version: 0,
  unreadable: 0,
  complete: true,
};
/** The journal's count at which the entries were right. */
let count = -1;
let writtenVersion = 0;
/** @type {Promise<void> | undefined} */
let loading;

async function load() {
  const kept = await storage.values.readCache(CACHE);
  if (kept?.build !== release.build) return;
  /** @param {string} part */
  const take = (part) => {
    for (const entry of JSON.parse(part)) shelf.entries.set(entry.record.id, entry);
  };
  await inSlices(kept.parts, take, () => true);
  count = kept.count;
}

/** @param {Entry} entry */
export function shelve(entry) {
  shelf.entries.set(entry.record.id, entry);
  shelf.version++;
}

/** @param {Stored} stored */
function note(stored) {
  const { state, file, undo, redo: _, questions, gone, ...rest } = stored;
  const old = shelf.entries.get(stored.id)?.record;
  if (old?.revision === stored.revision && old.checksum === stored.checksum) return;
  const isListed = !stored.deleted && isPlayed(stored);
  const record = {
    ...rest,
    questions: questions.map(({ key }) => ({ key })),
    isBinned: Boolean(stored.deleted && state),
    isBlank: !state && !gone,
    isPlayedHere: undo.length > 0,
  };
  shelve({ record, summary: isListed ? bareSummaryOf(stored) : null });
  shelf.whole.delete(stored.id);
}

/** Read these into `whole`. @param {string[]} ids @param {(share: number) => boolean} report False stops it. */
export async function readWhole(ids, report) {
  const found = { unreadable: 0, complete: true };
  for (let at = 0; at < ids.length; at += READ_AT_ONCE) {
    const { records, unreadable, complete } = await store.all(ids.slice(at, at + READ_AT_ONCE));
    if (!report(at / ids.length)) break;
    for (const record of records) {
      note(record);
      shelf.whole.set(record.id, record);
    }
    found.unreadable += unreadable.length;
    found.complete &&= complete;
  }
  return found;
}

/** Read what has changed. @param {(share: number) => boolean} report False stops it. */
export async function catchUp(report) {
  // A cache that cannot be read only makes this visit slower.
  loading ??= load().catch(() => {});
  await loading;
  const now = await store.changes(count);
  const stale = now.ids.filter((id) => now.changed.has(id) || !shelf.entries.has(id));
  const { unreadable, complete } = await readWhole(stale, report);
  if (!report(1)) return;
  Object.assign(shelf, { unreadable, complete: complete && now.complete });
  const present = new Set(now.ids);
  const isGone = (/** @type {string} */ id) =>
    !present.has(id) || (now.changed.has(id) && !shelf.whole.has(id));
  for (const id of [...shelf.entries.keys()].filter(isGone))
    shelf.version += Number(shelf.entries.delete(id));
  if (now.changed.size > 10 * WORTH_WRITING) writtenVersion = Number.NEGATIVE_INFINITY;
  count = shelf.complete ? now.count : -1;
}

export async function writeShelf() {
  const least = shelf.entries.size > IN_A_PART ? WORTH_WRITING : 1;
  if (!shelf.complete || shelf.version - writtenVersion < least) return;
  writtenVersion = shelf.version;
  const entries = [...shelf.entries.values()].filter(({ problem }) => !problem);
  const cache = { build: release.build, count, parts: /** @type {string[]} */ ([]) };
  const starts = entries.flatMap((_, at) => (at % IN_A_PART ? [] : at));
  await inSlices(
    starts,
    (at) => cache.parts.push(JSON.stringify(entries.slice(at, at + IN_A_PART))),
    () => true,
  );
  storage.values.writeCache(CACHE, cache);
}
