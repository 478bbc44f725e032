// The store owns the open match. It keeps it in step with the disk and other tabs, and makes each
// change to any match after all that were asked for earlier.

import { Refusal, refusal } from "../engine/refusal.js";
import { isRecord, newRecord } from "../storage/record.js";
import { formats } from "./declared.js";
import { factsOf, fileVersion } from "./match-file.js";
import { latestCopies, replaced, withWaiting } from "./records.js";
import { stepped, withFile } from "./undo.js";

/** @import { DealData, Edit, Rules, Turn, View } from "#bridge" */
/** @import { Call } from "../engine/engine.js" */
/** @import { Matches } from "../storage/matches.js" */
/** @import { Label, MatchRecord } from "../storage/record.js" */
/** @import { Seat } from "./match-file.js" */
/** @import { Put } from "./records.js" */

/**
 * @typedef {{isReady: () => boolean, ready: Promise<void>, call: Call}} Python
 * @typedef {{record: MatchRecord, view: View | null}} Scored
 * @typedef {() => void} Shown Called when a change is on screen, a moment before it is safe on disk.
 *
 * @typedef {object} Outline The open match as far as the page knows it, scored or not.
 * @property {string} id
 * @property {Rules} rules
 * @property {Seat[]} players
 * @property {number} played With the deals that wait to be scored.
 * @property {Turn[]} turns The coming deals; none until Python has scored the match once.
 *
 * @typedef {object} Listeners
 * @property {() => void} changedElsewhere
 * @property {(deal: DealData, refusal: Refusal) => void} refused A waiting deal was not accepted.
 * @property {() => void} scored Deals that were waiting are now on the sheet.
 */

/** A later release may add rules within a version. */
const FROM_NEWER_RELEASE = ["newer_version", "unknown_rule"];
/** @type {Label} */
const REPLACING = { kind: "replace_match" };

export class Store {
  #matches;
  #python;
  #build;
  /** @type {MatchRecord | null} */
  #record = null;
  /** @type {View | null} */
  #view = null;
  // The highest revision seen, of any match: the open match is the one that was touched last.
  #latest = 0;
  /** Files that turned out to be unreadable, so as not to open them again. @type {Set<string>} */
  #unreadable = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Set<() => void>} */
  #watchers = new Set();
  /** @type {Listeners | undefined} */
  #listeners;

  /** @param {Matches} matches @param {Python} python @param {string} build Stamps the cached view. */
  constructor(matches, python, build) {
    this.#matches = matches;
    this.#python = python;
    this.#build = build;
  }

  get record() {
    return this.#record;
  }

  /** Null while Python has not yet scored this revision. */
  get view() {
    return this.#view;
  }

  get facts() {
    return this.#record && factsOf(this.#record.file);
  }

  /** @returns {Outline | null} */
  get outline() {
    const known = this.#view ?? this.facts;
    if (!this.#record || !known) return null;
    const { id, queue } = this.#record;
    const played = ("rows" in known ? known.rows : known.deals).length + queue.length;
    const round = this.#view?.turns ?? [];
    const turns = round.map((_, at) => round[(at + queue.length) % round.length]);
    return { id, rules: known.rules, players: known.players, played, turns };
  }

  /** Hear whenever anything may have changed. Returns the way to stop. @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  /** Load the open match from localStorage at once, and look after it from then on. @param {Listeners} listeners */
  load(listeners) {
    this.#listeners = listeners;
    this.#catchUp();
    this.#python.ready.then(() =>
      this.#inTurnThenScore(async () => {
        if (!this.#record) return;
        this.#adoptAndCache(this.#record);
        if (!this.#record) await this.#reconcile();
      }),
    );
    this.#matches.onOpenChange(() =>
      this.#inTurnThenScore(async () => this.#catchUp() && listeners.changedElsewhere()),
    );
    return this.#inTurn(() => this.#reconcile());
  }

  /** For a page that may have missed the other tabs' signals. */
  reload() {
    return this.#inTurnThenScore(() => this.#reconcile());
  }

  /** The open match's file, once the deals that wait for Python are in it. */
  async scoredFile() {
    await this.#python.ready;
    return this.#inTurn(async () => this.#record?.file ?? "");
  }

  /** Open a new match; the old one stays stored. @param {string} id @param {string} file @param {Shown} [shown] */
  start(id, file, shown) {
    return this.#inTurn(() => this.#commit(() => this.#scored(newRecord(id, file)), shown));
  }

  /** Record a deal. Until Python has started it is stored and waits. @param {DealData} deal @param {Shown} [shown] */
  addDeal(deal, shown) {
    const id = this.#record?.id;
    return this.#inTurnThenScore(() =>
      this.#commit((open) => {
        const record = stillOpen(open, id);
        return this.#python.isReady() && record.queue.length === 0
          ? this.#withDeal(record, deal)
          : { record: withWaiting(record, deal), view: this.#view };
      }, shown),
    );
  }

  /**
   * Make one of the core's edits, as a step that can be undone.
   * @param {Edit} change
   * @param {Omit<Label, "kind">} [about] What the undo message names.
   * @param {Shown} [shown]
   */
  edit(change, about, shown) {
    return this.#changeOpen((record) => {
      const { file, view } = this.#python.call("game.edit", { file: record.file, change });
      return { record: withFile(record, file, { kind: change.kind, ...about }), view };
    }, shown);
  }

  /** `label` says what was undone or redone. @param {"undo" | "redo"} way */
  async step(way) {
    /** @type {Label | undefined} */
    let label;
    const views = await this.#changeOpen((open) => {
      label = open[way].at(-1)?.label;
      return this.#scored(stepped(open, way));
    });
    return { ...views, label };
  }

  /** Make a stored match the open one. @param {string} id */
  open(id) {
    return this.#switchTo(id, (record) => {
      if (!record || record.deleted) throw refusal("match_closed");
      return record;
    });
  }

  /** Store a file under an id and open it, in memory if storage fails. @param {string} id @param {string} file */
  openFile(id, file) {
    return this.#switchTo(id, (old) => replaced(old, { id, file }, REPLACING));
  }

  /**
   * Every match, in no order; it needs neither Python nor a working database. `unreadable` holds
   * stored values that are damaged or from a newer release. `complete` is false if the database
   * could not be read.
   */
  all() {
    return this.#inTurn(async () => {
      const stored = await this.#matches.readAll();
      const latest = this.#withLatest(stored?.filter(isRecord) ?? []);
      return {
        matches: [...latest.values()].filter((record) => !record.deleted),
        unreadable: stored?.filter((value) => !isRecord(value)) ?? [],
        complete: stored !== null,
      };
    });
  }

  /** Add or replace matches, all or none. @param {Put[]} puts */
  put(puts, label = REPLACING) {
    return this.#rewrite(
      puts.map((put) => ({
        id: put.id,
        next(old) {
          if (old && old.revision > (put.revision ?? Infinity)) throw refusal("match_changed");
          return replaced(old, put, label);
        },
      })),
    );
  }

  /** Delete a match. Returns a function that brings it back. @param {string} id */
  async delete(id) {
    /** @type {MatchRecord | null} */
    let was = null;
    const wasOpen = this.#record?.id === id;
    /** @param {MatchRecord | null} old */
    const next = (old) => {
      was = old;
      return { ...newRecord(id, ""), deleted: true };
    };
    await this.#rewrite([{ id, next }]);
    return async () => {
      const record = was;
      if (!record) return;
      await this.#rewrite([{ id, next: (old) => (old && !old.deleted ? old : record) }]);
      if (wasOpen && !this.#record) await this.open(id);
    };
  }

  /** @template T @param {() => Promise<T>} work @returns {Promise<T>} */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    this.#queue.then(() => this.#changed());
    return done;
  }

  /** For work that may leave deals waiting in the open match. @param {() => Promise<unknown>} work */
  #inTurnThenScore(work) {
    return this.#inTurn(() => work().then(() => this.#scoreWaiting()));
  }

  #changed() {
    for (const watcher of this.#watchers) watcher();
  }

  /** With a fresh view, if Python is there to make one. @param {MatchRecord} record @returns {Scored} */
  #scored(record) {
    const { isReady, call } = this.#python;
    return { record, view: isReady() ? call("game.view", { file: record.file }) : null };
  }

  /** @param {MatchRecord} record @param {DealData} deal @returns {Scored} */
  #withDeal(record, deal) {
    const kind = "add_deal";
    const { file, view } = this.#python.call("game.edit", {
      file: record.file,
      change: { kind, deal },
    });
    return { record: withFile(record, file, { kind, deal: view.rows.length }), view };
  }

  async #scoreWaiting() {
    while (this.#python.isReady() && this.#record?.queue.length) {
      const { id } = this.#record;
      let scored = false;
      await this.#commit((open) => {
        const record = stillOpen(open, id);
        const [deal, ...queue] = record.queue;
        if (!deal) return { record, view: this.#view };
        try {
          const next = this.#withDeal({ ...record, queue }, deal);
          scored = queue.length === 0;
          return next;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          this.#listeners?.refused(deal, error);
          return { record: { ...record, queue }, view: this.#view };
        }
      });
      if (scored) this.#listeners?.scored();
    }
  }

  /** Resolves with the views before and after. @param {(record: MatchRecord) => Scored} change @param {Shown} [shown] */
  async #changeOpen(change, shown) {
    const id = this.#record?.id;
    await this.#python.ready;
    return this.#inTurn(async () => {
      const before = this.#view;
      await this.#commit((open) => change(stillOpen(open, id)), shown);
      return { before, after: this.#view };
    });
  }

  /** @param {string} id @param {(stored: MatchRecord | undefined) => MatchRecord} next */
  #switchTo(id, next) {
    return this.#inTurnThenScore(async () => {
      const mirrored = await this.#matches.readMirrored(id);
      const stored = this.#withLatest(mirrored ? [mirrored] : []).get(id);
      await this.#commit((open) => this.#scored(next(open?.id === id ? open : stored)));
    });
  }

  /** The database's records, with the later copies that it has not got yet. @param {MatchRecord[]} stored */
  #withLatest(stored) {
    const open = this.#record ? [this.#record] : [];
    return latestCopies([...stored, ...this.#matches.parked(), ...open]);
  }

  /**
   * Rewrite stored matches in one transaction, and follow if the open one is among them.
   * @param {{id: string, next: (old: MatchRecord | null) => MatchRecord}[]} changes
   */
  #rewrite(changes) {
    return this.#inTurnThenScore(async () => {
      await this.#matches.unpark();
      this.#catchUp();
      const open = this.#record;
      const onLatest = changes.map(({ id, next }) => ({
        id,
        next: (/** @type {MatchRecord | null} */ stored) => {
          const old = open?.id === id && open.revision > (stored?.revision ?? 0) ? open : stored;
          return { ...next(old), revision: this.#matches.revisionAfter(old?.revision) };
        },
      }));
      const written = await this.#matches.rewrite(onLatest).catch((error) => {
        if (error instanceof Refusal) throw error;
        throw this.#matches.fromNewerRelease ? refusal("stored_by_newer") : refusal("not_stored");
      });
      const followed = written.findLast(({ id }) => id === open?.id);
      if (followed) this.#takeOver(followed);
    });
  }

  /**
   * Change the open match, or replace it with another. The change is on screen and in localStorage
   * when `shown` is called, and safe from a crash when the promise resolves.
   * @param {(open: MatchRecord | null) => Scored} change May be called again, on another tab's work.
   * @param {Shown} [shown]
   */
  async #commit(change, shown) {
    const matches = this.#matches;
    for (let first = true; ; first = false) {
      this.#catchUp();
      const before = this.#record;
      const changed = change(before);
      if (changed.record === before) return first ? shown?.() : undefined;
      const base = changed.record.revision;
      this.#latest = matches.revisionAfter(Math.max(this.#latest, base));
      const record = { ...changed.record, revision: this.#latest };
      if (before && before.id !== record.id && matches.databaseFailed) matches.park(before);
      this.#record = record;
      this.#view = changed.view;
      matches.writeOpen(record);
      this.#changed();
      if (first) shown?.();
      const later = await matches.mirror(record, base);
      // Only the next start needs this, so it waits until the change is on screen.
      if (!later) return this.#cacheView();
      this.#takeOver(later);
    }
  }

  /** Take over what localStorage holds, if that is later. Returns whether it was. */
  #catchUp() {
    const [stored, here] = [this.#matches.readOpen(), this.#record];
    if (!stored || stored.revision <= this.#latest) return false;
    if (this.#matches.databaseFailed && here && here.id !== stored.id) this.#matches.park(here);
    this.#adopt(stored);
    return true;
  }

  /** Bring localStorage and the database together; after a crash, either may be ahead. */
  async #reconcile() {
    const matches = this.#matches;
    await matches.unpark();
    const here = this.#record;
    const [own, open] = await Promise.all([
      here && matches.readMirrored(here.id),
      matches.readMirrored(),
    ]);
    if (here && here.revision > (own?.revision ?? 0)) {
      await matches.mirror(here, here.revision);
      if (matches.databaseFailed && open && open.revision > here.revision) matches.park(here);
    }
    if (this.#catchUp()) return;
    const floor = here?.revision ?? (this.#unreadable.size > 0 ? 0 : this.#latest);
    const [later] = [own, open]
      .flatMap((record) => (record && record.revision > floor ? record : []))
      .filter((record) => !this.#unreadable.has(record.file))
      .sort((one, other) => other.revision - one.revision);
    if (!later) return;
    matches.writeOpen(later);
    this.#adoptAndCache(later);
  }

  /** Make a record the open one, here and in localStorage. @param {MatchRecord} record */
  #takeOver(record) {
    const revision = this.#matches.revisionAfter(Math.max(this.#latest, record.revision));
    const next = { ...record, revision };
    this.#matches.writeOpen(next);
    this.#adoptAndCache(next);
  }

  /** Show a stored record, unless it cannot be read. @param {MatchRecord} record */
  #adopt(record) {
    this.#latest = Math.max(this.#latest, record.revision);
    try {
      this.#view = record.deleted ? null : this.#viewOfStored(record);
      this.#record = record.deleted ? null : record;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#unreadable.add(record.file);
      if (FROM_NEWER_RELEASE.includes(error.code)) this.#matches.leaveOpenUntouched();
      else this.#matches.setOpenAside();
      this.#record = this.#view = null;
    }
    this.#changed();
  }

  /** @param {MatchRecord} record */
  #adoptAndCache(record) {
    this.#adopt(record);
    this.#cacheView();
  }

  /** Null if only the bare facts can be shown, and a refusal if not even those. @param {MatchRecord} record */
  #viewOfStored(record) {
    const view = this.#scored(record).view ?? this.#cachedView(record);
    if (!view && fileVersion(record.file) > formats.latest) throw refusal("newer_version");
    if (!view && !factsOf(record.file)) throw refusal("not_a_match");
    return view;
  }

  /** The stored view, if this build made it for this revision. @param {MatchRecord} record @returns {View | null} */
  #cachedView({ id, revision }) {
    const cached = this.#matches.readView();
    const fits = cached?.build === this.#build && cached.id === id && cached.revision === revision;
    const lists = ["players", "order", "rows", "turns", "laterEnds"];
    return fits && lists.every((key) => Array.isArray(cached.view?.[key])) ? cached.view : null;
  }

  #cacheView() {
    if (!this.#record) return;
    const [{ id, revision }, view] = [this.#record, this.#view];
    this.#matches.writeView(view && { build: this.#build, id, revision, view });
  }
}

/** @param {MatchRecord | null} open @param {string | undefined} id */
function stillOpen(open, id) {
  if (!open || open.id !== id) throw refusal("match_closed");
  return open;
}
