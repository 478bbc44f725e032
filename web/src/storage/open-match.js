// The open match on disk: localStorage for a quick start, IndexedDB to survive a crash.

import { database, readStored, replaceable, write } from "./database.js";
import {
  isNewer,
  local,
  localKeys,
  onLocalChange,
  readLocal,
  setAside,
  writeLocal,
} from "./local.js";
import { isRecord } from "./record.js";

/** @import { MatchRecord } from "./record.js" */

export const OPEN = "open";
const PARKED = "parked:";

/** Matches that were closed while the database was failing. @type {Map<string, MatchRecord>} */
const parkedInMemory = new Map();

export const readOpen = () => readLocal(OPEN, isRecord);

/** @param {() => void} listener */
export const onOpenChange = (listener) => onLocalChange(OPEN, listener);

/** @param {MatchRecord} record */
export function writeOpen(record) {
  local.failed = !writeLocal(OPEN, record);
}

/** Keep the open match as unreadable data, for download. */
export const setOpenAside = () => setAside(OPEN);

/**
 * Copy the open match to the database.
 * @param {MatchRecord} record
 * @param {number} base The revision that the change was made on.
 * @returns {Promise<MatchRecord | null>} Another tab's later record, if that got there first.
 */
export async function mirror(record, base) {
  try {
    const later = await write(async (writing) => {
      const stored = await replaceable(writing, record.id);
      if (stored && stored.revision > base) return stored;
      await writing.objectStore("matches").put(record, record.id);
      await writing.objectStore("values").put(record.id, OPEN);
      return null;
    });
    database.failed = false;
    return later;
  } catch {
    database.failed = true;
    return null;
  }
}

/** The database's copy of a match, or of the one it knows as open. @param {string} [id] */
export async function readMirrored(id) {
  try {
    const key = id ?? (await readStored("values", OPEN));
    const stored = typeof key === "string" ? await readStored("matches", key) : null;
    database.newer ||= isNewer(stored);
    return isRecord(stored) ? stored : null;
  } catch {
    database.failed = true;
    return null;
  }
}

/** Keep a match that is being closed, although the database may not hold it. @param {MatchRecord} record */
export function park(record) {
  if (!writeLocal(PARKED + record.id, record)) parkedInMemory.set(record.id, record);
}

export const hasMatchesInMemoryOnly = () => parkedInMemory.size > 0;

export function parked() {
  const stored = localKeys(PARKED).flatMap((key) => readLocal(key, isRecord) ?? []);
  return [...stored, ...parkedInMemory.values()];
}

/** Hand parked matches to the database, if it works again. */
export async function unpark() {
  const records = parked();
  if (records.length === 0) return;
  try {
    await write(async (writing) => {
      for (const record of records) {
        const stored = await replaceable(writing, record.id);
        if (stored && stored.revision >= record.revision) continue;
        await writing.objectStore("matches").put(record, record.id);
      }
    });
  } catch {
    return;
  }
  for (const { id } of records) writeLocal(PARKED + id, null);
  parkedInMemory.clear();
}
