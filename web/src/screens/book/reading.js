// A score book while it is on screen: the choices made, and what Python reads with them.

import { digestOf } from "../../data/digest.js";
import { factsOf } from "../../data/match-file.js";
import { received } from "../../data/merge.js";
import { call } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { redraw } from "../../session/redraw.js";
import { remembered } from "../../session/remembered.js";
import { asStored } from "../../session/tournaments.js";
import { inSlices, inSteps } from "../../ui/device/slices.js";
import { complain } from "../../ui/notices/messages.js";
import { dateOf, isoDay } from "../../ui/text/dates.js";

/** @import { BookMatch, BookView, Cells, MatchLine, Nearby } from "#bridge" */

/** @typedef {Map<string, import("../../data/record.js").Stored>} Stored By id. */

// Reading takes this share of the progress bar, and comparing with the archive the rest.
const READING_SHARE = 0.8;
// Each stored match is compared with every new one of its day, so their number is limited.
const MOST_IN_A_DAY = 12;

/** @param {unknown} value */
const isChoices = (value) =>
  value instanceof Object && Object.values(value).every((one) => typeof one === "string");

const last = remembered(
  "book-choices",
  { book: "", choices: /** @type {Choices} */ ({}), names: /** @type {Choices} */ ({}) },
  (value) => typeof value?.book === "string" && [value.choices, value.names].every(isChoices),
);

/**
 * A book is known by how it reads before any choice. This digest is stored, so it has to stay as
 * it was released, when a doubt's question was called `key`.
 * @param {BookView} view
 */
function bookOf(view) {
  const doubts = view.doubts.map(({ question, choices, ...rest }) => ({
    ...rest,
    key: question,
    choices,
  }));
  return digestOf(JSON.stringify({ ...view, doubts }));
}

/** The same book gets all its choices back, and any other only the corrected names. @param {string} book @param {BookView} view @returns {Choices} */
function earlierChoices(book, view) {
  if (last.value.book === book) return last.value.choices;
  const keys = new Set(view.names.map(({ key }) => key));
  return Object.fromEntries(Object.entries(last.value.names).filter(([key]) => keys.has(key)));
}

/** @param {string} book @param {Choices} choices */
const keepChoices = (book, choices) => last.set({ ...last.value, book, choices });

/** Once a book is added, the archive has its people under these names. @param {BookView} view @param {Choices} choices */
export function keepNames(view, choices) {
  const names = { ...last.value.names };
  for (const { key, written } of view.names) {
    if ((choices[key] ?? written) === written) delete names[key];
    else names[key] = choices[key];
  }
  last.set({ ...last.value, names });
}
/** @typedef {Record<string, string>} Choices */
/** @typedef {MatchLine & BookMatch} Found */

/** @param {string[]} ids @param {Stored} stored */
const storedUnder = (ids, stored) => ids.flatMap((id) => stored.get(id) ?? []).map(asStored);

/** @param {{id: string, file: string}} match @returns {import("../../data/merge.js").Arrival} */
export const asArrival = ({ id, file }) => ({ id, kind: "match", file, byPlace: true });

/** @param {string | null} created */
function dayKey(created) {
  const date = dateOf(created);
  return date ? isoDay(date) : "";
}

/** The ids of the dated matches here that did not come from this book. @param {BookView} view @param {Stored} stored */
function othersByDay(view, stored) {
  const own = new Set(view.matches.flatMap(({ ids }) => ids));
  /** @type {Map<string, string[]>} */
  const days = new Map();
  for (const { id, file } of stored.values()) {
    const day = own.has(id) ? "" : dayKey(factsOf(file)?.created ?? null);
    if (day) days.set(day, [...(days.get(day) ?? []), id]);
  }
  return days;
}

export class Reading {
  /** The choices as they stood after each change. @type {Choices[]} */
  #changes = [{}];
  /** @type {Map<string, Cells>} */
  #cells = new Map();
  #run = 0;
  #book = "";
  /** @type {Choices | null} */
  #restored = null;
  /** Null while Python is not at work. @type {number | null} */
  progress = null;
  /** @type {BookView} */
  view = {
    sections: [],
    leftOut: [],
    doubts: [],
    moreDoubts: 0,
    notes: [],
    matches: [],
    names: [],
    alike: [],
  };
  /** @type {Found[]} */
  matches = [];
  /** @type {Stored} */
  stored = new Map();

  /** @param {number} token */
  constructor(token) {
    this.token = token;
  }

  get choices() {
    return this.#changes.at(-1) ?? {};
  }

  get isChanged() {
    return this.#changes.length > 1;
  }

  /** Whether the choices are those of last time. */
  get isRestored() {
    return this.choices === this.#restored;
  }

  get questions() {
    return this.view.doubts.filter(({ weight }) => weight === "question");
  }

  /** Read it with the choices as they stand. A later call takes over from an earlier one. */
  async read() {
    const { token } = this;
    const run = ++this.#run;
    const isLatest = () => run === this.#run;
    /** @param {number} share */
    const report = (share) => {
      if (isLatest()) this.progress = share;
      return isLatest();
    };
    this.progress = 0;
    try {
      call("book.read", { token, choices: this.choices });
      await inSteps(
        () => call("book.step", { token }),
        (share) => report(share * READING_SHARE),
      );
      const stored = new Map((await store.all()).matches.map((one) => [one.id, one]));
      if (!isLatest()) return;
      const view = call("book.view", { token });
      /** @type {Found[]} */
      const matches = [];
      const others = othersByDay(view, stored);
      /** @param {MatchLine} line */
      const nearby = ({ created }) => ({
        sameDay: storedUnder(others.get(dayKey(created))?.slice(-MOST_IN_A_DAY) ?? [], stored),
        before: storedUnder(
          matches.slice(-1).map(({ id }) => id),
          stored,
        ),
      });
      await inSlices(
        view.matches,
        (line) => {
          const more = { nearby: nearby(line) };
          matches.push({ ...line, ...this.take(matches.length, line, stored, more) });
        },
        (share) => report(READING_SHARE + share * (1 - READING_SHARE)),
      );
      if (isLatest()) Object.assign(this, { view, matches, stored });
      if (isLatest()) this.#cells.clear();
    } finally {
      if (isLatest()) this.progress = null;
      redraw();
    }
  }

  /** One match as it would be stored. @param {number} index @param {MatchLine} line @param {Stored} stored @param {{finished?: boolean, nearby?: Nearby}} more */
  take(index, { ids }, stored, more) {
    const found = call("book.take", {
      token: this.token,
      index,
      stored: storedUnder(ids, stored),
      ...more,
    });
    // What was corrected or answered in the app is not asked about again.
    const here = found.file ? stored.get(found.id) : undefined;
    return here && received(here, asArrival(found), 0) === here
      ? { ...found, verdict: /** @type {const} */ ("same") }
      : found;
  }

  /** After the first reading, make the choices that were made before. */
  async restore() {
    this.#book = bookOf(this.view);
    await this.choose(earlierChoices(this.#book, this.view));
    this.#restored = this.isChanged ? this.choices : null;
  }

  /** @param {Choices} change */
  async choose(change) {
    if (Object.entries(change).every(([key, value]) => this.choices[key] === value)) return;
    this.#changes.push({ ...this.choices, ...change });
    keepChoices(this.#book, this.choices);
    await this.read().catch(async (error) => {
      await this.undo();
      complain(error);
    });
  }

  async undo() {
    if (this.isChanged) this.#changes.pop();
    keepChoices(this.#book, this.choices);
    await this.read();
  }

  /** So many rows around one, or from the names or their titles on. @param {string} tab @param {number | null} row @param {number} rows */
  cells(tab, row, rows, titles = false) {
    const key = JSON.stringify([tab, row, rows, titles]);
    const isRead = this.view.sections.some(({ tabs }) => tabs.some(([name]) => name === tab));
    // While it reads again, Python may already have other tabs than the screen.
    if (!this.#cells.has(key) && isRead && this.progress === null) {
      this.#cells.set(key, call("book.cells", { token: this.token, tab, row, rows, titles }));
    }
    return this.#cells.get(key);
  }

  close() {
    this.#run++;
    call("book.close", { token: this.token });
  }
}
