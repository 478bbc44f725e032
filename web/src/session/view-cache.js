// The view of a record: from Python, or from the last start while Python is not up.

import { digestOf } from "../data/digest.js";
import { factsOf, fileVersion } from "../data/match-file.js";
import { formats } from "../engine/declared.js";
import { refusal } from "../engine/refusal.js";

/** @import { Edit, View } from "#bridge" */
/** @import { Matches } from "../data/matches.js" */
/** @import { Stored } from "../data/record.js" */
/** @import { Call } from "../engine/engine.js" */
/** @import { Refusal } from "../engine/refusal.js" */
/** @typedef {{isReady: () => boolean, ready: Promise<void>, call: Call}} Python */

/** An unknown rule counts too, since a later release may add one without raising the version. @param {Refusal} cause */
export const isFromNewerRelease = ({ code }) => code === "newer_version" || code === "unknown_rule";

export class Views {
  #matches;
  #python;
  #build;
  /** The last that Python made. @type {{file: string, view: View} | null} */
  #last = null;
  #cached = "";
  /** An edit that was worked out before it was made. @type {{from: string, change: string, made: {file: string, view: View}} | null} */
  #ahead = null;

  /** @param {Matches} matches @param {Python} python @param {string} build Stamps the cached view. */
  constructor(matches, python, build) {
    this.#matches = matches;
    this.#python = python;
    this.#build = build;
  }

  /**
   * Before Python has started, it may lack the last deals, or be null if only the unscored facts
   * can be shown. Throws if even those cannot be read.
   * @param {Stored} record @returns {View | null}
   */
  of({ file, since }) {
    if (this.#last?.file === file) return this.#last.view;
    if (this.#python.isReady()) {
      this.#last = { file, view: this.#python.call("game.view", { file }) };
      return this.#last.view;
    }
    const cached = this.#matches.readView();
    const isEarlier = since && cached?.file === since && !cached.view?.fitted;
    const fits = cached?.build === this.#build && (isEarlier || cached.file === digestOf(file));
    const lists = ["players", "order", "rows", "turns", "laterEnds", "misfits", "days"];
    if (fits && lists.every((key) => Array.isArray(cached.view?.[key]))) return cached.view;
    if (fileVersion(file) > formats.matchVersion) throw refusal("newer_version");
    if (!factsOf(file)) throw refusal("not_a_match");
    return null;
  }

  /** Python must be ready. @param {string} file @param {Edit} change */
  edited(file, change) {
    this.#last = this.workedOut(file, change);
    return this.#last;
  }

  /** What an edit would make of a file. Python must be ready. @param {string} file @param {Edit} change */
  workedOut(file, change) {
    const text = JSON.stringify(change);
    if (this.#ahead?.from !== file || this.#ahead.change !== text)
      this.#ahead = {
        from: file,
        change: text,
        made: this.#python.call("game.edit", { file, change }),
      };
    return this.#ahead.made;
  }

  /** Keep Python's view of it for the next start. A deleted match leaves none behind. @param {Stored} record */
  cache({ file, deleted }) {
    if (!deleted && (this.#last?.file !== file || this.#cached === file)) return;
    this.#cached = deleted ? "" : file;
    this.#matches.writeView(
      deleted ? null : { build: this.#build, file: digestOf(file), view: this.#last?.view },
    );
  }
}
