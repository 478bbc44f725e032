// The order of a match's deals. Each deal names the last ones that its writer had seen, so two
// that were entered on different phones can stand at one place.

import { canonical } from "../digest.js";
import { distinct, markOf } from "../document.js";

/** @import { Document } from "../document.js" */

/**
 * @typedef {object} Row One deal of the sheet, or one that was removed.
 * @property {string[]} keys More than one if several phones entered it.
 * @property {any[]} values More than one is a conflict. A removed deal has only null.
 * @property {Row[]} parents
 * @property {Row[]} twins The rows that were joined to it for being equal.
 * @property {number} place The length of the longest run of deals before it.
 * @property {number} level The same, with the removed ones.
 */

export const TWO_DEALS = "two";
// A phone may have missed this many deals, and its later ones are still twins.
const MOST_MISSED = 3;

/** The fact that says whether these are two deals or one. @param {string} one @param {string} other */
export const pairKey = (one, other) =>
  `pair/${[one, other]
    .map((key) => key.slice("deal/".length))
    .sort()
    .join("+")}`;

/** @param {Row} row */
export const isOnSheet = ({ values }) => values[0] !== null;

/** @param {Row[]} pair */
export const areAlike = ([one, other]) => canonical(one.values[0]) === canonical(other.values[0]);

/** With only one hand, equal figures are too often chance. @param {[Row, Row]} pair */
const areTwins = (pair) =>
  areAlike(pair) &&
  Math.abs(pair[0].place - pair[1].place) <= MOST_MISSED &&
  Object.keys(pair[0].values[0].hands ?? {}).length > 1;

/** A file lists deals one after the other even if they stand at one place. @param {Document} doc @param {string} key */
export const parentKeys = (doc, key) =>
  doc
    .firstHand(`${key}/after`)
    .flatMap((ids) => ids.map((/** @type {string} */ id) => `deal/${id}`));

/** @template T @param {T[]} items @param {(item: T) => unknown} keyOf */
function grouped(items, keyOf) {
  /** @type {Map<unknown, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Each after its parents. A circle, which only a hand-made document has, is cut. @param {Row[]} rows */
function parentsFirst(rows) {
  /** @type {Set<Row>} */
  const done = new Set();
  const begun = new Set();
  const stack = [...rows];
  for (let row = stack.at(-1); row; row = stack.at(-1)) {
    if (begun.has(row)) done.add(row);
    if (done.has(row)) stack.pop();
    else {
      begun.add(row);
      row.parents = row.parents.filter((one) => done.has(one) || !begun.has(one));
      stack.push(...row.parents);
    }
  }
  return [...done];
}

/** A test for whether neither of two rows was written after the other. @param {Row[]} ordered */
function concurrency(ordered) {
  const numbers = new Map(ordered.map((row, at) => [row, at]));
  /** A bit for each row and for all that came before it. @type {Uint32Array[]} */
  const pasts = [];
  for (const [at, { parents }] of ordered.entries()) {
    const past = new Uint32Array(Math.ceil(ordered.length / 32));
    past[at >> 5] = 1 << at;
    for (const parent of parents) {
      const earlier = pasts[numbers.get(parent) ?? 0];
      for (let word = 0; word < past.length; word++) past[word] |= earlier[word];
    }
    pasts.push(past);
  }
  /** @param {Row} one @param {Row} other */
  function areConcurrent(one, other) {
    const [first, second] = [numbers.get(one) ?? 0, numbers.get(other) ?? 0];
    const [earlier, later] = first < second ? [first, second] : [second, first];
    return !(pasts[later][earlier >> 5] & (1 << earlier));
  }
  return (/** @type {Row} */ one, /** @type {Row} */ other) =>
    areConcurrent(one, other) &&
    [one, ...one.twins].every((own) =>
      [other, ...other.twins].every((it) => areConcurrent(own, it)),
    );
}

export class DealOrder {
  /** In order, with the removed ones. @type {Row[]} */
  rows = [];
  /** Those that may be one deal or two. @type {[Row, Row][]} */
  doubts = [];
  /** The keys of the deals that none follows. @type {string[]} */
  last;
  /** @type {Map<string, Row>} */
  #byKey = new Map();
  /** For each key, those that were answered to be other deals. @type {Map<string, string[]>} */
  #apart = new Map();

  /** @param {Document} doc */
  constructor(doc) {
    const parents = new Map(doc.keysOf("deal").map((key) => [key, parentKeys(doc, key)]));
    const followed = new Set([...parents.values()].flat());
    this.last = [...parents.keys()].filter((key) => !followed.has(key));
    this.#arrange(doc, parents, []);
    // Twins at different places shift the deals that follow them, so all are placed again.
    const twins = this.doubts.filter(areTwins).map((pair) => pair.map(({ keys }) => keys[0]));
    if (twins.length > 0) this.#arrange(doc, parents, twins);
  }

  /** @param {Document} doc @param {Map<string, string[]>} parents @param {string[][]} twins Pairs of keys. */
  #arrange(doc, parents, twins) {
    this.doubts = [];
    for (const key of parents.keys())
      this.#byKey.set(key, { keys: [key], values: [], parents: [], twins: [], place: 0, level: 0 });
    const dropped = this.#followAnswers(doc);
    for (const keys of twins) {
      const [one, other] = keys.flatMap((key) => this.rowOf(key) ?? []);
      this.#join(one, other);
    }
    for (const row of this.#all()) {
      row.values = valuesOf(doc, row.keys, dropped);
      const before = row.keys.flatMap((key) => parents.get(key) ?? []);
      row.parents = [...new Set(before.flatMap((key) => this.#byKey.get(key) ?? []))];
    }
    const ordered = parentsFirst(this.#all());
    for (const row of ordered) {
      for (const parent of row.parents) {
        row.place = Math.max(row.place, parent.place + Number(isOnSheet(parent)));
        row.level = Math.max(row.level, parent.level + 1);
      }
    }
    const onSheet = () => this.#all().filter(isOnSheet);
    const shared = () =>
      grouped(onSheet(), ({ place }) => place).filter(({ length }) => length > 1);
    const isForked = shared().length > 0;
    for (const rows of shared()) this.#joinTwins(rows);
    if (isForked) {
      // The same figures may be one deal at two places too, if one phone has missed a deal.
      const alike = grouped(onSheet(), ({ values }) => canonical(values[0]));
      this.#findDoubts([...alike, ...shared()], concurrency(ordered));
    }
    this.rows = this.#all().sort(
      (one, other) => one.place - other.place || one.level - other.level,
    );
  }

  /** @param {string} key */
  rowOf(key) {
    return this.#byKey.get(key);
  }

  #all() {
    return [...new Set(this.#byKey.values())];
  }

  /** Different answers count as none. Returns the marks of the values that lost. @param {Document} doc */
  #followAnswers(doc) {
    const answers = doc.keysOf("pair").flatMap((key) => {
      const given = doc.values(key).filter(Boolean);
      const keys = key
        .slice("pair/".length)
        .split("+")
        .map((id) => `deal/${id}`);
      return given.length === 1 ? { keys, answer: given[0] } : [];
    });
    for (const { keys, answer } of answers) {
      for (const [one, other] of answer === TWO_DEALS ? [keys, [...keys].reverse()] : [])
        this.#apart.set(one, [...(this.#apart.get(one) ?? []), other]);
    }
    /** @type {Set<string>} */
    const dropped = new Set();
    for (const { keys, answer } of answers.filter((one) => one.answer !== TWO_DEALS)) {
      const [one, other] = keys.map((key) => this.#byKey.get(key));
      if (!one || !other || this.#areApart(one, other)) continue;
      this.#join(one, other);
      for (const mark of answer) dropped.add(mark);
    }
    return dropped;
  }

  /** @param {Row} one @param {Row} other */
  #areApart(one, other) {
    return one.keys.some((key) =>
      this.#apart.get(key)?.some((it) => this.#byKey.get(it) === other),
    );
  }

  /** @param {Row} row @param {Row} other */
  #join(row, other) {
    if (row === other) return;
    for (const key of other.keys) this.#byKey.set(key, row);
    row.keys = [...row.keys, ...other.keys].sort();
    row.values = distinct([...row.values, ...other.values]);
    row.level = Math.max(row.level, other.level);
  }

  /** One writer's deals never share a place, so its repeats are never twins. @param {Row[]} rows At one place. */
  #joinTwins(rows) {
    /** @type {Map<string, Row>} */
    const byValue = new Map();
    for (const row of rows) {
      const meanings = row.values.filter(Boolean).map(canonical);
      const twin = meanings
        .map((one) => byValue.get(one))
        .find((one) => one && !this.#areApart(one, row));
      if (twin) this.#join(twin, row);
      twin?.twins.push(row);
      for (const one of meanings) byValue.set(one, byValue.get(one) ?? twin ?? row);
    }
  }

  /** Each row is asked about once at a time. @param {Row[][]} groups @param {(one: Row, other: Row) => boolean} areConcurrent */
  #findDoubts(groups, areConcurrent) {
    const asked = new Set();
    for (const rows of groups) {
      rows.sort((one, other) => one.place - other.place);
      for (const row of rows) {
        const fits = (/** @type {Row} */ one) =>
          !asked.has(one) && areConcurrent(row, one) && !this.#areApart(row, one);
        const other = !asked.has(row) && rows.find(fits);
        if (!other) continue;
        asked.add(row).add(other);
        this.doubts.push([row, other]);
      }
    }
  }
}

/** @param {Document} doc @param {string[]} keys @param {Set<string>} dropped */
function valuesOf(doc, keys, dropped) {
  if (keys.length === 1) return doc.values(keys[0]);
  const held = keys
    .filter((key) => doc.values(key)[0])
    .flatMap((key) => doc.values(key).map((value) => ({ value, mark: markOf(key, value) })));
  const kept = held.filter(({ mark }) => !dropped.has(mark));
  const values = (kept.some(({ value }) => value) ? kept : held).map(({ value }) => value);
  return values.length > 0 ? distinct(values) : [null];
}
