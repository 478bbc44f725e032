// A document: a map of facts that Yjs merges. Only this module knows Yjs.
//
// A plain Y.Map would drop one of two values that were written at the same time. So each writer
// has entries of its own, `key@writer`, and a write deletes the entries of that key that it has
// seen. Values that did not see each other then both survive.
// Equal ones count as one. A writer is a random Yjs client id, new for each load of a document.
// Keys hold no user's text. `replaced/…` has a digest of each value that was overwritten.

import * as Y from "yjs";
import { limits } from "../engine/declared.js";
import { Refusal, refusal } from "../engine/refusal.js";
import { base64, bytesOf } from "./base64.js";
import { canonical, shortDigest } from "./digest.js";

/** @typedef {{value: any, text: string, isPlain: boolean}} Entry */

// With "~" in place of "@", the value came from data without merge state. A writer that has
// several values for one key numbers them.
const NAME = /^([\w/%+-]+)([@~])(\w+)(\.\d+)?$/;
const REPLACED = "replaced/";
const MOST_ENTRIES = 50_000;
const MOST_FOR_A_KEY = 100;
const MOST_THINGS = 5000;
// The open match, a tournament, its table's match and the group.
const KEPT_LOADED = 4;

/** Identifies one value of one fact, and does not give it away. @param {string} key @param {unknown} value */
export const markOf = (key, value) => shortDigest(key + shortDigest(canonical(value)));

/** Without repeats, in an order that is the same on every phone, and with a removal last. @param {any[]} values */
export function distinct(values) {
  if (values.length < 2) return values;
  const texts = values.map((value) => JSON.stringify(value)).sort();
  const byMeaning = new Map(texts.map((text) => [canonical(JSON.parse(text)), text]));
  return [...byMeaning.keys()]
    .sort()
    .map((meaning) => JSON.parse(byMeaning.get(meaning) ?? ""))
    .sort((one, other) => Number(one === null) - Number(other === null));
}

export class Document {
  /** The last few that were stored, by their state. Taking one up again spares a load and a writer. @type {Map<string, Document>} */
  static #loaded = new Map();
  #doc = new Y.Doc();
  /** @type {Y.Map<string>} */
  #map = this.#doc.getMap("");
  /** By key, and then by name. @type {Map<string, Map<string, Entry>>} */
  #entries = new Map();

  /** The caller is its only writer, until it calls `save`. @param {string} state */
  static load(state) {
    const known = Document.#loaded.get(state);
    Document.#loaded.delete(state);
    return known ?? new Document().#apply(state);
  }

  /** One from elsewhere. It is refused unless this module could have written it. @param {string} state */
  static check(state) {
    if (state.length > (4 / 3) * limits.matchBytes)
      throw refusal("too_large", { megabytes: limits.matchBytes / 1e6 });
    return refusing(() => {
      checkItems(Y.decodeUpdate(bytesOf(state)).structs);
      return new Document().merge(state);
    });
  }

  /** Take in another copy. If that throws, this document must not be used again. @param {string} state */
  merge(state) {
    const keys = [...this.#entries.keys()];
    refusing(() => this.#apply(state));
    const { pendingStructs, pendingDs } = this.#doc.store;
    // Whoever deletes a value writes another, so a fact that has none shows a gap.
    const hasGap = pendingStructs || pendingDs || keys.some((key) => !this.#entries.has(key));
    if (hasGap) throw refusal("damaged_state");
    const things = [...this.#entries.keys()].filter(
      (key) => key.split("/").length < 3 && !key.startsWith(REPLACED),
    );
    const counts = [...this.#entries.values()].map(({ size }) => size);
    const isLarge = this.#map.size > MOST_ENTRIES || counts.some((size) => size > MOST_FOR_A_KEY);
    if (isLarge || things.length > MOST_THINGS) throw refusal("too_many_facts");
    return this;
  }

  /** Its state. That of a loaded document has no overwritten text in it. */
  save() {
    const state = base64(Y.encodeStateAsUpdate(this.#doc));
    const loaded = Document.#loaded.set(state, this);
    for (const old of [...loaded.keys()].slice(0, -KEPT_LOADED)) loaded.delete(old);
    return state;
  }

  /** It rises with every write and with every merge that brings something. */
  get size() {
    const clocks = Y.decodeStateVector(Y.encodeStateVector(this.#doc)).values();
    return [...clocks].reduce((sum, clock) => sum + clock, 0);
  }

  /** Whether all the facts with such keys came from data without merge state. */
  isAllPlain(isMeant = (/** @type {string} */ _key) => true) {
    return [...this.#entries].every(
      ([key, own]) => !isMeant(key) || [...own.values()].every((one) => one.isPlain),
    );
  }

  /** The keys of its facts. */
  keys() {
    return [...this.#entries.keys()].filter((key) => !key.startsWith(REPLACED));
  }

  /** The keys such as `deal/x`, sorted, without those of their parts. @param {string} thing */
  keysOf(thing) {
    const start = `${thing}/`;
    const keys = [...this.#entries.keys()];
    return keys.filter((key) => key.startsWith(start) && !key.includes("/", start.length)).sort();
  }

  /** More than one is a conflict, and null is a removal. @param {string} key @returns {any[]} */
  values(key) {
    const all = [...(this.#entries.get(key)?.values() ?? [])];
    if (all.length < 2) return all.map(({ value }) => value);
    // Phones that took in one file separately never saw each other's entries for it.
    const fresh = all.filter((one) => !(one.isPlain && this.#wasReplaced(markOf(key, one.value))));
    return distinct((fresh.length > 0 ? fresh : all).map(({ value }) => value));
  }

  /** Its values, without those from files if any was written by a phone that knew better. @param {string} key */
  firstHand(key) {
    const own = [...(this.#entries.get(key)?.values() ?? [])].filter((one) => !one.isPlain);
    return own.length > 0 ? distinct(own.map(({ value }) => value)) : this.values(key);
  }

  /** Whether the fact has this value, or ever had it. @param {string} key @param {unknown} value */
  hasHeld(key, value) {
    const entries = [...(this.#entries.get(key)?.values() ?? [])];
    const text = JSON.stringify(value);
    if (entries.some((one) => one.text === text)) return true;
    const mark = markOf(key, value);
    return this.#wasReplaced(mark) || entries.some((one) => markOf(key, one.value) === mark);
  }

  /** The marks of all the values that were replaced. */
  replaced() {
    return this.keysOf(REPLACED.slice(0, -1)).map((key) => key.slice(REPLACED.length));
  }

  /**
   * Put these values in the place of all that the fact has.
   * @param {string} key @param {any[]} values
   * @param {any[]} [before] What it had, where a default stood for it.
   * @param {boolean} [isPlain] For a change that another phone may also have on record.
   */
  write(key, values, before = this.values(key), isPlain = false) {
    const marks = values.map((value) => markOf(key, value));
    for (const mark of before.map((value) => markOf(key, value))) {
      if (!marks.includes(mark) && !this.#wasReplaced(mark)) this.#set(REPLACED + mark, 1, isPlain);
    }
    for (const name of this.#entries.get(key)?.keys() ?? []) this.#map.delete(name);
    this.#entries.delete(key);
    for (const [at, value] of values.entries())
      this.#set(key, value, isPlain && !this.#wasReplaced(marks[at]));
  }

  /** Add a value from data without merge state, which has seen no other. @param {string} key @param {unknown} value */
  add(key, value) {
    if (!this.hasHeld(key, value)) this.#set(key, value, true);
  }

  /** Yjs tidies up once for all that is written in here. @template T @param {() => T} work */
  together(work) {
    return this.#doc.transact(work);
  }

  /** @param {string} mark */
  #wasReplaced(mark) {
    return this.#entries.has(REPLACED + mark);
  }

  /** @param {string} key @param {unknown} value @param {boolean} isPlain */
  #set(key, value, isPlain) {
    const first = key + (isPlain ? "~" : "@") + this.#doc.clientID.toString(36);
    let name = first;
    for (let count = 1; this.#map.has(name); count++) name = `${first}.${count}`;
    const text = JSON.stringify(value);
    this.#map.set(name, text);
    this.#note(key, name, { value: JSON.parse(text), text, isPlain });
  }

  /** @param {string} key @param {string} name @param {Entry} entry */
  #note(key, name, entry) {
    this.#entries.set(key, (this.#entries.get(key) ?? new Map()).set(name, entry));
  }

  /** @param {string} state */
  #apply(state) {
    if (state) Y.applyUpdate(this.#doc, bytesOf(state));
    this.#entries.clear();
    for (const [name, text] of this.#map) {
      const [, key, sign] = NAME.exec(name) ?? [];
      this.#note(key, name, { value: JSON.parse(text), text, isPlain: sign === "~" });
    }
    return this;
  }
}

/** Whatever else goes wrong with data from elsewhere means that it is damaged. @template T @param {() => T} work */
export function refusing(work) {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error : refusal("damaged_state");
  }
}

/**
 * Each name belongs to one writer, and its values follow each other in a line. Yjs would take time
 * in the square of their number to sort out anything else.
 * @param {ReturnType<typeof Y.decodeUpdate>["structs"]} items
 */
function checkItems(items) {
  if (items.length > 2 * MOST_ENTRIES) throw refusal("too_many_facts");
  const places = new Set();
  for (const item of items) {
    if (!(item instanceof Y.Item) || item.rightOrigin) throw refusal("damaged_state");
    const { id, origin, parent, parentSub, content } = item;
    const isOwn = origin
      ? origin.client === id.client && origin.clock < id.clock
      : Object.is(parent, "") && NAME.exec(parentSub ?? "")?.[3] === id.client.toString(36);
    const isText =
      content instanceof Y.ContentAny &&
      content.arr.length === 1 &&
      typeof content.arr[0] === "string";
    const place = origin ? `${origin.client} ${origin.clock}` : parentSub;
    if (!isOwn || places.has(place) || !(isText || content instanceof Y.ContentDeleted))
      throw refusal("damaged_state");
    places.add(place);
  }
}
