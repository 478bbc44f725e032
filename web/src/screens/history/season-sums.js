// Python's sums over the matches of a period, for the season screen, its CSV file and tonight's tally.

import { common, seasonWords as t } from "#words";
import { factsOf } from "../../data/match-file.js";
import { ask, call } from "../../engine/engine.js";
import { timestamp } from "../../session/time.js";
import { called, csvFile, csvSeparator } from "../../ui/device/files.js";
import { saveFiles } from "../../ui/device/save-files.js";
import { dateOf, hasTime } from "../../ui/text/dates.js";
import { matchesIn, scored } from "./archive-item.js";
import { inSet, setName } from "./rule-sets.js";
import { GROUPS, longHead } from "./season-columns.js";
import { playedBy } from "./summaries.js";

/** @import { Calls, HeadToHead, SeasonRow } from "#bridge" */
/** @import { Pair } from "./head-to-head.js" */
/** @import { SetId } from "./rule-sets.js" */
/** @import { Scoring } from "./season-columns.js" */
/** @import { ArchiveItem } from "./archive-item.js" */
/** @import { Stored } from "../../data/record.js" */

/** @typedef {Calls["history.choose"]["args"]["period"]} Period */

/** Spreadsheets rely on these positions, so a new column goes last. @type {import("./season-columns.js").Head[]} */
const COLUMNS = [
  "name",
  "matches",
  "wins",
  "winRate",
  "longestStreak",
  "dealsPlayed",
  "dealsWon",
  "handRommes",
  "longestDealStreak",
  "recorded",
  "averagePenalty",
  "worstDeal",
  "averageLostPenalty",
  "place",
];

/** @param {Date} date */
const wallClock = (date) => timestamp(date).slice(0, 19);

/** A time is converted to the reader's time zone, and a bare day stays as it is. @param {string | null} started */
function startOf(started) {
  const date = dateOf(started);
  return date && (hasTime(started) ? wallClock(date) : started);
}

/**
 * Those in the period, and when tonight began. They need not have been scored.
 * @template {Pick<ArchiveItem, "record"> & {summary: {started: string | null}}} Dated
 * @param {Dated[]} matches
 * @param {Period} period
 */
function inPeriod(matches, period) {
  const { indexes, tonight } = call("history.choose", {
    period,
    starts: matches.map(({ summary }) => startOf(summary.started)),
    played: matches.map(({ record: { played } }) => (played ? wallClock(new Date(played)) : null)),
    now: wallClock(new Date()),
  });
  return { chosen: indexes.map((at) => matches[at]), tonight: new Date(tonight) };
}

/**
 * Each match with the copies that were kept beside it. Of two that are equally far on, the first
 * counts, so the later one leads.
 * @param {ArchiveItem[]} items
 */
export function withCopies(items) {
  /** @type {Map<string, ArchiveItem[]>} */
  const matches = new Map();
  for (const item of items) {
    const origin = item.summary.origin ?? item.record.id;
    matches.set(origin, [...(matches.get(origin) ?? []), item]);
  }
  return [...matches.values()].map((copies) =>
    copies.sort((one, other) => other.record.order - one.record.order),
  );
}

/** A digest for each copy of one match, in which no deal counts twice. @param {ArchiveItem[]} copies */
const digestsOfCopies = (copies) =>
  copies.length > 1
    ? call("history.copies", { files: copies.map(({ record }) => record.file) })
    : [copies[0].summary.digest ?? []];

/** Oldest first, which is the order that streaks follow within one second. @param {ArchiveItem[]} items */
const digests = (items) => withCopies(items).reverse().flatMap(digestsOfCopies);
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

/**
 * The ids of tonight's matches that are over and count, and who has won, the most wins first.
 * One evening has one tally, whatever rules its matches had.
 * Of the copies of one match, only the id of the one that counts is there.
 * @param {Stored[]} records
 * @returns {Promise<{matches: string[], wins: {name: string, wins: number}[]}>}
 */
export async function winsTonight(records) {
  const dates = records.map(({ file }) => factsOf(file)?.created ?? null);
  const starts = await ask("history.started", { dates });
  const dated = starts.map((started, at) => ({ record: records[at], summary: { started } }));
  const items = inPeriod(dated, "tonight").chosen.map(({ record }) => scored(record));
  const matches = withCopies(items.filter(({ summary }) => summary.counts));
  const { decided, winners } = call("history.wins", { digests: matches.flatMap(digestsOfCopies) });
  const ids = matches.flat().map(({ record }) => record.id);
  return { matches: ids.filter((_, at) => decided[at]), wins: winners };
}

/** @param {import("./season-sums.js").Season} season */
export function exportSeason(season) {
  const { items, period, set, scorings, tonight } = season;
  const columns = new Set([
    ...COLUMNS,
    ...scorings.flatMap((kind) => GROUPS[kind]),
    ...(hasStakes(season) ? GROUPS.stakes : []),
  ]);
  const heads = Object.fromEntries([...columns].map((one) => [one, longHead(one)]));
  const rules = set ? setName(set) : "";
  const text = call("history.season_csv", {
    digests: digests(items),
    heads: set ? { ...heads, rules: common.houseRules } : heads,
    separator: csvSeparator(),
    kittyName: t.kitty,
    rulesName: rules,
  });
  const when = period === "tonight" ? `-${timestamp(tonight).slice(0, 10)}` : `-${period}`;
  const which = (rules.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map((word) => `-${word}`).join("");
  const name = `${t.fileName}${which}${period === "all" ? "" : when}.csv`;
  saveFiles([called(csvFile(text), name)]);
}
