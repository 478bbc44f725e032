// Writes records to the database, and reconciles them with what it holds and with every parked
// copy. A record overwrites only the one that it was made from.

import { Refusal, refusal } from "../engine/refusal.js";
import { reconciled } from "./forks.js";
import { continues, covers, madeFrom } from "./lineage.js";
import { isRecord, isTournament } from "./record.js";

/** @import { Matches, Transaction } from "./matches.js" */
/** @import { MatchRecord } from "./record.js" */
/** @import { Findings, IsDamaged } from "./forks.js" */

/**
 * @typedef {object} Stored The database during a write, with the parked copies already in it.
 * @property {(id: string) => Promise<MatchRecord | null>} get
 * @property {(record: MatchRecord) => Promise<MatchRecord>} put
 * @property {(record: MatchRecord | null, copies: MatchRecord[]) => MatchRecord} join
 * @property {MatchRecord[]} news The parked copies that it lacked.
 * @property {Transaction} transaction
 *
 * @typedef {{id: string, next: (old: MatchRecord | null) => MatchRecord}} Rewrite
 */

const FIRST_RETRY_MS = 1000;
const SLOWEST_RETRY_MS = 15_000;

/** The match that was changed last. Tournaments do not count, since they are never the open match. @param {MatchRecord[]} records @returns {MatchRecord | undefined} */
const lastTouched = (records) =>
  records
    .filter((one) => !isTournament(one))
    .sort((one, other) => other.revision - one.revision)[0];

export class Keeper {
  #matches;
  #isDamaged;
  #listeners;
  /** The open match as it was found in localStorage, which may be its only copy. @type {MatchRecord[]} */
  #found = [];
  #delay = FIRST_RETRY_MS;
  #stopRetry = () => {};

  /**
   * @param {Matches} matches
   * @param {() => IsDamaged} isDamaged
   * @param {{retry: () => void, joined: (id: string) => void}} listeners
   */
  constructor(matches, isDamaged, listeners) {
    this.#matches = matches;
    this.#isDamaged = isDamaged;
    this.#listeners = listeners;
    matches.onAnswer(listeners.retry);
  }

  /** The open match as localStorage has it at the start. */
  first() {
    const open = this.#matches.readOpen();
    this.#found = open ? [open] : [];
    return this.local(null, 0);
  }

  /**
   * The open match as far as it is known without the database.
   * @param {MatchRecord | null} shown
   * @param {number} seen Another match takes over only if it was touched after this revision.
   */
  local(shown, seen) {
    const copies = this.#waiting();
    const other = lastTouched(copies.filter(({ revision }) => revision > seen));
    const open = other && other.id !== shown?.id ? other : shown;
    return open && this.#together(open, copies);
  }

  /** One match, from wherever it is. @param {string} id @param {MatchRecord | null} shown */
  async read(id, shown) {
    const stored = await this.#matches.read(id);
    const [first, ...rest] = [stored ?? shown, ...this.#waiting()].flatMap((one) =>
      one?.id === id ? one : [],
    );
    return first ? this.#together(first, rest) : null;
  }

  /** Every match, deleted ones too. @param {MatchRecord | null} shown */
  async readAll(shown) {
    const stored = await this.#matches.readAll();
    const records = new Map(stored?.filter(isRecord).map((record) => [record.id, record]));
    if (shown && !records.has(shown.id)) records.set(shown.id, shown);
    for (const copy of this.#waiting()) {
      records.set(copy.id, this.#together(records.get(copy.id) ?? copy, [copy]));
    }
    return {
      // Python may have started since, and can now tell which rival is damaged.
      records: [...records.values()].map((one) => (one.rivals ? this.#together(one, []) : one)),
      unreadable: stored?.filter((value) => !isRecord(value)) ?? [],
      complete: stored !== null,
    };
  }

  /**
   * Move the parked records into the database, and learn which match is open. Throws if the database fails.
   * @param {MatchRecord | null} shown
   * @param {(record: MatchRecord | null) => void} take Called before another tab may write.
   */
  sync(shown, take) {
    return this.#write(async ({ get, put, join, news, transaction }) => {
      const id = await transaction.openId();
      const stored = id === null ? null : await get(id).catch(() => null);
      const touched = lastTouched(news);
      const chosen =
        touched && (!stored || touched.revision >= stored.revision) ? touched : (stored ?? shown);
      if (!chosen) return null;
      if (chosen.id !== id) await transaction.setOpenId(chosen.id);
      const record = (await get(chosen.id)) ?? chosen;
      // Python may have started since, and can now tell which rival is damaged.
      return put(join(record, []));
    }, take);
  }

  /**
   * Store a change to the open match or a tournament, or park it and throw.
   * @param {MatchRecord} record
   * @param {MatchRecord | null} parent
   * @param {(moved: MatchRecord) => MatchRecord} again Repeats the change on the record that another tab has written.
   * @param {(outcome: {record: MatchRecord, refused?: Refusal}) => void} take
   */
  commit(record, parent, again, take) {
    return this.#write(
      async ({ get, put, join, transaction }) => {
        const stored = await get(record.id);
        if (!isTournament(record)) await transaction.setOpenId(record.id);
        const movedOn = stored && parent && continues(stored, parent) && !continues(parent, stored);
        if (!movedOn || covers(stored, record))
          return { record: await put(join(stored, [record])) };
        try {
          // The first attempt goes into the line, so that a late copy of it counts as older.
          return { record: await put(madeFrom(again(stored), [stored, record])) };
        } catch (refused) {
          if (!(refused instanceof Refusal)) throw refused;
          return { record: stored, refused };
        }
      },
      take,
      record,
    );
  }

  /**
   * Rewrite stored matches, all or none.
   * @param {Rewrite[]} rewrites
   * @param {string} stamp
   * @param {(records: MatchRecord[]) => void} take
   */
  async rewrite(rewrites, stamp, take) {
    /** @param {Stored} stored */
    const work = async ({ get, put }) => {
      /** @type {Map<string, MatchRecord>} */
      const records = new Map();
      try {
        for (const { id, next } of rewrites) {
          const old = await get(id);
          const isDone = old?.line?.includes(stamp);
          const record = old && isDone ? old : next(records.get(id) ?? old);
          const revision = this.#matches.revisionAfter(old?.revision);
          records.set(
            id,
            record === old
              ? old
              : madeFrom({ ...record, revision }, [old], ...(record.line ?? []), stamp),
          );
        }
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return error;
      }
      const written = [];
      for (const record of records.values()) written.push(await put(record));
      return written;
    };
    const outcome = await this.#write(
      work,
      (done) => done instanceof Refusal || take(done),
      null,
      rewrites.length,
    ).catch(() =>
      this.#matches.fromNewerRelease ? refusal("stored_by_newer") : refusal("not_stored"),
    );
    if (outcome instanceof Refusal) throw outcome;
  }

  #waiting() {
    return [...this.#matches.parked().values(), ...this.#found];
  }

  /** @param {MatchRecord} record @param {MatchRecord[]} copies @param {Findings} findings */
  #together(record, copies, findings = { joined: [], damaged: [] }) {
    const same = copies.filter(({ id }) => id === record.id);
    return reconciled(record, same, this.#isDamaged(), findings);
  }

  /**
   * @template T
   * @param {(stored: Stored) => Promise<T>} work
   * @param {(result: T) => void} take
   * @param {MatchRecord | null} [unsaved] Is parked if the write fails.
   */
  #write(work, take, unsaved = null, count = 1) {
    const matches = this.#matches;
    return matches.alone(async () => {
      const parked = matches.parked();
      const copies = [...parked.values(), ...this.#found];
      let done;
      try {
        done = await matches.write(
          (transaction) => this.#within(transaction, copies, work),
          count + copies.length,
        );
      } catch (error) {
        for (const record of [...this.#found.splice(0), ...(unsaved ? [unsaved] : [])])
          matches.park(record);
        this.#failed();
        throw error;
      }
      const { result, findings, newer, changed } = done;
      for (const record of findings.damaged) matches.rescue(record);
      for (const record of this.#found.splice(0)) if (newer.has(record.id)) matches.park(record);
      matches.unpark([...parked].flatMap(([key, { id }]) => (newer.has(id) ? [] : key)));
      matches.databaseFailed = false;
      this.#stopRetry();
      this.#delay = FIRST_RETRY_MS;
      take(result);
      if (changed) matches.signal();
      for (const id of new Set(findings.joined)) this.#listeners.joined(id);
      return result;
    });
  }

  /** This must change nothing outside the transaction, since that may still fail. @template T @param {Transaction} transaction @param {MatchRecord[]} copies @param {(stored: Stored) => Promise<T>} work */
  async #within(transaction, copies, work) {
    /** @type {Findings} */
    const findings = { joined: [], damaged: [] };
    /** @type {Map<string, MatchRecord | null | "newer">} */
    const held = new Map();
    let changed = false;
    /** @type {Stored} */
    const stored = {
      transaction,
      news: [],
      async get(id) {
        const record = held.get(id) ?? (await transaction.get(id));
        held.set(id, record);
        if (record === "newer") throw new Error("The stored match is from a newer release");
        return record;
      },
      put: async (record) => {
        const old = await stored.get(record.id);
        if (record === old) return old;
        const next = { ...record, revision: Math.max(record.revision, (old?.revision ?? 0) + 1) };
        held.set(next.id, next);
        changed = true;
        await transaction.put(next);
        return next;
      },
      join: (record, others) => this.#together(record ?? others[0], others, findings),
    };
    for (const copy of copies) {
      held.set(copy.id, held.get(copy.id) ?? (await transaction.get(copy.id)));
      if (held.get(copy.id) === "newer") continue;
      const old = await stored.get(copy.id);
      const record = await stored.put(stored.join(old, [copy]));
      if (!old || !covers(old, copy)) stored.news.push(record);
    }
    const newer = new Set([...held].flatMap(([id, record]) => (record === "newer" ? id : [])));
    const result = await work(stored);
    return { result, findings, newer, changed };
  }

  #failed() {
    this.#matches.databaseFailed = true;
    this.#stopRetry();
    this.#stopRetry = this.#matches.after(this.#delay, this.#listeners.retry);
    this.#delay = Math.min(2 * this.#delay, SLOWEST_RETRY_MS);
  }
}
