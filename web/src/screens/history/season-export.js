// The season table as a CSV file.

import { historyWords, seasonWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { timestamp } from "../../session/time.js";
import { called, csvFile, csvSeparator } from "../../ui/device/files.js";
import { saveFiles } from "../../ui/device/save-files.js";
import { setName } from "./rule-sets.js";
import { GROUPS, longName } from "./season-columns.js";
import { digests } from "./season-matches.js";
import { hasStakes } from "./season-sums.js";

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

/** @param {import("./season-sums.js").Season} season */
export function exportSeason(season) {
  const { items, period, set, scorings, tonight } = season;
  const columns = new Set([
    ...COLUMNS,
    ...scorings.flatMap((kind) => GROUPS[kind]),
    ...(hasStakes(season) ? GROUPS.stakes : []),
  ]);
  const heads = Object.fromEntries([...columns].map((one) => [one, longName(one)]));
  const rules = set ? setName(set) : "";
  const text = call("history.season_csv", {
    digests: digests(items),
    heads: set ? { ...heads, rules: historyWords.houseRules } : heads,
    separator: csvSeparator(),
    kittyName: t.kitty,
    rulesName: rules,
  });
  const when = period === "tonight" ? `-${timestamp(tonight).slice(0, 10)}` : `-${period}`;
  const which = (rules.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map((word) => `-${word}`).join("");
  const name = `${t.fileName}${which}${period === "all" ? "" : when}.csv`;
  saveFiles([called(csvFile(text), name)]);
}
