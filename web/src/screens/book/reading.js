// A score book while it is on screen: the choices made, and what Python reads with them.

import { call } from "../../engine/engine.js";
import { redraw } from "../../state/redraw.js";
import { complain } from "../../ui/messages.js";
import { inSlices, inSteps } from "../../ui/slices.js";
import { storedById, storedUnder } from "../copies/copies.js";

/** @import { BookMatch, BookView, Cells, MatchLine } from "#bridge" */
/** @import { Choice, Stored } from "../copies/copies.js" */
/** @typedef {Record<string, string>} Choices */
/** @typedef {MatchLine & BookMatch} Found */

// Of the progress bar; the rest is for comparing with the archive.
const READING_SHARE = 0.8;

export class Reading {
  /** The choices as they stood after each change. @type {Choices[]} */
  #changes = [{}];
  /** @type {Map<string, Cells>} */
  #cells = new Map();
  #run = 0;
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
  };
  /** @type {Found[]} */
  matches = [];
  /** @type {Stored} */
  stored = new Map();
  /** Which copy is to count, by the id of a match that differs from the one here. @type {Map<string, Choice>} */
  copies = new Map();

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
      const stored = await storedById();
      if (!isLatest()) return;
      const view = call("book.view", { token });
      /** @type {Found[]} */
      const matches = [];
      await inSlices(
        view.matches,
        (line) => matches.push({ ...line, ...this.take(matches.length, line, stored) }),
        (share) => report(READING_SHARE + share * (1 - READING_SHARE)),
      );
      if (isLatest()) Object.assign(this, { view, matches, stored });
      if (isLatest()) this.#cells.clear();
    } finally {
      if (isLatest()) this.progress = null;
      redraw();
    }
  }

  /** One match as it would be stored. @param {number} index @param {MatchLine} line @param {Stored} stored */
  take(index, { ids }, stored, finished = true) {
    return call("book.take", {
      token: this.token,
      index,
      stored: storedUnder(ids, stored),
      finished,
    });
  }

  /** @param {Choices} change */
  async choose(change) {
    if (Object.entries(change).every(([key, value]) => this.choices[key] === value)) return;
    this.#changes.push({ ...this.choices, ...change });
    await this.read().catch(async (error) => {
      await this.undo();
      complain(error);
    });
  }

  async undo() {
    if (this.isChanged) this.#changes.pop();
    await this.read();
  }

  /** So many rows around one, or from the names on. @param {string} tab @param {number | null} row @param {number} rows */
  cells(tab, row, rows) {
    const key = JSON.stringify([tab, row, rows]);
    const isRead = this.view.sections.some(({ tabs }) => tabs.some(([name]) => name === tab));
    // While it reads again, Python may already have other tabs than the screen.
    if (!this.#cells.has(key) && isRead && this.progress === null) {
      this.#cells.set(key, call("book.cells", { token: this.token, tab, row, rows }));
    }
    return this.#cells.get(key);
  }

  close() {
    this.#run++;
    call("book.close", { token: this.token });
  }
}
