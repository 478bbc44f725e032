// Tonight's wins, as the season table counts them, without scoring the rest of the archive.

import { ask, call } from "../../engine/engine.js";
import { factsOf } from "../../storage/match-file.js";
import { scored } from "./archive-item.js";
import { digestsOfCopies, inPeriod, withCopies } from "./season-matches.js";

/** @import { MatchRecord } from "../../storage/record.js" */

/**
 * The ids of tonight's matches that are over and count, and who has won, the most wins first.
 * One evening has one tally, whatever rules its matches had.
 * Of the copies of one match, only the id of the one that counts is there.
 * @param {MatchRecord[]} records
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
