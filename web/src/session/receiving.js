// The plan for a parcel. It is given only the records of one group, so it can touch no other.

import { sameFacts } from "../data/deals.js";
import { canonical } from "../data/digest.js";
import { factsOf } from "../data/match-file.js";
import { arrivalOf } from "../data/merge.js";
import { isPlayed, kindOfId } from "../data/record.js";
import { refusal } from "../engine/refusal.js";
import { booksIn } from "./joining.js";
import { Plan } from "./merging.js";
import { groupOf, groupWith, newName } from "./renames.js";

/** @import { Parcel } from "../data/parcel.js" */
/** @import { Stored } from "../data/record.js" */
/** @import { Call } from "../engine/engine.js" */

// From here on it asks first: matches that are deleted or rewritten, and deals that are replaced in them.
const MANY_MATCHES = 3;
const MANY_DEALS = 6;

export class Receiving {
  /** The ids of what came and is in another group here. @type {Set<string>} */
  elsewhere = new Set();
  /** For the caller to take in slices, before the plan's follow-ups. @type {(() => void)[]} */
  steps;
  #group;
  #call;
  #ids;

  /**
   * @param {Parcel} parcel @param {string} group It need not exist yet. @param {Stored[]} all @param {Call} call @param {number} now
   * @param {string[]} spared The ids of what is to stay as it is.
   */
  constructor(parcel, group, all, call, now, spared = []) {
    this.#group = group;
    this.#call = call;
    const others = booksIn(all).flatMap(({ id, records }) => (id === group ? [] : records));
    const barred = new Set(others.map(({ id }) => id));
    const own = all.filter(({ id }) => !barred.has(id));
    const plan = new Plan(own, call, now, () => group);
    this.plan = plan;
    this.#ids = own.map(({ id }) => id);

    if (parcel.group) plan.add({ ...arrivalOf(parcel.group, "group"), id: group });
    const sharedIds = [...groupOf(plan.after(group)).sharedIds, ...parcel.sharedIds];
    plan.put(groupWith(group, plan.after(group), { sharedIds }));

    const [states, gone] = [new Map(own.map((one) => [one.state, one])), new Map(parcel.gone)];
    /** @param {string} state */
    const add = (state) => {
      const here = states.get(state);
      // The very same copy needs no reading.
      const arrival =
        state && here && isPlayed(here) ? { id: here.id, kind: here.kind } : arrivalOf(state);
      const { id, tables = [] } = arrival;
      if (plan.arrived.has(id)) throw refusal("damaged_link");
      if ([id, ...tables].some((one) => barred.has(one))) return void this.elsewhere.add(id);
      if (!spared.includes(id)) plan.add({ ...arrival, gone: gone.get(id) ?? "" });
      plan.arrived.set(id, arrival);
    };
    /** @param {string} id @param {string} marks */
    const remove = (id, marks) => {
      if (barred.has(id) || kindOfId(id) || plan.arrived.has(id) || this.elsewhere.has(id)) return;
      if (!spared.includes(id))
        plan.add({ id, kind: plan.after(id)?.kind ?? "match", gone: marks });
    };
    this.steps = [
      ...parcel.states.map((state) => () => add(state)),
      ...parcel.gone.map(
        ([id, marks]) =>
          () =>
            remove(id, marks),
      ),
    ];
  }

  /** The group as it will be. */
  get book() {
    const ids = new Set([...this.#ids, ...this.plan.writes.map(({ record }) => record.id)]);
    const books = booksIn([...ids].flatMap((id) => this.plan.after(id) ?? []));
    return books.find(({ id }) => id === this.#group) ?? books[0];
  }

  /** What it deletes or rewrites, each with the deals or results that it loses. */
  get losses() {
    const lost = this.plan.writes.map(({ parent, record }) => ({
      id: record.id,
      deals: parent && !parent.deleted && isPlayed(parent) ? this.#loss(parent, record) : null,
    }));
    return lost.flatMap(({ id, deals }) => (deals === null ? [] : { id, deals }));
  }

  /** If it `isDrastic`, the user is asked first. @param {string} [playing] The id of the match that is being scored. */
  harm(playing) {
    const { losses } = this;
    const takesSheet = playing !== undefined && this.plan.verdict(playing) === "deleted";
    return {
      losses: losses.map(({ id }) => id),
      takesSheet,
      isDrastic:
        takesSheet ||
        losses.length >= MANY_MATCHES ||
        losses.reduce((sum, { deals }) => sum + deals, 0) >= MANY_DEALS,
    };
  }

  /** How many of its deals or results are replaced. Null if it only grows, or follows a rename. @param {Stored} before @param {Stored} after */
  #loss(before, after) {
    if (after.deleted || (after.doubleOf && !before.doubleOf && !this.#isPaired(after))) return 0;
    if (before.kind === "tournament") {
      const [old, now] = [before, after].map(resultsIn);
      return [...old].filter((one) => !now.has(one)).length || null;
    }
    const [old, now] = [factsOf(before.file), factsOf(after.file)];
    if (!old || !now || before.file === after.file) return null;
    const kept = new Map(now.deals.map((deal) => [deal.id, deal]));
    const lost = old.deals.filter((deal) => {
      const same = kept.get(deal.id);
      // A twin from the other phone may have given it another id.
      return same ? !sameFacts(same, deal) : !now.deals.some((one) => sameFacts(one, deal));
    });
    const { renames } = groupOf(this.plan.after(this.#group));
    const isSeated = (/** @type {typeof old.players[0]} */ { id, name, start }) =>
      now.players.some(
        (one) =>
          one.id === id &&
          one.start === start &&
          [name, newName(name, renames, this.#call)].includes(one.name),
      );
    // A table's sheet follows its tournament in these.
    const isKept =
      old.table ||
      (canonical([old.rules, old.created]) === canonical([now.rules, now.created]) &&
        old.players.every(isSeated));
    return lost.length > 0 || !isKept ? lost.length : null;
  }

  /** Whether the match that counts in its place has the same totals to offer. @param {Stored} record */
  #isPaired({ file, doubleOf = "" }) {
    const other = this.plan.after(doubleOf)?.file;
    return !other || this.#call("merging.likeness", { one: file, other }) !== null;
  }
}

/** Each table's result in a tournament, as text. @param {Stored} record */
function resultsIn({ file }) {
  /** @type {{series: {tables: {totals?: unknown, match?: unknown}[]}[]}} */
  const { series } = JSON.parse(file);
  const tables = series.flatMap((one) => one.tables);
  return new Set(tables.filter(({ totals, match }) => totals || match).map(canonical));
}
