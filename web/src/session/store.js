// The store owns the open match, and makes all changes to any match one after another. The keeper
// writes them to the disk.

import { Refusal, refusal } from "../engine/refusal.js";
import { dealsOf, twinOf } from "../storage/deals.js";
import { Keeper } from "../storage/keeper.js";
import {
  ADDS,
  continues,
  EDITS,
  madeFrom,
  newStamp,
  onlyAdds,
  ownChanges,
  sealOf,
} from "../storage/lineage.js";
import { factsOf } from "../storage/match-file.js";
import { isTournament, newId, newRecord } from "../storage/record.js";
import {
  daysLeft,
  emptied,
  inBin,
  outOfBin,
  replaced,
  withWaiting,
} from "../storage/record-changes.js";
import { stepped, withFile } from "../storage/undo-steps.js";
import { outlineOf } from "./outline.js";
import { isFromNewerRelease, Views } from "./view-cache.js";

/** @import { DealData, Edit, View } from "#bridge" */
/** @import { Kind } from "../storage/lineage.js" */
/** @import { Matches } from "../storage/matches.js" */
/** @import { Label, MatchRecord } from "../storage/record.js" */
/** @import { Rewrite } from "../storage/keeper.js" */
/** @import { Put } from "../storage/record-changes.js" */

/**
 * @typedef {() => void} Shown Called when a change is on screen, a moment before it is safe on disk.
 *
 * @typedef {object} Listeners
 * @property {() => void} changedElsewhere
 * @property {() => void} recovered The database is back, with changes that the sheet lacked.
 * @property {() => void} joined Two copies of the open match each had deals of their own.
 * @property {(deal: DealData, refusal: Refusal) => void} refused A waiting deal was not accepted.
 * @property {() => void} scored Deals that were waiting are now on the sheet.
 */

/** @type {Label} */
const REPLACING = { kind: "replace_match" };

export class Store {
  #matches;
  #python;
  #keeper;
  #views;
  /** @type {MatchRecord | null} */
  #record = null;
  /** @type {View | null} */
  #view = null;
  // The highest revision seen, of any match: the open match is the one that was touched last.
  #latest = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Set<() => void>} */
  #watchers = new Set();
  /** @type {Listeners | undefined} */
  #listeners;

  /** @param {Matches} matches @param {import("./view-cache.js").Python} python @param {string} build */
  constructor(matches, python, build) {
    this.#matches = matches;
    this.#python = python;
    this.#views = new Views(matches, python, build);
    const isDamaged = (/** @type {MatchRecord} */ record) => this.#views.isDamaged(record);
    this.#keeper = new Keeper(matches, () => (python.isReady() ? isDamaged : null), {
      retry: () => this.#sync(this.#listeners?.recovered),
      joined: (id) => id === this.#record?.id && this.#listeners?.joined(),
    });
  }

  get record() {
    return this.#record;
  }

  /** Null while Python has not yet scored this file. */
  get view() {
    return this.#view;
  }

  get facts() {
    return this.#record && factsOf(this.#record.file);
  }

  get outline() {
    return this.#record && outlineOf(this.#record, this.#view);
  }

  /** Call the watcher whenever anything may have changed. Returns a function that stops this. @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  /** Load the open match from localStorage at once, and look after it from then on. @param {Listeners} listeners */
  load(listeners) {
    this.#listeners = listeners;
    this.#adopt(this.#keeper.first());
    this.#matches.onChange(() => this.#sync(listeners.changedElsewhere));
    const loaded = this.#sync();
    this.#python.ready.then(() => this.#sync());
    return loaded;
  }

  /** Read storage again, for a page that may have missed the other tabs' signals. */
  reload() {
    return this.#sync();
  }

  /** The open match's file, once the deals that wait for Python are in it. */
  async scoredFile() {
    await this.#python.ready;
    return this.#inTurn(async () => this.#record?.file ?? "");
  }

  /** Open a new match; the old one stays stored. @param {string} id @param {string} file @param {Shown} [shown] */
  start(id, file, shown) {
    return this.#inTurn(() => this.#commit(null, EDITS, () => newRecord(id, file), shown));
  }

  /**
   * Record a deal. Until Python has started it is stored and waits. Resolves with its number, 0 if
   * it was refused after waiting, and with whether it was on the sheet already.
   * @param {DealData} deal
   * @param {string[]} [seen] The deals that the sheet ended with when the entry began.
   * @param {Shown} [shown]
   */
  addDeal(deal, seen, shown) {
    const matchId = this.#record?.id;
    const spareId = newId();
    let [id, again] = [deal.id, false];
    /** @param {MatchRecord} record */
    const add = (record) => {
      const twin = twinOf(record, deal, seen);
      // If two tabs saved one draft with different figures, both deals are kept.
      id = twin?.id ?? (dealsOf(record).some((one) => one.id === deal.id) ? spareId : deal.id);
      again = twin !== undefined;
      if (again) return record;
      const now = { ...record, played: this.#matches.now() };
      const waits = !this.#python.isReady() || record.queue.length > 0;
      return waits ? withWaiting(now, [{ ...deal, id }]) : this.#withDeal(now, { ...deal, id });
    };
    return this.#inTurn(async () => {
      await this.#change(matchId, ADDS, add, shown);
      await this.#scoreWaiting();
      const deals = this.#record ? dealsOf(this.#record) : [];
      return { number: deals.findIndex((one) => one.id === id) + 1, again };
    });
  }

  /**
   * Make one of the core's edits, as a step that can be undone. Resolves with the views before and after.
   * @param {Edit} change
   * @param {Omit<Label, "kind">} [about] What the undo message names.
   * @param {Shown} [shown]
   */
  async edit(change, about, shown) {
    const id = this.#record?.id;
    /** @param {MatchRecord} record */
    const edited = (record) =>
      withFile(record, this.#views.edited(record.file, change).file, {
        kind: change.kind,
        ...about,
      });
    await this.#python.ready;
    return this.#inTurn(() => this.#change(id, EDITS, edited, shown));
  }

  /** Undo or redo, without Python. It is refused if the match has changed since it was drawn. @param {"undo" | "redo"} way */
  step(way) {
    const seen = this.#record;
    /** @type {Label | undefined} */
    let label;
    /** @param {MatchRecord} record */
    const take = (record) => {
      const played = dealsOf(record).length;
      const wasSeen =
        seen &&
        continues(record, seen) &&
        ownChanges(record, seen).every(onlyAdds) &&
        dealsOf(seen).length === played;
      if (!wasSeen) throw refusal("match_changed");
      const next = stepped(record, way, played);
      label = next.label;
      return next.record;
    };
    return this.#inTurn(async () => {
      const views = await this.#change(seen?.id, EDITS, take);
      await this.#scoreWaiting();
      return { ...views, label };
    });
  }

  /** Make a stored match the open one. @param {string} id */
  open(id) {
    return this.#switchTo(id, ADDS, (record) => ({ ...stillOpen(record, id) }));
  }

  /** Store a file under an id and open it, in memory if storage fails. @param {string} id @param {string} file */
  openFile(id, file) {
    return this.#switchTo(id, EDITS, (old) => replaced(old, { id, file }, REPLACING));
  }

  /** One match or tournament. @param {string} id @param {MatchRecord | null} seen Is used while the database fails. */
  read(id, seen) {
    return this.#keeper.read(id, seen);
  }

  /** Change a tournament. It is saved, parked and retried as the open match is. @param {string} id @param {MatchRecord | null} seen @param {(stored: MatchRecord | null) => MatchRecord} change */
  amend(id, seen, change) {
    return this.#inTurn(async () => this.#commit(await this.read(id, seen), EDITS, change));
  }

  /**
   * Every match and tournament, in no order; it needs neither Python nor a working database. `unreadable` holds
   * stored values that are damaged or from a newer release. `complete` is false if the database
   * could not be read.
   */
  all() {
    return this.#inTurn(async () => {
      const { records, ...rest } = await this.#keeper.readAll(this.#record);
      const isDue = (/** @type {MatchRecord} */ one) => daysLeft(one, this.#matches.now()) <= 0;
      const deleted = records.filter((one) => one.deleted && one.file);
      /** @param {MatchRecord} due @returns {Rewrite} */
      const emptying = (due) => ({
        id: due.id,
        next: (old) => (old?.deleted && isDue(old) ? emptied(old) : (old ?? due)),
      });
      // If that fails, the next look at the matches tries again.
      if (deleted.some(isDue)) this.rewrite(deleted.filter(isDue).map(emptying)).catch(() => {});
      return {
        matches: records.filter((one) => !one.deleted && !isTournament(one)),
        tournaments: records.filter((one) => !one.deleted && isTournament(one)),
        bin: deleted.filter((one) => !isDue(one)),
        ...rest,
      };
    });
  }

  /** Add or replace matches, all or none. @param {Put[]} puts */
  put(puts, label = REPLACING) {
    return this.rewrite(
      puts.map((put) => ({
        id: put.id,
        next: (old) => {
          const isHere = old && !old.deleted;
          if (isHere && old.revision > (put.revision ?? Infinity)) throw refusal("match_changed");
          const record = replaced(old, put, label);
          return put.binned ? inBin(record, old?.binned ?? this.#matches.now()) : record;
        },
      })),
    );
  }

  /** Put a match in the bin. Returns a function that brings it back. @param {string} id */
  async delete(id) {
    const wasOpen = this.#record?.id === id;
    await this.rewrite([{ id, next: (old) => inBin(stillOpen(old, id), this.#matches.now()) }]);
    return async () => {
      await this.restore(id);
      if (wasOpen) await this.open(id);
    };
  }

  /** Take a match out of the bin. @param {string} id */
  restore(id) {
    /** @param {MatchRecord | null} old */
    const next = (old) => {
      if (!old?.file) throw refusal("match_closed");
      return old.deleted ? outOfBin(old) : old;
    };
    return this.rewrite([{ id, next }]);
  }

  /** Rewrite stored matches in one transaction, and follow if the open one is among them. @param {Rewrite[]} rewrites */
  rewrite(rewrites) {
    return this.#inTurn(async () => {
      await this.#keeper.rewrite(rewrites, newStamp(EDITS), (written) => {
        const open = written.find(({ id }) => id === this.#record?.id);
        if (open) this.#takeOver(open);
      });
      await this.#scoreWaiting();
    });
  }

  /** @template T @param {() => Promise<T>} work @returns {Promise<T>} */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    this.#queue.then(() => this.#changed());
    return done;
  }

  #changed() {
    for (const watcher of this.#watchers) watcher();
  }

  /** Catch up with the database, or failing that with localStorage. @param {() => void} [tell] Called if that changed the sheet. */
  #sync(tell) {
    return this.#inTurn(async () => {
      const shown = () => this.#record && this.#record.id + sealOf(this.#record);
      const before = shown();
      // Python can check and score the match without waiting for the database.
      if (this.#python.isReady()) this.#adopt(this.#record);
      /** @param {MatchRecord | null} record */
      const take = (record) => {
        this.#takeOver(record);
        if (shown() !== before) tell?.();
      };
      await this.#keeper.sync(this.#record, take).catch(() => {
        this.#adopt(this.#keeper.local(this.#record, this.#latest));
        if (shown() !== before) this.#listeners?.changedElsewhere();
      });
      await this.#scoreWaiting();
    });
  }

  /** @param {MatchRecord} record @param {DealData} deal */
  #withDeal(record, deal) {
    const kind = "add_deal";
    const { file, view } = this.#views.edited(record.file, { kind, deal });
    return withFile(record, file, { kind, deal: view.rows.length });
  }

  async #scoreWaiting() {
    // A match that Python refuses is closed. Its waiting deals stay, for an undamaged copy to take.
    while (this.#python.isReady() && this.#record?.queue.length && this.#adopt(this.#record)) {
      /** @type {Parameters<Listeners["refused"]> | undefined} */
      let refused;
      /** @param {MatchRecord} record */
      const score = (record) => {
        const [deal, ...queue] = record.queue;
        refused = undefined;
        if (!deal) return record;
        try {
          // Deals that were taken back while they waited can still be brought back.
          return {
            ...this.#withDeal({ ...record, queue }, deal),
            redo: record.redo.filter((step) => step.deal),
          };
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          refused = [deal, error];
          return { ...record, queue };
        }
      };
      await this.#change(this.#record.id, ADDS, score).catch((error) => {
        // Another tab has closed the match.
        if (!(error instanceof Refusal)) throw error;
      });
      if (refused) this.#listeners?.refused(...refused);
      else if (this.#record?.queue.length === 0) this.#listeners?.scored();
    }
  }

  /** Change the open match, if it is still that one. @param {string | undefined} id @param {Kind} kind @param {(record: MatchRecord) => MatchRecord} change @param {Shown} [shown] */
  async #change(id, kind, change, shown) {
    const before = this.#view;
    await this.#commit(this.#record, kind, (record) => change(stillOpen(record, id)), shown);
    return { before, after: this.#view };
  }

  /** @param {string} id @param {Kind} kind @param {(stored: MatchRecord | null) => MatchRecord} next */
  #switchTo(id, kind, next) {
    return this.#inTurn(async () => {
      await this.#commit(await this.#keeper.read(id, this.#record), kind, next);
      await this.#scoreWaiting();
    });
  }

  /**
   * Make a record from `parent` and open it. It is on screen and in localStorage when `shown` is
   * called, and in the database when the promise resolves, unless that fails.
   * @param {MatchRecord | null} parent
   * @param {Kind} kind
   * @param {(parent: MatchRecord | null) => MatchRecord} change May be called again, on the record that another tab has written.
   * @param {Shown} [shown]
   */
  async #commit(parent, kind, change, shown) {
    const changed = change(parent);
    if (changed === parent) return shown?.();
    const revision = this.#matches.revisionAfter(Math.max(this.#latest, parent?.revision ?? 0));
    const record = madeFrom({ ...changed, revision }, [parent], newStamp(kind));
    if (!isTournament(record)) {
      this.#show(record, this.#views.of(record));
      this.#matches.writeOpen(record);
    }
    shown?.();
    const outcome = await this.#keeper
      .commit(record, parent, change, (stored) => this.#takeOver(stored.record, record))
      .catch(() => {}); // The keeper has parked it, and tries again.
    if (outcome?.refused) throw outcome.refused;
  }

  /** Show what the database holds, and bring localStorage up to it. @param {MatchRecord | null} record @param {MatchRecord} [written] What localStorage has already. */
  #takeOver(record, written) {
    if (!record || !this.#adopt(record)) return;
    const isWritten = written && written.line === record.line && !record.rivals && !written.rivals;
    if (!isWritten) this.#matches.writeOpen(record);
  }

  /** Show a stored record, unless it cannot be read. Returns whether it can. @param {MatchRecord | null} record */
  #adopt(record) {
    if (!record || isTournament(record)) return false;
    try {
      this.#show(record, record.deleted ? null : this.#views.of(record));
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (isFromNewerRelease(error)) this.#matches.leaveOpenUntouched();
      else this.#matches.rescue(record);
      if (this.#record?.id === record.id) this.#show({ ...record, deleted: true }, null);
      return false;
    }
  }

  /** @param {MatchRecord} record @param {View | null} view */
  #show(record, view) {
    this.#latest = Math.max(this.#latest, record.revision);
    this.#record = record.deleted ? null : record;
    this.#view = view;
    this.#changed();
    // The view is cached at once, but after the match, which matters more if storage is nearly full.
    queueMicrotask(() => this.#views.cache(record));
  }
}

/** @param {MatchRecord | null} open @param {string | undefined} id */
function stillOpen(open, id) {
  if (!open || open.deleted || open.id !== id) throw refusal("match_closed");
  return open;
}
