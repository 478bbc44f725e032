// Where matches are kept. The database has them all. localStorage has the open one for a quick
// start, and parks whatever the database has not taken yet.

import { digestOf } from "./digest.js";
import { isNewer, isRecord, isReleased, newId, revisionAfter } from "./record.js";

/** @import { Database } from "./database.js" */
/** @import { Local } from "./local.js" */
/** @import { Released } from "./migration.js" */
/** @import { Stored } from "./record.js" */
/** @import { Disk } from "./storage.js" */

/**
 * @typedef {object} Transaction
 * @property {(id: string) => Promise<unknown>} get
 * @property {(id: string, value: unknown) => Promise<unknown>} setAside Keeps what cannot be read, before it is replaced.
 * @property {(record: Stored) => Promise<unknown>} put
 * @property {() => Promise<string | null>} openId
 * @property {(id: string) => Promise<unknown>} setOpenId
 * @property {(change: (stored: unknown) => unknown) => Promise<unknown>} amendJournal
 */

const OPEN = "open";
const SIGNAL = "signal";
const VIEW = "view";
const JOURNAL = "journal";
const PARKED = "parked:";
// Restoring years of matches takes a slow phone a while.
const PATIENCE_PER_MATCH_MS = 100;
const LEAST_PATIENCE_MS = 2000;

/** @param {unknown} value @returns {value is Stored | Released} */
const isAnyRecord = (value) => isRecord(value) || isReleased(value);

export class Matches {
  /** Whether the last use of each store for a match failed. */
  localFailed = false;
  databaseFailed = false;
  #local;
  #database;
  /** Records that were parked while localStorage was full. @type {Map<string, Stored>} */
  #inMemory = new Map();

  /** @param {Local} local @param {Database} database @param {Disk} disk */
  constructor(local, database, disk) {
    this.#local = local;
    this.#database = database;
    this.alone = disk.alone;
    this.after = disk.after;
    this.painted = disk.painted;
    this.now = disk.now;
  }

  get someInMemoryOnly() {
    return this.#inMemory.size > 0;
  }

  get fromNewerRelease() {
    return this.#database.newer;
  }

  /** @param {number} [revision] */
  revisionAfter(revision) {
    return revisionAfter(revision, this.now());
  }

  readOpen() {
    return this.#local.read(OPEN, isAnyRecord);
  }

  /** @param {Stored} record */
  writeOpen(record) {
    this.localFailed = !this.#local.write(OPEN, record);
  }

  /** Listen for another tab to write a match. @param {() => void} listener */
  onChange(listener) {
    for (const start of [OPEN, PARKED, SIGNAL]) this.#local.onChange(start, listener);
  }

  /** Tell the other tabs that the database has changed. They may have read it before the write ended. */
  signal() {
    this.#local.write(SIGNAL, newId());
  }

  /** Listen for the database to answer again after a timeout. @param {() => void} listener */
  onAnswer(listener) {
    this.#database.onAnswer = listener;
  }

  /** Keep a match that cannot be read, for download. @param {Stored | Released} record */
  rescue(record) {
    const file = JSON.stringify(record.file);
    if (this.readOpen()?.file === record.file) this.#local.setAside(OPEN);
    else if (!this.#local.rescued.some((text) => text.includes(file))) {
      this.#local.rescue(record.id, JSON.stringify(record));
    }
  }

  leaveOpenUntouched() {
    this.#local.leaveUntouched(OPEN);
  }

  /** @returns {any} */
  readView() {
    return this.#local.readCached(VIEW);
  }

  /** @param {unknown} view */
  writeView(view) {
    this.#local.write(VIEW, view);
  }

  /** Every stored record, damaged ones included; null if it cannot be read. */
  readAll() {
    return this.#database.getAll("matches").catch(() => null);
  }

  /** The journal, and then the keys of all that is stored; null if they cannot be read. */
  async readOutline() {
    try {
      const journal = await this.#database.get("values", JOURNAL);
      return { journal, ids: (await this.#database.keys("matches")).map(String) };
    } catch {
      return null;
    }
  }

  /** Undefined if it is missing, and null if it cannot be read. @param {string} id */
  read(id) {
    return this.#database.get("matches", id).catch(() => null);
  }

  /**
   * One transaction, which fails as a whole. `work` may run twice.
   * @template T @param {(transaction: Transaction) => Promise<T>} work @param {number} count How many records it writes.
   */
  write(work, count) {
    return this.#database.write(
      (writing) =>
        work({
          get: async (id) => {
            const stored = await writing.get("matches", id);
            this.#database.newer ||= isNewer(stored);
            return stored;
          },
          setAside: (id, value) =>
            writing.put("matches", `damaged:${digestOf(JSON.stringify(value))}:${id}`, value),
          put: (record) => writing.put("matches", record.id, record),
          openId: () =>
            writing.get("values", OPEN).then((id) => (typeof id === "string" ? id : null)),
          setOpenId: (id) => writing.put("values", OPEN, id),
          amendJournal: async (change) =>
            writing.put("values", JOURNAL, change(await writing.get("values", JOURNAL))),
        }),
      LEAST_PATIENCE_MS + count * PATIENCE_PER_MATCH_MS,
    );
  }

  /** The parked records, by their keys in localStorage. */
  parked() {
    /** @type {Map<string, Stored | Released>} */
    const found = new Map(this.#inMemory);
    for (const key of this.#local.keys(PARKED)) {
      const record = this.#local.read(key, isAnyRecord);
      if (record) found.set(key, record);
    }
    return found;
  }

  /**
   * Keep a record until the database has it. Each gets a key of its own, because tabs see each
   * other's localStorage late, and would overwrite a shared one unawares.
   * @param {Stored} record @param {string[]} outdated The keys of the copies that are merged into it.
   */
  park(record, outdated) {
    const key = PARKED + newId();
    const stored = this.#local.write(key, record);
    if (!stored) this.#inMemory.set(key, record);
    this.unpark(outdated.filter((old) => stored || this.#inMemory.has(old)));
  }

  /** @param {string[]} keys */
  unpark(keys) {
    for (const key of keys) this.#inMemory.delete(key) || this.#local.write(key, null);
  }
}
