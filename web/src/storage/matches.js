// The matches on disk: the open one in localStorage for a quick start, and all in the database.

import { isNewer, isRecord, revisionAfter } from "./record.js";

/** @import { Database } from "./database.js" */
/** @import { Local } from "./local.js" */
/** @import { MatchRecord } from "./record.js" */
/** @import { Writing } from "./storage.js" */

const OPEN = "open";
const VIEW = "view";
const PARKED = "parked:";
// Restoring years of matches takes a slow phone a while.
const BULK_PATIENCE_MS = 60_000;

export class Matches {
  /** Whether the last use of each store for the open match failed. */
  localFailed = false;
  databaseFailed = false;
  #local;
  #database;
  #now;
  /** Closed while both stores were failing. @type {Map<string, MatchRecord>} */
  #parkedInMemory = new Map();

  /** @param {Local} local @param {Database} database @param {() => number} now */
  constructor(local, database, now) {
    this.#local = local;
    this.#database = database;
    this.#now = now;
  }

  get someInMemoryOnly() {
    return this.#parkedInMemory.size > 0;
  }

  get fromNewerRelease() {
    return this.#database.newer;
  }

  /** @param {number} [revision] */
  revisionAfter(revision) {
    return revisionAfter(revision, this.#now());
  }

  readOpen() {
    return this.#local.read(OPEN, isRecord);
  }

  /** @param {MatchRecord} record */
  writeOpen(record) {
    this.localFailed = !this.#local.write(OPEN, record);
  }

  /** Hear when another tab has written it. @param {() => void} listener */
  onOpenChange(listener) {
    this.#local.onChange(OPEN, listener);
  }

  /** Keep the open match as unreadable data, for download. */
  setOpenAside() {
    this.#local.setAside(OPEN);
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

  /**
   * Copy the open match to the database.
   * @param {MatchRecord} record
   * @param {number} base The revision that the change was made on.
   * @returns {Promise<MatchRecord | null>} Another tab's later record, if that got there first.
   */
  async mirror(record, base) {
    try {
      const later = await this.#database.write(async (writing) => {
        const stored = await this.#replaceable(writing, record.id);
        if (stored && stored.revision > base) return stored;
        await writing.put("matches", record.id, record);
        await writing.put("values", OPEN, record.id);
        return null;
      });
      this.databaseFailed = false;
      return later;
    } catch {
      this.databaseFailed = true;
      return null;
    }
  }

  /** The database's copy of a match, or of the one it knows as open. @param {string} [id] */
  async readMirrored(id) {
    try {
      const key = id ?? (await this.#database.get("values", OPEN));
      const stored = typeof key === "string" ? await this.#database.get("matches", key) : null;
      this.#database.newer ||= isNewer(stored);
      return isRecord(stored) ? stored : null;
    } catch {
      this.databaseFailed = true;
      return null;
    }
  }

  /** Whatever the database holds as matches, sound or not; null if it cannot be read. */
  readAll() {
    return this.#database.getAll("matches").catch(() => null);
  }

  /**
   * Rewrite matches in one transaction. It fails as a whole, also if `next` throws.
   * @param {{id: string, next: (stored: MatchRecord | null) => MatchRecord}[]} changes
   */
  rewrite(changes) {
    return this.#database.write(async (writing) => {
      const written = [];
      for (const { id, next } of changes) {
        const record = next(await this.#replaceable(writing, id));
        await writing.put("matches", id, record);
        written.push(record);
      }
      return written;
    }, BULK_PATIENCE_MS);
  }

  /** Keep a match that is being closed, although the database may not hold it. @param {MatchRecord} record */
  park(record) {
    if (!this.#local.write(PARKED + record.id, record)) this.#parkedInMemory.set(record.id, record);
  }

  parked() {
    const stored = this.#local.keys(PARKED).flatMap((key) => this.#local.read(key, isRecord) ?? []);
    return [...stored, ...this.#parkedInMemory.values()];
  }

  /** Hand parked matches to the database, if it works again. */
  async unpark() {
    const records = this.parked();
    if (records.length === 0) return;
    try {
      await this.#database.write(async (writing) => {
        for (const record of records) {
          const stored = await this.#replaceable(writing, record.id);
          if (stored && stored.revision >= record.revision) continue;
          await writing.put("matches", record.id, record);
        }
      });
    } catch {
      return;
    }
    for (const { id } of records) this.#local.write(PARKED + id, null);
    this.#parkedInMemory.clear();
  }

  /** The record that a write would replace. A damaged one is first copied out of the way. @param {Writing} writing @param {string} id */
  async #replaceable(writing, id) {
    const stored = await writing.get("matches", id);
    if (isNewer(stored)) {
      this.#database.newer = true;
      throw new Error("The stored match is from a newer release");
    }
    if (stored === undefined) return null;
    if (isRecord(stored)) return stored;
    await writing.put("matches", `damaged:${this.#now()}:${id}`, stored);
    return null;
  }
}
