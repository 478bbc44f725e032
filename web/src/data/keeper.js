// Writes records to the database. A write merges with what is stored and with every parked copy, so
// a stale tab or a late copy can do no harm.

import { Refusal, refusal } from "../engine/refusal.js";
import { canonical } from "./digest.js";
import { journalOf, noted, writtenSince } from "./journal.js";
import { merged } from "./merge.js";
import { migrated } from "./migration.js";
import { isNewer, isRecord, isReleased } from "./record.js";

/** @import { Matches, Transaction } from "./matches.js" */
/** @import { Released } from "./migration.js" */
/** @import { Stored } from "./record.js" */

/**
 * @typedef {object} Write
 * @property {Stored} record
 * @property {Stored | null | undefined} parent What it was made from.
 * @property {boolean} [replaces] It takes the parent's place unmerged, or is refused if that has changed.
 *
 * @typedef {{before: Stored | null, after: Stored}} Written As the database held it, and holds it now.
 *
 * @typedef {object} Writing The database during a write, with the parked copies already in it.
 * @property {(id: string) => Promise<Stored | null>} get
 * @property {(record: Stored) => Promise<Stored>} put
 * @property {Stored[]} news The parked copies that it lacked.
 * @property {Transaction} transaction
 *
 * @typedef {{record: Stored, isMigrated: boolean, key?: string}} Copy One from outside the database.
 */

const FIRST_RETRY_MS = 1000;
const SLOWEST_RETRY_MS = 15_000;
const MIGRATED_AT_ONCE = 20;

/** @param {unknown} value */
const readable = (value) => (isRecord(value) ? value : isReleased(value) ? migrated(value) : null);

/** The match that was changed last. @param {Stored[]} records @returns {Stored | undefined} */
const lastTouched = (records) =>
  records
    .filter(({ kind }) => kind === "match")
    .sort((one, other) => other.revision - one.revision)[0];

/** @param {Stored | null | undefined} one @param {Stored | null | undefined} other */
const isSame = (one, other) =>
  (one?.state ?? "") === (other?.state ?? "") && one?.gone === other?.gone;

/** @param {Stored | null | undefined} record @param {Copy} copy */
function joined(record, copy) {
  if (!record) return copy.record;
  const both = merged(record, copy.record);
  // Each migration has a writer of its own, which would double the state if it adds nothing.
  const meaning = (/** @type {Stored} */ { file, questions }) =>
    canonical([JSON.parse(file || "0"), questions]);
  return copy.isMigrated && meaning(both) === meaning(record) ? record : both;
}

export class Keeper {
  #matches;
  #retry;
  /** The open match as it was found in localStorage, which may be its only copy. @type {Copy[]} */
  #found;
  /** Parked records by their keys, so that each is migrated once. @type {Map<string, Copy[]>} */
  #parked = new Map();
  #delay = FIRST_RETRY_MS;
  #stopRetry = () => {};

  /** @param {Matches} matches @param {Stored | Released | null} found @param {() => void} retry */
  constructor(matches, found, retry) {
    this.#matches = matches;
    this.#retry = retry;
    // Storage 1 deleted in the database first, and may have restored the match there since.
    this.#found = found && !(isReleased(found) && found.deleted) ? this.#copyOf(found) : [];
    matches.onAnswer(retry);
  }

  /**
   * The open match as far as it is known without the database.
   * @param {Stored | null} shown
   * @param {number} seen Another match takes over only if it was touched after this revision.
   */
  local(shown, seen) {
    const records = this.#waiting().map(({ record }) => record);
    const other = lastTouched(records.filter(({ revision }) => revision > seen));
    const open = other && other.id !== shown?.id ? other : shown;
    return open && this.#together(open.id, open);
  }

  /** One record, from wherever it is. @param {string} id @param {Stored | null} shown */
  async read(id, shown) {
    const stored = await this.#matches.read(id);
    const [record] = isReleased(stored) ? await this.#migrate([stored]) : [readable(stored)];
    return this.#together(id, record ?? (shown?.id === id ? shown : null));
  }

  /**
   * The ids of all records, and of those that may have changed since the journal had this `count`.
   * @param {Stored | null} shown @param {number} count
   */
  async changes(shown, count) {
    const stored = await this.#matches.readOutline();
    const journal = journalOf(stored?.journal);
    const outside = [
      ...this.#waiting().map(({ record }) => record.id),
      ...(shown ? [shown.id] : []),
    ];
    const ids = [...new Set([...(stored?.ids ?? []), ...outside])];
    const changed = new Set([...(writtenSince(journal, count) ?? ids), ...outside]);
    return { ids, changed, count: journal.count, complete: stored !== null };
  }

  /** Every record, deleted ones too, or those with these ids. @param {Stored | null} shown @param {string[]} [ids] */
  async readAll(shown, ids) {
    const some = ids && (await Promise.all(ids.map((id) => this.#matches.read(id))));
    const stored = some?.filter(Boolean) ?? (await this.#matches.readAll());
    const isWanted = (/** @type {Stored} */ { id }) => !ids || ids.includes(id);
    const [current, rest] = [/** @type {Stored[]} */ ([]), /** @type {unknown[]} */ ([])];
    for (const value of stored ?? [])
      (isRecord(value) ? current : rest).push(/** @type {Stored} */ (value));
    const released = rest.filter(isReleased);
    const upgraded = await this.#migrate(released);
    const records = new Map(
      [...current, ...upgraded.flatMap((one) => one ?? [])].map((one) => [one.id, one]),
    );
    if (shown && isWanted(shown) && !records.has(shown.id)) records.set(shown.id, shown);
    for (const copy of this.#waiting().filter(({ record }) => isWanted(record)))
      records.set(copy.record.id, joined(records.get(copy.record.id), copy));
    return {
      records: [...records.values()],
      unreadable: [
        ...rest.filter((one) => !isReleased(one)),
        ...released.filter((_, at) => !upgraded[at]),
      ],
      complete: stored !== null && !some?.includes(null),
    };
  }

  /**
   * Move the parked records into the database, and learn which match is open. Throws if the database fails.
   * @param {Stored | null} shown
   * @param {(record: Stored | null) => void} take Called before another tab may write.
   */
  sync(shown, take) {
    return this.#write(async ({ get, put, news, transaction }) => {
      const id = await transaction.openId();
      const stored = id === null ? null : await get(id).catch(() => null);
      const touched = lastTouched(news);
      const chosen =
        touched && (!stored || touched.revision >= stored.revision) ? touched : (stored ?? shown);
      if (!chosen) return null;
      if (chosen.id !== id) await transaction.setOpenId(chosen.id);
      return (await get(chosen.id)) ?? put(chosen);
    }, take);
  }

  /** Store one change and open it if it is a match, or else park it and throw. @param {Write} write @param {(record: Stored) => void} take */
  commit(write, take) {
    /** @param {Writing} writing */
    async function work({ get, put, transaction }) {
      const { id, kind } = write.record;
      if (kind === "match") await transaction.setOpenId(id);
      return put(outcome(await get(id), write));
    }
    return this.#write(work, take, write.record);
  }

  /** Store all of them or none. @param {Write[]} writes @param {(written: Written[]) => void} take */
  async rewrite(writes, take) {
    /** @param {Writing} writing */
    const work = async ({ get, put }) => {
      const stored = await Promise.all(writes.map(({ record }) => get(record.id)));
      const hasMoved = (
        /** @type {Write} */ { record, parent, replaces },
        /** @type {number} */ at,
      ) => replaces && !isSame(stored[at], parent) && !isSame(stored[at], record);
      if (writes.some(hasMoved)) return refusal("match_changed");
      const revision = this.#matches.revisionAfter();
      const written = writes.map(async (one, at) => ({
        before: stored[at],
        after: await put({ ...outcome(stored[at], one), revision }),
      }));
      return Promise.all(written);
    };
    const done = await this.#write(
      work,
      (all) => all instanceof Refusal || take(all),
      null,
      writes.length,
    ).catch(() =>
      this.#matches.fromNewerRelease ? refusal("stored_by_newer") : refusal("not_stored"),
    );
    if (done instanceof Refusal) throw done;
    return done;
  }

  /**
   * Each takes the place of its old record in one transaction, so a kill or a full store leaves one
   * or the other. Null for those that cannot be read.
   * @param {Released[]} released
   */
  async #migrate(released) {
    /** @type {(Stored | null)[]} */
    const records = [];
    let isFailing = false;
    for (let at = 0; at < released.length; at += MIGRATED_AT_ONCE) {
      const old = released.slice(at, at + MIGRATED_AT_ONCE);
      const made = old.map(migrated);
      /** @param {Transaction} transaction */
      const work = ({ get, put }) =>
        Promise.all(
          made.map(async (record, index) => {
            const now = record && (await get(record.id));
            const isStill = isReleased(now) && now.revision === old[index].revision;
            if (record && isStill) await put(record);
            return isRecord(now) ? now : record;
          }),
        );
      /** @type {(Stored | null)[] | null} */
      const stored =
        isFailing || !made.some(Boolean)
          ? made
          : await this.#matches.write(work, old.length).catch(() => null);
      isFailing ||= !stored;
      records.push(...(stored ?? made));
    }
    return records;
  }

  /** @param {Stored | Released} found @param {string} [key] @returns {Copy[]} */
  #copyOf(found, key) {
    const record = readable(found);
    if (!record && key) this.#matches.rescue(found);
    return record ? [{ record, isMigrated: record !== found, ...(key && { key }) }] : [];
  }

  #waiting() {
    const parked = [...this.#matches.parked()];
    this.#parked = new Map(
      parked.map(([key, one]) => [key, this.#parked.get(key) ?? this.#copyOf(one, key)]),
    );
    return [...[...this.#parked.values()].flat(), ...this.#found];
  }

  /** @param {string} id @param {Stored | null} record */
  #together(id, record) {
    return this.#waiting()
      .filter((copy) => copy.record.id === id)
      .reduce(joined, record);
  }

  /** @param {Stored} record */
  #park(record) {
    const copies = this.#waiting().filter((copy) => copy.key && copy.record.id === record.id);
    const isParked = (/** @type {Copy} */ { record: one }) =>
      isSame(one, record) && one.revision >= record.revision;
    if (!copies.some(isParked))
      this.#matches.park(
        copies.reduce(joined, record),
        copies.flatMap(({ key }) => key ?? []),
      );
  }

  /**
   * @template T
   * @param {(writing: Writing) => Promise<T>} work
   * @param {(result: T) => unknown} take
   * @param {Stored | null} [unsaved] Is parked if the write fails.
   */
  #write(work, take, unsaved = null, count = 1) {
    const matches = this.#matches;
    return matches.alone(async () => {
      const copies = this.#waiting();
      let done;
      try {
        done = await matches.write(
          (transaction) => within(transaction, copies, matches.now(), work),
          count + copies.length,
        );
      } catch (error) {
        for (const { record } of this.#found.splice(0)) this.#park(record);
        if (unsaved) this.#park(unsaved);
        this.#failed();
        throw error;
      }
      const { result, newer, changed } = done;
      for (const { record } of this.#found.splice(0)) if (newer.has(record.id)) this.#park(record);
      matches.unpark(
        copies.flatMap(({ key, record }) => (key && !newer.has(record.id) ? key : [])),
      );
      matches.databaseFailed = false;
      this.#stopRetry();
      this.#delay = FIRST_RETRY_MS;
      take(result);
      if (changed) matches.signal();
      return result;
    });
  }

  #failed() {
    this.#matches.databaseFailed = true;
    this.#stopRetry();
    this.#stopRetry = this.#matches.after(this.#delay, this.#retry);
    this.#delay = Math.min(2 * this.#delay, SLOWEST_RETRY_MS);
  }
}

/** @param {Stored | null} stored @param {Write} write */
const outcome = (stored, { record, parent, replaces }) =>
  !stored || replaces || isSame(stored, parent) ? record : merged(stored, record);

/**
 * This must change nothing outside the transaction, since that may still fail.
 * @template T @param {Transaction} transaction @param {Copy[]} copies @param {number} now @param {(writing: Writing) => Promise<T>} work
 */
async function within(transaction, copies, now, work) {
  /** @type {Map<string, Stored | null>} */
  const held = new Map();
  /** @type {Map<string, unknown>} */
  const unreadable = new Map();
  /** @type {Set<string>} */
  const newer = new Set();
  /** @type {Set<string>} */
  const written = new Set();
  /** @param {string} id */
  async function get(id) {
    if (held.has(id)) return held.get(id) ?? null;
    const value = await transaction.get(id);
    if (isNewer(value)) newer.add(id);
    if (newer.has(id)) throw new Error("The stored match is from a newer release");
    const record = readable(value);
    if (record && record !== value) await transaction.put(record);
    if (!record && value !== undefined) unreadable.set(id, value);
    held.set(id, record);
    return record;
  }
  /** @param {Stored} record */
  async function put(record) {
    const { id, deleted, state } = record;
    const old = await get(id);
    if (record === old) return old;
    if (!old && unreadable.has(id)) await transaction.setAside(id, unreadable.get(id));
    const revision = Math.max(record.revision, (old?.revision ?? 0) + 1);
    const next = {
      ...record,
      revision,
      binned: deleted && state ? (record.binned ?? now) : undefined,
    };
    held.set(id, next);
    written.add(id);
    await transaction.put(next);
    return next;
  }
  const news = [];
  for (const copy of copies) {
    const { id } = copy.record;
    const old = await get(id).catch((error) => (newer.has(id) ? undefined : Promise.reject(error)));
    const record = old === undefined ? old : await put(joined(old, copy));
    if (record && record !== old) news.push(record);
  }
  const result = await work({ get, put, news, transaction });
  const changed = written.size > 0;
  if (changed) await transaction.amendJournal((stored) => noted(journalOf(stored), written));
  return { result, newer, changed };
}
