// The store owns the open match, and makes all changes to any record one after another. It can show
// the match at once, and write as soon as it has its writer.

import { dealsOf, placeOfEntry, repeatedBy } from "../data/deals.js";
import { factsOf } from "../data/match-file.js";
import { blankRecord, isRecord, newDealId } from "../data/record.js";
import { Refusal, refusal } from "../engine/refusal.js";
import { outlineOf } from "./outline.js";
import { isFromNewerRelease, Views } from "./view-cache.js";

/** @import { DealData, Edit, View } from "#bridge" */
/** @import { Keeper, Write } from "../data/keeper.js" */
/** @import { Matches } from "../data/matches.js" */
/** @import { Label, Stored } from "../data/record.js" */

/**
 * @typedef {() => void} Shown Called when a change is on screen, a moment before it is safe on disk.
 * @typedef {typeof import("../data/writer.js")} Writer
 * @typedef {Writer & {keeper: Keeper}} Tools
 *
 * @typedef {object} Listeners
 * @property {() => void} changedElsewhere
 * @property {() => void} recovered The database is back, with changes that the sheet lacked.
 * @property {() => void} scored Deals that were waiting are now on the sheet.
 */

export class Store {
  /** Called before a change to any document is written. */
  onEdit = () => {};
  #matches;
  #python;
  #views;
  /** @type {Stored | null} */
  #record = null;
  /** @type {View | null} */
  #view = null;
  // The highest revision seen, of any match: the open match is the one that was touched last.
  #latest = 0;
  /** @type {(writer: Writer | Promise<Writer>) => void} */
  attach = () => {};
  /** @type {Promise<Tools>} */
  #tools;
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
    const found = matches.readOpen();
    if (isRecord(found)) this.#adopt(found);
    // One of storage 1 is shown by its file alone, until the keeper has migrated it.
    else if (found)
      this.#adopt({
        ...blankRecord(found.id, "match"),
        file: found.file,
        deleted: found.deleted,
        touched: found.revision,
      });
    this.#tools = new Promise((/** @type {Store["attach"]} */ resolve) => {
      this.attach = resolve;
    }).then((writer) => {
      const keeper = new writer.Keeper(matches, found, () =>
        this.#sync(this.#listeners?.recovered),
      );
      this.#adopt(keeper.local(null, -1));
      if (this.#record && !this.#record.state) this.#refuse(this.#record, refusal("not_a_match"));
      return { ...writer, keeper };
    });
  }

  get record() {
    return this.#record;
  }

  /** Null while Python has not yet scored this file. */
  get view() {
    return this.#view;
  }

  /** The open match's file, without any facts that do not fit. */
  get file() {
    return this.#view?.fitted ?? this.#record?.file ?? "";
  }

  get facts() {
    return this.#record && factsOf(this.file);
  }

  /** The deals that the view lacks, since Python has not scored them yet. */
  get waiting() {
    const isWhole = this.#view && !this.#record?.since;
    return isWhole ? [] : (this.facts?.deals.slice(this.#view?.rows.length) ?? []);
  }

  /** How many questions the open match has. It is not final while it has any. */
  get asks() {
    return (this.#record?.questions.length ?? 0) + (this.#view?.misfits.length ?? 0);
  }

  get outline() {
    return this.#record && outlineOf(this.#record, this.#view, this.waiting.length > 0);
  }

  /** Call the watcher whenever anything may have changed. Returns a function that stops this. @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  /** Look after the open match from now on. @param {Listeners} listeners */
  load(listeners) {
    this.#listeners = listeners;
    this.#matches.onChange(() => this.#sync(listeners.changedElsewhere));
    this.#python.ready.then(() => {
      const hasWaited = this.#record?.since;
      if (this.#adopt(this.#record) && hasWaited) listeners.scored();
    });
    return this.#sync();
  }

  /** Read storage again, for a page that may have missed the other tabs' signals. */
  reload() {
    return this.#sync();
  }

  /** The open match, once Python is up and the changes that are under way are in it. */
  async settled() {
    await this.#python.ready;
    return this.#inTurn(async () => this.#record);
  }

  /** Open a new match; the old one stays stored. @param {string} id @param {string} file @param {Shown} [shown] @param {string} [group] */
  start(id, file, shown, group) {
    return this.#inTurn((tools) =>
      this.#commit(
        tools,
        null,
        tools.created(id, "match", file, this.#matches.now(), group),
        shown,
      ),
    );
  }

  /**
   * Record a deal, with or without Python. Resolves with its number, and with whether it was on the sheet already.
   * @param {DealData} deal
   * @param {string[]} [seen] The deals that the sheet ended with when the entry began.
   * @param {Shown} [shown]
   */
  async addDeal(deal, seen, shown) {
    let [id, again] = [deal.id, false];
    /** @param {Stored} record @param {Tools} tools */
    const add = async (record, tools) => {
      const twin = repeatedBy(record, deal, seen);
      // If two tabs saved one draft with different figures, both deals are kept.
      id = twin?.id ?? (dealsOf(record).some((one) => one.id === deal.id) ? newDealId() : deal.id);
      again = twin !== undefined;
      if (again) return record;
      const [own, kind] = [{ ...deal, id }, /** @type {const} */ ("add_deal")];
      const label = { kind, deal: (this.outline?.played ?? 0) + 1 };
      const follows = placeOfEntry(record, seen);
      return this.#python.isReady()
        ? this.#edited(tools, record, { kind, deal: own }, label, follows)
        : tools.dealAdded(record, own, label, this.waiting.length > 0, follows);
    };
    const [, after] = await this.#change(add, shown);
    const deals = factsOf(after.file)?.deals ?? [];
    return { number: deals.findIndex((one) => one.id === id) + 1 || deals.length, again };
  }

  /**
   * Score a deal that is about to be added, so that adding it has little left to do.
   * @param {DealData} deal @param {() => void} draw While it runs, the store has the deal in it.
   */
  expectDeal(deal, draw) {
    const [record, view] = [this.#record, this.#view];
    if (!record || !this.#python.isReady()) return;
    try {
      const coming = this.#views.workedOut(this.file, { kind: "add_deal", deal });
      [this.#record, this.#view] = [{ ...record, file: coming.file }, coming.view];
      draw();
    } catch {
      // Adding it meets the same failure, and reports it.
    } finally {
      [this.#record, this.#view] = [record, view];
    }
  }

  /**
   * Make one of the core's edits, as a step that can be undone. Resolves with the views before and after.
   * @param {Edit} change
   * @param {Omit<Label, "kind">} [about] What the undo message names.
   * @param {Shown} [shown]
   */
  async edit(change, about, shown) {
    const id = this.#record?.id;
    await this.#python.ready;
    const label = { kind: change.kind, ...about };
    const [before, after] = await this.#change(
      (record, tools) => this.#edited(tools, record, change, label),
      shown,
      id,
    );
    return { before: before.view, after: after.view };
  }

  /** Undo or redo, without Python. It is refused if another step has come on top since it was drawn. @param {"undo" | "redo"} way */
  async step(way) {
    const seen = this.#record?.[way].at(-1);
    /** @type {Omit<ReturnType<Writer["stepped"]>, "record">} */
    let outcome = {};
    const [before, after] = await this.#change((old, { stepped }) => {
      const { record, ...rest } = stepped(old, way, seen);
      outcome = rest;
      return record;
    });
    return { before: before.view, after: after.view, ...outcome };
  }

  /** Make a stored match the open one. One that is only `behind` the home does not count as touched. @param {string} id */
  open(id, { behind = false } = {}) {
    return this.#inTurn(async (tools) => {
      const parent = stillOpen(await this.read(id), id);
      await this.#commit(
        tools,
        parent,
        { ...parent },
        undefined,
        behind ? (parent.touched ?? 0) : undefined,
      );
    });
  }

  /** One record. @param {string} id @param {Stored | null} [seen] Is used while the database fails. */
  async read(id, seen) {
    return (await this.#tools).keeper.read(id, seen ?? this.#record);
  }

  /**
   * Change one record, and park it if storage fails. A match is opened.
   * @param {string} id @param {Stored | null} seen @param {(stored: Stored | null) => Stored | null} change
   */
  amend(id, seen, change) {
    return this.#inTurn(async (tools) => {
      const parent = await this.read(id, seen);
      const record = change(parent);
      if (record) await this.#commit(tools, parent, record);
    });
  }

  /**
   * Every record, in no order; it needs neither Python nor a working database. `unreadable` holds
   * stored values that are damaged or from a newer release. `complete` is false if the database
   * could not be read.
   * @param {string[]} [ids] Only these.
   */
  all(ids) {
    return this.#inTurn(async ({ keeper }) => {
      const found = await keeper.readAll(this.#record, ids);
      const present = found.records.filter(({ deleted }) => !deleted);
      return {
        ...found,
        matches: present.filter(({ kind }) => kind === "match"),
        tournaments: present.filter(({ kind }) => kind === "tournament"),
      };
    });
  }

  /** The ids of all records, and of those that may have changed since this `count` was given. */
  changes(count = -1) {
    return this.#inTurn(({ keeper }) => keeper.changes(this.#record, count));
  }

  /** Store these in one transaction, and follow if the open match is among them. Resolves with what is stored. @param {Write[]} writes */
  rewrite(writes) {
    const real = writes.filter(({ record, parent }) => record !== parent);
    return this.#inTurn(async ({ keeper }) => {
      if (real.length === 0) return [];
      return keeper.rewrite(real, (written) => {
        this.onEdit();
        const id = this.#record?.id ?? this.#matches.readOpen()?.id;
        this.#takeOver(written.find(({ after }) => after.id === id)?.after ?? null);
      });
    });
  }

  /** @template T @param {(tools: Tools) => Promise<T>} work @returns {Promise<T>} */
  #inTurn(work) {
    const done = this.#queue.then(() => this.#tools).then(work);
    this.#queue = done.catch(() => {});
    this.#queue.then(() => this.#changed());
    return done;
  }

  #changed() {
    for (const watcher of this.#watchers) watcher();
  }

  /** Catch up with the database, or failing that with localStorage. @param {() => void} [tell] Called if that changed the sheet. */
  #sync(tell) {
    return this.#inTurn(async ({ keeper }) => {
      const shown = () => this.#record?.file;
      const before = shown();
      /** @param {Stored | null} record */
      const take = (record) => {
        this.#takeOver(record);
        if (shown() !== before) tell?.();
      };
      await keeper.sync(this.#record, take).catch(() => {
        this.#adopt(keeper.local(this.#record, this.#latest));
        if (shown() !== before) this.#listeners?.changedElsewhere();
      });
    });
  }

  /** @param {Tools} tools @param {Stored} record @param {Edit} change @param {Label} label @param {string[]} [follows] */
  async #edited({ edited, editedExactly }, record, change, label, follows) {
    const from = this.#views.of(record)?.fitted;
    const { file, view } = this.#views.edited(from ?? record.file, change);
    if (from || follows) return edited(record, file, label, { from, follows });
    if (change.kind !== "add_deal") return editedExactly(record, file, label);
    // A new deal is painted before it is written. Its draft stays until then, in case of a crash.
    [this.#record, this.#view] = [{ ...record, file, touched: this.#matches.now() }, view];
    this.#changed();
    await this.#matches.painted();
    try {
      return editedExactly(record, file, label);
    } catch (error) {
      this.#adopt(record);
      throw error;
    }
  }

  /**
   * Change the open match, if it is still that one. Resolves with how it stood before and after.
   * @param {(record: Stored, tools: Tools) => Stored | Promise<Stored>} change @param {Shown} [shown]
   */
  #change(change, shown, id = this.#record?.id) {
    return this.#inTurn(async (tools) => {
      const [record, before] = [stillOpen(this.#record, id), { view: this.#view, file: this.file }];
      await this.#commit(tools, record, await change(record, tools), shown);
      return [before, { view: this.#view, file: this.file }];
    });
  }

  /**
   * A match is on screen and in localStorage when `shown` is called. The record is in the database
   * when the promise resolves, unless that fails.
   * @param {Tools} tools @param {Stored | null} parent @param {Stored} changed @param {Shown} [shown]
   */
  async #commit({ keeper }, parent, changed, shown, touched = this.#matches.now()) {
    if (changed === parent) return shown?.();
    const revision = this.#matches.revisionAfter(Math.max(this.#latest, parent?.revision ?? 0));
    const record = { ...changed, revision, touched };
    if (record.kind === "match") {
      this.#show(record, record.deleted ? null : this.#views.of(record));
      this.#matches.writeOpen(record);
    }
    if (record.state !== parent?.state) this.onEdit();
    shown?.();
    // If this fails, the keeper has parked it, and tries again.
    await keeper
      .commit({ record, parent }, (stored) => this.#takeOver(stored, record))
      .catch(() => {});
  }

  /** Show what the database holds, and bring localStorage up to it. @param {Stored | null} record @param {Stored} [written] What localStorage has already. */
  #takeOver(record, written) {
    if (record && this.#adopt(record) && record.checksum !== written?.checksum)
      this.#matches.writeOpen(record);
  }

  /** Show a stored match, unless it cannot be read. Returns whether it can. @param {Stored | null} record */
  #adopt(record) {
    if (record?.kind !== "match") return false;
    try {
      this.#show(record, record.deleted ? null : this.#views.of(record));
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refuse(record, error);
      return false;
    }
  }

  /** @param {Stored} record @param {Refusal} cause */
  #refuse(record, cause) {
    if (isFromNewerRelease(cause)) this.#matches.leaveOpenUntouched();
    else this.#matches.rescue(record);
    if (this.#record?.id === record.id) this.#show({ ...record, deleted: true }, null);
  }

  /** @param {Stored} record @param {View | null} view */
  #show(record, view) {
    this.#latest = Math.max(this.#latest, record.revision);
    this.#record = record.deleted ? null : record;
    this.#view = view;
    this.#changed();
    // The view is cached at once, but after the match, which matters more if storage is nearly full.
    queueMicrotask(() => this.#views.cache(record));
  }
}

/** @param {Stored | null} open @param {string | undefined} id */
function stillOpen(open, id) {
  if (!open || open.deleted || open.id !== id) throw refusal("match_closed");
  return open;
}
