// All the matches on this device.

import { Refusal } from "../engine/engine.js";
import { database, readAllMatches, replaceable, write } from "../storage/database.js";
import { parked, readMirrored, unpark } from "../storage/open-match.js";
import { isRecord, newRecord, revisionAfter } from "../storage/record.js";
import { scoreQueued } from "./commands.js";
import { refusal } from "./refusal.js";
import { catchUp, commit, inTurn, scoreNow, table, takeOver } from "./store.js";
import { withFile } from "./undo.js";

/** @import { DealData, Label, MatchRecord } from "../storage/record.js" */

// Restoring years of matches takes a slow phone a while.
const BULK_PATIENCE_MS = 60_000;

/** The latest copy of each match, deleted ones included. @param {MatchRecord[]} stored */
function latestCopies(stored) {
  const copies = [...stored, ...parked(), ...(table.record ? [table.record] : [])];
  copies.sort((one, other) => one.revision - other.revision);
  return new Map(copies.map((record) => [record.id, record]));
}

/**
 * Every match, in no order; it needs neither Python nor a working database. `unreadable` holds
 * stored values that are damaged or from a newer release. `complete` is false if the database
 * could not be read.
 */
export function allMatches() {
  return inTurn(async () => {
    const stored = await readAllMatches().catch(() => null);
    const latest = latestCopies(stored?.filter(isRecord) ?? []);
    return {
      matches: [...latest.values()].filter((record) => !record.deleted),
      unreadable: stored?.filter((value) => !isRecord(value)) ?? [],
      complete: stored !== null,
    };
  });
}

/** @param {string} id */
async function storedCopy(id) {
  const mirrored = await readMirrored(id);
  return latestCopies(mirrored ? [mirrored] : []).get(id);
}

/** Make a stored match the open one. @param {string} id */
export function openMatch(id) {
  return inTurn(async () => {
    const stored = await storedCopy(id);
    await commit((open) => {
      const record = open?.id === id ? open : stored;
      if (!record || record.deleted) throw refusal("match_closed");
      return { record, view: scoreNow(record.file) };
    });
    await scoreQueued();
  });
}

/**
 * Store a file under an id and open it, in memory if storage fails. A copy that is already here is
 * replaced, as a step that can be undone.
 * @param {string} id
 * @param {string} file
 */
export function openFile(id, file) {
  return inTurn(async () => {
    const stored = await storedCopy(id);
    await commit((open) => ({
      record: replaced(open?.id === id ? open : stored, { id, file }, { kind: "replace_match" }),
      view: scoreNow(file),
    }));
    await scoreQueued();
  });
}

/**
 * @typedef {object} Put
 * @property {string} id
 * @property {string} file
 * @property {DealData[]} [queue] Deals that wait to be scored, added to any that wait here.
 * @property {number} [revision] If given, the write fails when the stored match has moved on.
 */

/** @param {MatchRecord | null | undefined} old @param {Put} put @param {Label} label @returns {MatchRecord} */
function replaced(old, { id, file, queue = [] }, label) {
  const fresh = { ...newRecord(id, file), revision: old?.revision ?? 0 };
  const record = old && !old.deleted ? withFile(old, file, label) : fresh;
  const added = queue.filter((deal) => !record.queue.some((one) => one.id === deal.id));
  return { ...record, queue: [...record.queue, ...added] };
}

/**
 * Rewrite stored matches in one transaction, and follow if the open one is among them.
 * @param {{id: string, next: (old: MatchRecord | null) => MatchRecord}[]} changes
 */
function rewrite(changes) {
  return inTurn(async () => {
    await unpark();
    catchUp();
    const open = table.record;
    const written = await write(async (writing) => {
      /** @type {MatchRecord | undefined} */
      let newOpen;
      for (const { id, next } of changes) {
        const stored = await replaceable(writing, id);
        const old = open?.id === id && open.revision > (stored?.revision ?? 0) ? open : stored;
        const record = { ...next(old), revision: revisionAfter(old?.revision) };
        await writing.objectStore("matches").put(record, id);
        if (id === open?.id) newOpen = record;
      }
      return newOpen;
    }, BULK_PATIENCE_MS).catch((error) => {
      if (error instanceof Refusal) throw error;
      throw refusal(database.newer ? "stored_by_newer" : "not_stored");
    });
    if (written) takeOver(written);
    await scoreQueued();
  });
}

/**
 * Add or replace matches, all or none. Replacing is a step that the match's own undo takes back.
 * @param {Put[]} puts
 * @param {Label} [label]
 */
export function putMatches(puts, label = { kind: "replace_match" }) {
  return rewrite(
    puts.map((put) => ({
      id: put.id,
      next(old) {
        if (put.revision !== undefined && old && old.revision > put.revision) {
          throw refusal("match_changed");
        }
        return replaced(old, put, label);
      },
    })),
  );
}

/** Delete a match. Returns a function that brings it back. @param {string} id */
export async function deleteMatch(id) {
  /** @type {MatchRecord | null} */
  let was = null;
  const wasOpen = table.record?.id === id;
  await rewrite([
    {
      id,
      next(old) {
        was = old;
        return { ...newRecord(id, ""), deleted: true };
      },
    },
  ]);
  return async () => {
    const record = was;
    if (!record) return;
    await rewrite([{ id, next: (old) => (old && !old.deleted ? old : record) }]);
    if (wasOpen && !table.record) await openMatch(id);
  };
}
