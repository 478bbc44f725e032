// The season table as a CSV file.

import { call } from "../../engine/engine.js";
import { timestamp } from "../../state/time.js";
import { called, csvFile, csvSeparator } from "../../ui/files.js";
import { saveFiles } from "../../ui/save-files.js";
import { digests } from "./season-matches.js";
import { seasonWords as t } from "./season-words.js";

/** Spreadsheets rely on these positions, so a new column goes last. @type {import("./season-order.js").Head[]} */
const COLUMNS = [
  "name",
  "matches",
  "wins",
  "win_rate",
  "longest_streak",
  "deals_played",
  "deals_won",
  "hand_rommes",
  "longest_deal_streak",
  "recorded",
  "average_penalty",
  "worst_deal",
  "average_lost_penalty",
  "place",
];

/** @param {import("./season-sums.js").Season} season */
export function exportSeason({ entries, period, tonight }) {
  const text = call("history.season_csv", {
    digests: digests(entries),
    heads: Object.fromEntries(COLUMNS.map((one) => [one, t.long[one]])),
    separator: csvSeparator(),
  });
  const when = period === "tonight" ? `-${timestamp(tonight).slice(0, 10)}` : `-${period}`;
  const name = `${t.fileName}${period === "all" ? "" : when}.csv`;
  saveFiles([called(csvFile(text), name)]);
}
