// How an arriving match stands to what is stored, and what to write once the user has chosen.

import { call } from "../../engine/engine.js";
import { timestamp } from "../../state/commands.js";
import { allMatches } from "../../state/library.js";

/** @import { Put } from "../../state/library.js" */
/** @import { RuleKey } from "../../state/declared.js" */
/** @import { View } from "../../state/view.js" */
/** @import { DealData, MatchRecord } from "../../storage/record.js" */

/**
 * @typedef {{id: string, spareId: string, file: string, queue?: DealData[]}} Arrival
 * `spareId` is its id when it is kept beside another copy.
 *
 * @typedef {object} Differences
 * @property {View} here
 * @property {View} there
 * @property {number[]} deals
 * @property {RuleKey[]} rules
 * @property {string[]} other
 * @property {[string | null, string | null][]} seats
 *
 * @typedef {{verdict: "new", arrival: Arrival}} Fresh
 * @typedef {{verdict: "same", arrival: Arrival, stored: MatchRecord}} Same
 * @typedef {{verdict: "different", arrival: Arrival, stored: MatchRecord} & Differences} Conflict
 * @typedef {"here" | "there" | "both"} Choice
 */

export async function storedById() {
  const { matches } = await allMatches();
  return new Map(matches.map((record) => [record.id, record]));
}

/** @param {Arrival} arrival @param {object} facts @returns {Arrival} */
export const stamped = (arrival, facts) => ({
  ...arrival,
  file: call("formats.stamp", { file: arrival.file, facts }),
});

/** @param {Arrival} arrival */
export const beside = (arrival) => ({
  ...stamped(arrival, { id: arrival.spareId }),
  id: arrival.spareId,
});

/**
 * @param {Arrival} arrival
 * @param {Map<string, MatchRecord>} library
 * @param {boolean} [figuresOnly] For a spreadsheet, which holds no more than that.
 * @returns {Fresh | Same | Conflict}
 */
export function judge(arrival, library, figuresOnly = false) {
  const stored = library.get(arrival.id);
  if (!stored) return { verdict: "new", arrival };
  const found = call("formats.compare", {
    here: stored.file,
    waiting: stored.queue,
    there: arrival.file,
    figures_only: figuresOnly,
  });
  if (found.verdict === "same") return { verdict: "same", arrival, stored };
  const spare = library.get(arrival.spareId);
  if (spare) return { verdict: "same", arrival, stored: spare };
  // What this release cannot read stays untouched.
  if (found.verdict === "unreadable") return { verdict: "new", arrival: beside(arrival) };
  return { ...found, arrival, stored };
}

/** Revision 0 makes the write fail if another tab has stored that match meanwhile. @param {Arrival} arrival @returns {Put} */
export const putOf = ({ id, file, queue = [] }, revision = 0) => ({ id, file, queue, revision });

/** @param {Conflict} conflict @param {Choice} choice @returns {Put | null} */
export function putFor({ arrival, stored, here, there }, choice) {
  if (choice === "here") return null;
  const dated = there.created ?? here.created ?? timestamp();
  const taken = stamped(arrival, { created: dated });
  return choice === "both" ? putOf(beside(taken)) : putOf(taken, stored.revision);
}
