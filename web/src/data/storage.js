// All access to storage goes through here. The disk is passed in, so that tests can use a faulty one.
//
// localStorage has these keys, each after "romme:". The archive stays out of it, because its first
// read costs more the more it holds.
//   open        The open match's record, for a quick start.
//   view        Its last view: a cache in no language, stamped with the build and the file's digest.
//   signal      Rewritten after each change to the database, for other tabs to hear.
//   parked:…    Records that the database has not taken yet.
//   rescued:…   Data that could not be read, kept for download.
//   any other   A small value from session/remembered.js.
// The IndexedDB database "romme" has two stores.
//   matches     Every record. Write to it only through keeper.js, which keeps the journal.
//   values      The open match's id, copies of the small values, the journal, the archive's
//               summaries and the records from before the last merge.
// People's phones hold these keys, and the names of edits in undo steps, so none may be renamed.

import { Database } from "./database.js";
import { Local } from "./local.js";
import { Matches } from "./matches.js";
import { Values } from "./values.js";

/**
 * @typedef {"matches" | "values"} StoreName
 *
 * @typedef {object} Writing Reads and writes that reach the disk together or not at all.
 * @property {(store: StoreName, key: string) => Promise<unknown>} get
 * @property {(store: StoreName, key: string, value: unknown) => Promise<unknown>} put
 *
 * @typedef {object} Connection
 * @property {() => void} close
 * @property {(store: StoreName, key: string) => Promise<unknown>} get
 * @property {(store: StoreName) => Promise<unknown[]>} getAll
 * @property {(store: StoreName) => Promise<unknown[]>} keys
 * @property {<T>(work: (writing: Writing) => Promise<T>) => Promise<T>} write
 *
 * @typedef {object} LocalArea Any of these may throw.
 * @property {(key: string) => string | null} get
 * @property {(key: string, text: string) => void} set
 * @property {(key: string) => void} remove
 * @property {() => string[]} keys
 * @property {(listener: (key: string | null) => void) => void} onChange By another tab.
 *
 * @typedef {object} Disk
 * @property {LocalArea} local
 * @property {(onLost: () => void) => Promise<Connection>} connect
 * @property {<T>(work: () => Promise<T>) => Promise<T>} alone Runs the work while no other tab writes, if possible.
 * @property {(ms: number, act: () => void) => () => void} after Returns a function that cancels it.
 * @property {() => Promise<void>} painted Resolves once the screen shows what has been drawn.
 * @property {() => number} now
 */

/** @param {Disk} disk */
export function createStorage(disk) {
  const [local, database] = [new Local(disk), new Database(disk)];
  const matches = new Matches(local, database, disk);
  return {
    matches,
    values: new Values(local, database, disk),
    /** What is wrong, for the screens to say. */
    trouble: () => ({
      /** Some change would be lost with this page. */
      unsaved: matches.databaseFailed && matches.someInMemoryOnly,
      /** The database fails: it may hold deals that the sheet lacks, and lack the latest. */
      unsafe: matches.databaseFailed,
      /** localStorage is full or blocked. */
      failing: matches.localFailed,
      newer: local.newer || database.newer,
      rescued: local.rescued,
    }),
  };
}
