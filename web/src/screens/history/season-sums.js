// Python's sums for the season screen.

import { call } from "../../engine/engine.js";
import { matchesIn } from "./archive-item.js";
import { digests, inPeriod } from "./season-matches.js";
import { inSet } from "./set-filter.js";
import { playedBy } from "./summaries.js";

/** @import { HeadToHead, SeasonRow } from "#bridge" */
/** @import { Pair } from "./head-to-head.js" */
/** @import { SetId } from "./rule-sets.js" */
/** @import { Scoring } from "./season-columns.js" */
/** @import { Period } from "./season-matches.js" */
/** @import { ArchiveItem } from "./archive-item.js" */
/**
 * @typedef {object} Season
 * @property {ArchiveItem[]} source All the matches that it was chosen from.
 * @property {Period} period
 * @property {SetId | null} set
 * @property {Date} tonight When tonight began.
 * @property {ArchiveItem[]} items
 * @property {SeasonRow[]} rows
 * @property {Scoring[]} scorings
 * @property {number} kitty
 * @property {number} smallestSample
 */

/** @param {ArchiveItem[]} source @param {Period} period @param {SetId | null} set @returns {Season} */
export function seasonOf(source, period, set) {
  const counting = inSet(matchesIn(source), set).filter((item) => item.summary.counts);
  const { chosen: items, tonight } = inPeriod(counting, period);
  const figures = call("history.season", { digests: digests(items) });
  return { source, period, set, tonight, items, ...figures };
}

/** @param {Season} season */
export const hasStakes = ({ rows }) => rows.some(({ balance }) => balance !== null);

/** @param {Season} season @param {Pair} pair @returns {HeadToHead | null} */
export function duelOf({ items }, [one, other]) {
  const shared = items.filter((item) => playedBy(item, one.key) && playedBy(item, other.key));
  return call("history.duel", { digests: digests(shared), one: one.name, other: other.name });
}
