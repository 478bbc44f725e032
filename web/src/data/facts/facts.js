// What matches, tournaments and the group share: the keys of facts, reading them, lists of people,
// and house rules.
//
// A thing such as `player/a` has parts such as `player/a/name`. Removing it leaves its parts, in
// case another phone still uses it. names.js sees to a person's name.

import { allRules } from "../../engine/declared.js";
import { canonical } from "../digest.js";
import { markOf } from "../document.js";

/** @import { Document } from "../document.js" */
/** @import { Option, Question, Stored } from "../record.js" */

/**
 * @typedef {Map<string, any>} Facts By key. Null says that there is none.
 *
 * @typedef {object} Change A file that is being written into a document.
 * @property {Document} doc
 * @property {any} before The file that the document spelt, if any.
 * @property {any} after
 * @property {Facts} was The facts of `before`.
 * @property {Facts} writes
 * @property {boolean} isEdit It was made from `before`. Otherwise it came without merge state.
 * @property {boolean} byPlace It has every deal in its place, even where it lacks their ids.
 * @property {string[] | undefined} [follows] The ids that a new deal comes after, if not the last ones.
 *
 * @typedef {object} Spelling How one kind of document stands to its file.
 * @property {(data: any) => Facts} factsOf
 * @property {(reader: Reader) => {data: unknown} & Pick<Stored, "tables">} spell
 * @property {(doc: Document, data: any, byPlace: boolean) => any} [identified] The file with the ids that it lacked.
 * @property {(change: Change) => void} [place] Adds the writes that say where new things stand.
 */

/** Ids come from files, and may hold anything. @param {string} thing @param {string} id */
export const keyOf = (thing, id) =>
  `${thing}/${`${id}`.replace(/[^\w-]/g, (sign) => `%${sign.charCodeAt(0).toString(16).padStart(4, "0")}`)}`;

/** @param {string} key */
export const idIn = (key) =>
  key
    .split("/")[1]
    .replace(/%(.{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** The key of the thing that this is a part of, if it is one. @param {string} key */
export const wholeOf = (key) => /^(.+\/.*)\/\w+$/.exec(key)?.[1];

/** Such a fact only says where something stands. It is never undone, and never asked about. @param {string} key */
export const isPlace = (key) => /^order$|^(in|begun)\/|\/.*\/(after|number)$/.test(key);

/** Without the fields that are null. @param {Record<string, unknown>} fields */
export const given = (fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));

/** @param {object} fields */
export const unlessEmpty = (fields) => (Object.keys(fields).length > 0 ? fields : null);

/** @param {string} key @param {unknown} value @returns {Option} */
export const option = (key, value) => ({ value, writes: [[key, value]] });

export class Reader {
  /** @type {Question[]} */
  questions = [];
  /** The keys of the people whom the file has. @type {Set<string>} */
  present = new Set();

  /** @param {Document} doc */
  constructor(doc) {
    this.doc = doc;
  }

  /**
   * The value that every phone shows. If there are others, it notes a question.
   * @param {string} key
   * @param {Omit<Question, "key" | "options">} [topic]
   * @param {(value: any) => any} [spelt] Values that are spelt the same are no conflict.
   */
  one(key, topic = { about: key }, spelt = (value) => value) {
    // A name is removed only with its person, and that is a question of its own.
    const values = this.doc.values(key).filter((one) => one !== null || !key.endsWith("/name"));
    if (values.length > 1) {
      const all = values.map((value) => ({
        ...option(key, value),
        value: spelt(value),
        mark: markOf(key, value),
      }));
      const options = [...new Map(all.map((one) => [canonical(one.value), one])).values()];
      if (options.length > 1) this.questions.push({ key, ...topic, options });
    }
    return spelt(values[0] ?? null);
  }

  /** For a fact whose differences do not matter. @param {string} key */
  any(key) {
    return this.doc.values(key)[0] ?? null;
  }

  /** The value of each such thing. It throws if any is not sound. @param {string} thing @param {(value: any) => boolean} isSound */
  all(thing, isSound) {
    return this.doc.keysOf(thing).flatMap((key) => {
      if (this.doc.values(key).some((one) => one !== null && !isSound(one))) throw new Error(key);
      return this.one(key, { about: `saved_${thing}`, id: idIn(key) }) ?? [];
    });
  }

  /**
   * The keys of the players or entrants, in their order. One who was removed stays, with a
   * question, if another phone has changed them or if they are `needed`.
   * @param {string} thing @param {Set<unknown>} needed Ids.
   */
  people(thing, needed) {
    const present = this.doc.keysOf(thing).filter((key) => this.any(key) || needed.has(idIn(key)));
    for (const key of present.filter((one) => this.doc.values(one).includes(null))) {
      const options = (needed.has(idIn(key)) ? [true] : [true, null]).map((value) =>
        option(key, value),
      );
      this.questions.push({ key, about: "removed", id: idIn(key), options });
    }
    this.present = new Set(present);
    present.sort((one, other) => this.any(`${one}/number`) - this.any(`${other}/number`));
    const byId = new Map(present.map((key) => [idIn(key), key]));
    /** Whoever came since the order was set follows the others. @param {string[] | null} ids */
    const complete = (ids) =>
      [...new Set([...(ids ?? []), ...byId.keys()])].filter((id) => byId.has(id));
    /** @type {string[]} */
    const ids = this.one("seats", { about: "seats" }, complete);
    return ids.map((id) => keyOf(thing, id));
  }

  /** All of them, with the defaults for those that were never written. */
  rules() {
    const defaults = /** @type {Record<string, unknown>} */ (allRules());
    const written = this.doc.keysOf("rule").map((key) => {
      const id = idIn(key);
      return [id, this.one(key, { about: "rule", id }, (value) => value ?? defaults[id] ?? null)];
    });
    return given({ ...defaults, ...Object.fromEntries(written) });
  }
}

/** Unknown rules are kept, for Python to name. @param {object} rules @returns {[string, unknown][]} */
export const ruleFacts = (rules) =>
  Object.entries({ ...allRules(), ...rules }).map(([key, value]) => [keyOf("rule", key), value]);

const DEFAULT_RULES = new Map(ruleFacts({}));

/** @param {string} key @param {unknown} value */
export const isDefaultRule = (key, value) => DEFAULT_RULES.get(key) === value;

/**
 * A new person gets a number. The order is written only when somebody moves, so that two phones
 * can each add a person without a conflict.
 * @param {Change} change @param {string} thing @param {"players" | "entrants"} list
 */
export function placePeople({ doc, before, after, was, writes, isEdit }, thing, list) {
  /** @type {string[][]} */
  const [old, now] = [before, after].map(
    (data) => data?.[list].map((/** @type {any} */ one) => one.id) ?? [],
  );
  const added = now.filter((id) => !old.includes(id));
  const numbers = added.length
    ? doc.keysOf(thing).flatMap((key) => doc.values(`${key}/number`))
    : [];
  const first = isEdit ? Math.max(-1, ...numbers) + 1 : now.length - added.length;
  for (const [at, id] of added.entries()) writes.set(`${keyOf(thing, id)}/number`, first + at);
  const expected = [...old.filter((id) => now.includes(id)), ...added];
  const isBack = isEdit && added.some((id) => doc.values("seats").flat().includes(id));
  if (!isBack && canonical(expected) === canonical(now)) return;
  was.set("seats", old);
  writes.set("seats", now);
}
