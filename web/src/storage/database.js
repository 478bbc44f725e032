// IndexedDB: every match, and a durable copy of what localStorage holds.
// Chromium writes localStorage seconds late; only a strict transaction survives a crash.

import { openDB } from "idb";
import { isNewer, STORAGE_VERSION } from "./local.js";
import { isRecord } from "./record.js";

/** @import { MatchRecord } from "./record.js" */
/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Writing */

// A database that never answers must not hold up the game.
const PATIENCE_MS = 4000;

export const database = { failed: false, newer: false };

/** @type {Promise<import("idb").IDBPDatabase> | null} */
let connection = null;

function connect() {
  const forget = () => {
    connection = null;
  };
  connection ??= openDB("romme", STORAGE_VERSION, {
    upgrade(db) {
      db.createObjectStore("matches");
      db.createObjectStore("values");
    },
    blocking(_current, _wanted, event) {
      /** @type {IDBDatabase} */ (event.target).close();
      forget();
    },
    terminated: forget,
  });
  return connection;
}

/**
 * @template T
 * @param {(db: import("idb").IDBPDatabase) => Promise<T>} work
 * @param {number} patience
 * @returns {Promise<T>}
 */
async function use(work, patience = PATIENCE_MS) {
  let timer;
  const timeout = new Promise((_, reject) => {
    const fail = () => reject(new Error("IndexedDB does not answer"));
    // In two steps, so that an answer which waited behind a busy page gets its turn first.
    timer = setTimeout(() => {
      timer = setTimeout(fail, patience / 2);
    }, patience / 2);
  });
  try {
    return await Promise.race([connect().then(work), timeout]);
  } catch (error) {
    database.newer ||= /** @type {Error} */ (error)?.name === "VersionError";
    // Safari drops connections in the background; the next use opens a new one.
    connection = null;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Run writes that reach the disk together or not at all.
 * @template T
 * @param {(writing: Writing) => Promise<T>} work
 * @param {number} [patience]
 */
export function write(work, patience) {
  return use(async (db) => {
    const writing = db.transaction(["matches", "values"], "readwrite", { durability: "strict" });
    const working = work(writing).catch((error) => {
      try {
        writing.abort();
      } catch {
        // The failed request has aborted it already.
      }
      throw error;
    });
    return (await Promise.all([working, writing.done]))[0];
  }, patience);
}

/**
 * The record that a write would replace. A damaged one is first copied out of the way.
 * @param {Writing} writing
 * @param {string} id
 * @returns {Promise<MatchRecord | null>}
 */
export async function replaceable(writing, id) {
  const matches = writing.objectStore("matches");
  const stored = await matches.get(id);
  if (isNewer(stored)) {
    database.newer = true;
    throw new Error("The stored match is from a newer release");
  }
  if (stored === undefined || isRecord(stored)) return stored ?? null;
  await matches.put(stored, `damaged:${Date.now()}:${id}`);
  return null;
}

/** @param {"matches" | "values"} store @param {string} key @returns {Promise<any>} */
export const readStored = (store, key) => use((db) => db.get(store, key));

/** @returns {Promise<unknown[]>} */
export const readAllMatches = () => use((db) => db.getAll("matches"), 5 * PATIENCE_MS);
