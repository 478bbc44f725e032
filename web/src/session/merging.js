// Merging what arrives from elsewhere: first a plan, which stores nothing, and then one transaction.

import { answered, movedTo, restored } from "../data/changes.js";
import { canonical } from "../data/digest.js";
import { factsOf } from "../data/match-file.js";
import { received } from "../data/merge.js";
import {
  blankRecord,
  FIRST_GROUP,
  groupAmong,
  isFromBook,
  isGroupId,
  isPlayed,
} from "../data/record.js";
import { figuresDigest } from "../data/spelling.js";
import { refusal, unlessRefused } from "../engine/refusal.js";
import { groupOf, renamed, renamesInForce } from "./renames.js";
import { sheetWrites } from "./table-sheets.js";
import { playDay } from "./time.js";

/** @import { Write } from "../data/keeper.js" */
/** @import { Arrival } from "../data/merge.js" */
/** @import { Stored } from "../data/record.js" */
/** @import { Call } from "../engine/engine.js" */
/** @import { Store } from "./store.js" */

/**
 * @typedef {"new" | "same" | "changed" | "deleted" | "back" | "gone"} Verdict A match that is
 *   `deleted` goes to the bin now, one that is `back` was deleted here, and one that is `gone` stays so.
 * @typedef {{before: Stored, after: Pick<Stored, "state" | "gone">}[]} Merged What it takes to go back.
 */

// Each stored match is compared with every new one of its day, so their number is limited.
const MOST_IN_A_DAY = 12;

/** @param {Stored} record */
export const meaningOf = ({ file, questions, doubleOf }) =>
  canonical([
    JSON.parse(file),
    doubleOf,
    questions.map(({ key, options }) => [key, options.length]),
  ]);

/**
 * Two phones may have brought in one book before and after a date or a name was mended in it.
 * Its figures then tell, if there are enough of them. Otherwise this is "".
 * @param {Stored} record
 */
function figuresOf({ id, file, deleted }) {
  const facts = isFromBook(id) && !deleted ? factsOf(file) : null;
  const hands = facts?.deals.flatMap((deal) => Object.values(deal.hands)) ?? [];
  const figures = [
    ...hands.map(({ points }) => points),
    ...(facts?.players.map(({ start }) => start) ?? []),
  ];
  return figures.filter((one) => Math.abs(one ?? 0) >= 10).length > 2 ? figures.join() : "";
}

export class Plan {
  /** The copies that came with content, by id. @type {Map<string, Arrival>} */
  arrived = new Map();
  #here;
  /** @type {Map<string, Stored>} */
  #next = new Map();
  /** A match has one double at most in what one phone sends. */
  #paired = new Set();
  #call;
  #order;
  #groupFor;
  /** @type {string[]} */
  #groupIds;

  /**
   * @param {Stored[]} records All that it may touch. @param {Call} call @param {number} now
   * @param {(record: Stored, isNew: boolean) => string | undefined} groupFor The group that an arrival must be in, if any.
   */
  constructor(records, call, now, groupFor = () => undefined) {
    this.#groupFor = groupFor;
    this.#groupIds = [...new Set([FIRST_GROUP, ...records.map(({ id }) => id).filter(isGroupId)])];
    this.#here = new Map(records.map((one) => [one.id, one]));
    this.#call = call;
    this.#order = now;
  }

  /** @param {string} id */
  before(id) {
    return this.#here.get(id);
  }

  /** @param {string} id */
  after(id) {
    return this.#next.get(id) ?? this.#here.get(id);
  }

  /** @returns {Write[]} */
  get writes() {
    return [...this.#next.values()].map((record) => ({ record, parent: this.before(record.id) }));
  }

  /** The groups as they will be. */
  get groups() {
    return this.#groupIds.flatMap((id) =>
      id === FIRST_GROUP || this.after(id)?.state ? { id } : [],
    );
  }

  /** @param {Stored} record */
  put(record) {
    if (isGroupId(record.id) && !this.#groupIds.includes(record.id)) this.#groupIds.push(record.id);
    if (record !== this.after(record.id)) this.#next.set(record.id, record);
  }

  /** If it is refused, the plan stays as it was. @param {Arrival} arrival */
  add(arrival) {
    const here = this.after(arrival.id);
    const record = received(here, arrival, this.#order++);
    const { file, kind } = record;
    // Python and the page must be able to open the outcome. Python has checked a new file that came by itself.
    if (file && file !== here?.file && (arrival.state || here?.state)) {
      if (kind === "match") this.#call("merging.fitted", { file });
      if (kind === "match" && !factsOf(file)) throw refusal("damaged_state");
      if (kind === "tournament") this.#call("tournament.view", { file, local: [] });
    }
    if (arrival.state || arrival.file) this.arrived.set(arrival.id, arrival);
    if (record !== here) this.put(this.#placed(record, !here?.state));
  }

  /** @param {Stored} record @param {boolean} isNew */
  #placed(record, isNew) {
    const group = isPlayed(record) && this.#groupFor(record, isNew);
    if (!group) return record;
    return record.state
      ? movedTo(record, group, this.groups)
      : { ...record, groups: record.groups ?? [group] };
  }

  /** Take in a copy although it was deleted here. @param {Arrival} arrival */
  bringBack(arrival) {
    const here = this.after(arrival.id);
    if (!here?.deleted || !here.gone) return this.add(arrival);
    const whole = received(here.state ? here : undefined, { ...arrival, gone: "" }, this.#order++);
    this.put(restored({ ...this.#placed(whole, !here.state), gone: here.gone }));
    this.arrived.set(arrival.id, arrival);
  }

  /** @param {string} id @returns {Verdict} */
  verdict(id) {
    const [before, after] = [this.before(id), this.after(id)];
    if (!after || after.deleted) return before && !before.deleted ? "deleted" : "gone";
    if (!before || before.deleted) return before?.gone ? "back" : "new";
    return before === after || meaningOf(before) === meaningOf(after) ? "same" : "changed";
  }

  /** The steps that follow once all copies are in, for the caller to take in slices. @returns {(() => void)[]} */
  followUps() {
    this.#keepTournamentsWhole();
    const steps = this.groups.flatMap(({ id }) => this.#renamings(id));
    /** @type {Map<string, Stored[]> | undefined} */
    let evenings;
    /** @param {string} id */
    const compare = (id) => {
      evenings ??= this.#evenings();
      const record = this.after(id);
      if (evenings.size === 0 || !record) return;
      const keys = [this.#eveningOf(record), figuresOf(record)];
      for (const other of keys.flatMap((key) => evenings?.get(key) ?? []))
        this.#compare(id, other.id);
    };
    const fresh = [...this.arrived.keys()].filter((id) => this.verdict(id) === "new");
    return [...steps, ...this.#sheetSteps(), ...fresh.map((id) => () => compare(id))];
  }

  /** A step for each record that may lack one of this group's new names. @param {string} group */
  #renamings(group) {
    const [renames, { groups }] = [renamesInForce(this.after(group), this.#call), this];
    const isNews = canonical(renames) !== canonical(groupOf(this.before(group)).renames);
    const ids = new Set([...(isNews ? this.#here.keys() : []), ...this.#next.keys()]);
    return [...(renames.length > 0 ? ids : [])].map((id) => () => {
      const record = this.after(id);
      if (record?.state && isPlayed(record) && groupAmong(record, groups) === group)
        this.put(renamed(record, renames, this.#call));
    });
  }

  /** A step for each tournament whose sheets may now lag behind it. */
  #sheetSteps() {
    const ids = new Set([...this.#here.keys(), ...this.#next.keys()]);
    const isTouched = (/** @type {string} */ id) =>
      this.after(id)?.tables &&
      [id, ...(this.after(id)?.tables ?? [])].some((one) => this.#next.has(one));
    return [...ids].filter(isTouched).map((id) => () => {
      const record = this.after(id);
      if (!record?.tables || record.deleted) return;
      const sheets = record.tables
        .flatMap((one) => this.after(one) ?? [])
        .filter((one) => !one.deleted);
      const writes = unlessRefused(
        () => sheetWrites(record, sheets, this.#call),
        () => [],
      );
      for (const write of writes) this.put(write.record);
    });
  }

  /** A tournament is deleted with its tables' matches. If one of them outlives that, all do. */
  #keepTournamentsWhole() {
    const outliving = () =>
      [...this.#next.values()].filter(({ id, gone, deleted }) => {
        const before = this.before(id);
        return gone && !deleted && (before?.deleted || before?.gone !== gone);
      });
    /** @param {string} id */
    const revive = (id) => {
      const [record, arrival] = [this.after(id), this.arrived.get(id)];
      if (record?.deleted && arrival) this.bringBack(arrival);
      else if (record?.deleted && record.state) this.put(restored(record));
    };
    for (const { file } of outliving()) revive(JSON.parse(file).tournament?.id);
    for (const { tables = [] } of outliving()) tables.forEach(revive);
  }

  /** Its day and people, or "" if it cannot be another match's double. @param {Stored} record */
  #eveningOf({ kind, file, deleted }) {
    const facts =
      kind === "match" && !deleted && !file.includes('"tournament":{') ? factsOf(file) : null;
    if (!facts?.created) return "";
    const people = facts.players.map(({ name }) => this.#call("people.key", { name }));
    return canonical([playDay(facts.created), people.sort()]);
  }

  /** The matches that only this phone has. Two that one phone had side by side are two matches. */
  #evenings() {
    const days = new Set(
      [...this.arrived.keys()].map((id) => playDay(factsOf(this.after(id)?.file ?? "")?.created)),
    );
    const hasBook = [...this.arrived.keys()].some(isFromBook);
    /** @type {Map<string, Stored[]>} */
    const evenings = new Map();
    for (const id of this.#here.keys()) {
      const record = this.after(id);
      if (!record || this.arrived.has(id)) continue;
      const isSameDay = days.has(playDay(factsOf(record.file)?.created));
      for (const key of [isSameDay && this.#eveningOf(record), hasBook && figuresOf(record)])
        if (key) evenings.set(key, [...(evenings.get(key) ?? []), record].slice(-MOST_IN_A_DAY));
    }
    return evenings;
  }

  /** Every phone takes the same one of two equal matches for the double: one without a note, if it can. @param {string} fresh @param {string} here */
  #compare(fresh, here) {
    const ids = [fresh, here];
    const noteOf = (/** @type {Stored} */ { file }) => factsOf(file)?.note ?? "";
    const [kept, double] = ids
      .sort()
      .flatMap((id) => this.after(id) ?? [])
      .sort((one, other) => Number(!noteOf(one)) - Number(!noteOf(other)));
    const isTaken = (/** @type {Stored} */ one) =>
      one.doubleOf || one.questions.some(({ key }) => key === "double");
    if (isTaken(kept) || isTaken(double) || ids.some((id) => this.#paired.has(id))) return;
    const ask = () => this.#call("merging.likeness", { one: kept.file, other: double.file });
    const likeness = unlessRefused(ask, () => null);
    if (!likeness) return;
    const isEvening = this.#eveningOf(kept) === this.#eveningOf(double);
    const isSame = likeness === "same" && isEvening && noteOf(kept).includes(noteOf(double));
    for (const id of ids) this.#paired.add(id);
    // The question goes to the one that has just come, where the user is looking.
    const [asked, other] = double.id === fresh ? [double, kept] : [kept, double];
    this.put(
      isSame
        ? answered(double, [["double", countsAs(double, kept.id)]], null)
        : answered(asked, [["double", { of: other.id }]], null),
    );
  }
}

/** The answer that another match counts in the place of this one. @param {Stored} record @param {string} of */
export const countsAs = ({ file }, of) => ({ of, figures: figuresDigest(JSON.parse(file)) });

/** @param {Store} store @param {Pick<Plan, "writes">} plan @returns {Promise<Merged>} */
export async function carryOut(store, plan) {
  const written = await store.rewrite(plan.writes);
  // The plan may have been made while the database could not be read, so it is no guide to what was there.
  return written.map(({ before, after: { id, kind, state, gone } }) => ({
    before: before ?? blankRecord(id, kind),
    after: { state, gone },
  }));
}

/**
 * Put this device's earlier records back. That writes no fact, since removals would travel to every
 * other phone. It is refused if any of them has changed since.
 * @param {Store} store @param {Merged} merged
 */
export const takeBack = (store, merged) =>
  store.rewrite(
    merged.map(({ before, after }) => ({
      record: before,
      parent: { ...before, ...after },
      replaces: true,
    })),
  );
