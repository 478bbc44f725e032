// A score book while it is on screen: the choices made, and what Python reads with them.

import { call } from "../../engine/engine.js";
import { redraw } from "../../session/redraw.js";
import { inSteps } from "../../ui/device/slices.js";
import { complain } from "../../ui/notices/messages.js";
import { isoDay } from "../../ui/text/dates.js";
import { compared } from "./comparing.js";
import {
  forgetReleasedChoices,
  keepChoices,
  knownNames,
  recalled,
  releasedChoices,
} from "./memory.js";

/** @import { BookView, Cells } from "#bridge" */
/** @import { Found } from "./comparing.js" */
/** @import { Choices } from "./memory.js" */

// Reading takes this share of the progress bar, and comparing with the archive the rest.
const READING_SHARE = 0.8;

export class Reading {
  /** The choices as they stood after each change. @type {Choices[]} */
  #changes = [{}];
  /** @type {Map<string, Cells>} */
  #cells = new Map();
  #run = 0;
  #isClosed = false;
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
  /** The id of the group that they belong to. */
  group = "";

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

  /** Read it for the first time, with the choices that were made for it before. */
  async open() {
    const { token } = this;
    /** @param {number} share */
    const report = (share) => {
      this.progress = share / 10;
      return !this.#isClosed;
    };
    await inSteps(() => call("book.step", { token }), report);
    if (this.#isClosed) return;
    const earlier = recalled(token);
    if (earlier) await this.#try(earlier, () => true);
    // Only the matches that they give can show that they were made for this book.
    const isKnown = () => this.matches.some(({ verdict }) => verdict === "same");
    if (!this.isChanged && (await this.#try(releasedChoices(), isKnown))) {
      keepChoices(token, this.choices);
      forgetReleasedChoices();
    }
    if (!this.isChanged && !this.#isClosed) await this.read();
    if (!earlier && !this.isChanged) await this.#try(knownNames(this.view), () => true);
    this.#restored = this.isChanged ? this.choices : null;
  }

  /** Whether these choices were made and are kept. @param {Choices} choices @param {() => boolean} fits */
  async #try(choices, fits) {
    if (Object.keys(choices).length === 0 || this.#isClosed) return false;
    this.#changes.push(choices);
    await this.read();
    if (!fits()) this.#changes.pop();
    return this.isChanged;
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
      call("book.read", { token, choices: this.choices, today: isoDay(new Date()) });
      await inSteps(
        () => call("book.step", { token }),
        (share) => report(share * READING_SHARE),
      );
      if (!isLatest()) return;
      const view = call("book.view", { token });
      const found = await compared(token, view.matches, (share) =>
        report(READING_SHARE + share * (1 - READING_SHARE)),
      );
      if (isLatest()) Object.assign(this, { view, ...found });
      if (isLatest()) this.#cells.clear();
    } finally {
      if (isLatest()) this.progress = null;
      redraw();
    }
  }

  /** @param {Choices} change */
  async choose(change) {
    if (Object.entries(change).every(([key, value]) => this.choices[key] === value)) return;
    this.#changes.push({ ...this.choices, ...change });
    keepChoices(this.token, this.choices);
    await this.read().catch(async (error) => {
      await this.undo();
      complain(error);
    });
  }

  async undo() {
    if (this.isChanged) this.#changes.pop();
    keepChoices(this.token, this.choices);
    await this.read();
  }

  /** So many rows, around a row and column or from the top. @param {string} tab @param {number[] | null} around @param {number} rows @param {number[] | null} [picked] */
  cells(tab, around, rows, picked = null) {
    const key = JSON.stringify([tab, around, rows, picked]);
    // While it reads again, Python may already have another reading than the screen.
    if (!this.#cells.has(key) && this.progress === null)
      this.#cells.set(key, call("book.cells", { token: this.token, tab, around, rows, picked }));
    return this.#cells.get(key);
  }

  close() {
    this.#run++;
    this.#isClosed = true;
    call("book.close", { token: this.token });
  }
}
