// Python's sums for the season screen.

import { call } from "../../engine/engine.js";
import { digests, inPeriod } from "./season-matches.js";
import { playedBy } from "./summaries.js";

/** @import { Duel, PlacedStats } from "#bridge" */
/** @import { Pair } from "./head-to-head.js" */
/** @import { Period } from "./season-matches.js" */
/** @import { Entry } from "./summaries.js" */
/**
 * @typedef {object} Season
 * @property {Entry[]} source All the matches that it was chosen from.
 * @property {Period} period
 * @property {Date} tonight When tonight began.
 * @property {Entry[]} entries
 * @property {PlacedStats[]} rows
 * @property {number} smallestSample
 */

/** @param {Entry[]} source @param {Period} period @returns {Season} */
export function seasonOf(source, period) {
  const counting = source.filter((entry) => entry.summary.counts);
  const { chosen: entries, tonight } = inPeriod(counting, period);
  const figures = call("history.season", { digests: digests(entries) });
  return { source, period, tonight, entries, ...figures };
}

/** @param {Season} season @param {Pair} pair @returns {Duel | null} */
export function duelOf({ entries }, [one, other]) {
  const shared = entries.filter((entry) => playedBy(entry, one.key) && playedBy(entry, other.key));
  return call("history.duel", { digests: digests(shared), one: one.name, other: other.name });
}
