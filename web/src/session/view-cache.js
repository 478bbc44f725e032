// The view of a record: from Python, or from the last start while Python is not up.

import { formats } from "../engine/declared.js";
import { Refusal, refusal } from "../engine/refusal.js";
import { digestOf } from "../storage/lineage.js";
import { factsOf, fileVersion } from "../storage/match-file.js";
import { isTournament } from "../storage/record.js";

/** @import { Edit, View } from "#bridge" */
/** @import { Call } from "../engine/engine.js" */
/** @import { Matches } from "../storage/matches.js" */
/** @import { MatchRecord } from "../storage/record.js" */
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

  /** @param {Matches} matches @param {Python} python @param {string} build Stamps the cached view. */
  constructor(matches, python, build) {
    this.#matches = matches;
    this.#python = python;
    this.#build = build;
  }

  /** Null if only the unscored facts can be shown. Throws if even those cannot be read. @param {MatchRecord} record @returns {View | null} */
  of({ file }) {
    if (this.#last?.file === file) return this.#last.view;
    if (this.#python.isReady()) {
      this.#last = { file, view: this.#python.call("game.view", { file }) };
      return this.#last.view;
    }
    const cached = this.#matches.readView();
    const fits = cached?.build === this.#build && cached.file === digestOf(file);
    const lists = ["players", "order", "rows", "turns", "laterEnds"];
    if (fits && lists.every((key) => Array.isArray(cached.view?.[key]))) return cached.view;
    if (fileVersion(file) > formats.matchVersion) throw refusal("newer_version");
    if (!factsOf(file)) throw refusal("not_a_match");
    return null;
  }

  /** Python must be ready. @param {string} file @param {Edit} change */
  edited(file, change) {
    this.#last = this.#python.call("game.edit", { file, change });
    return this.#last;
  }

  /** Python must be ready. @param {MatchRecord} record */
  isDamaged(record) {
    try {
      if (record.file && !isTournament(record)) this.of(record);
      return false;
    } catch (error) {
      return error instanceof Refusal && !isFromNewerRelease(error);
    }
  }

  /** Keep Python's view of it for the next start. @param {MatchRecord} record */
  cache({ file }) {
    if (this.#last?.file !== file || this.#cached === file) return;
    this.#cached = file;
    this.#matches.writeView({ build: this.#build, file: digestOf(file), view: this.#last.view });
  }
}
