// Tournaments among the stored records, and their local matches: those of the tables that are
// scored on this device.

import { unturned } from "../locales/phrases.js";
import { isTournament } from "../storage/record.js";
import { inBin, outOfBin } from "../storage/record-changes.js";
import { store } from "./device.js";
import { remembered } from "./remembered.js";

/** @import { MatchRecord } from "../storage/record.js" */

/** The tournament that was opened last. While it is `showing`, a reload comes back to its `tab`. */
export const lastTournament = remembered(
  "tournament",
  { id: "", showing: false, tab: "" },
  (value) => typeof value?.id === "string",
);
/** @typedef {{name: string, day: string, names: string[], tables: {id: string, sheet?: boolean}[]}} TournamentOutline */

/** The little that can be shown of one before Python is up. @param {string} file @returns {TournamentOutline} */
export function tournamentOutline(file) {
  try {
    /** @type {{name: string, day: string, entrants: {name: string}[], series: Pick<TournamentOutline, "tables">[]}} */
    const { name, day, entrants, series } = JSON.parse(file);
    const names = entrants.map((one) => unturned(one.name));
    return {
      name: unturned(name),
      day: `${day}`,
      names,
      tables: series.flatMap((one) => one.tables),
    };
  } catch {
    // Python says what is wrong with it.
    return { name: "", day: "", names: [], tables: [] };
  }
}

/** As Python takes a match. @param {MatchRecord} record */
export const asStored = ({ id, file, queue }) => ({ id, file, waiting: queue });

/** @param {MatchRecord[]} tournaments */
const tableIds = (tournaments) =>
  new Set(tournaments.flatMap(({ file }) => tournamentOutline(file).tables.map(({ id }) => id)));

/** None, unless the record is a tournament. @param {MatchRecord} record @param {MatchRecord[]} matches */
export function localMatchesOf(record, matches) {
  if (!isTournament(record)) return [];
  const ids = tableIds([record]);
  return matches.filter(({ id }) => ids.has(id));
}

/** The matches that belong to no tournament's table. @param {MatchRecord[]} matches @param {MatchRecord[]} tournaments */
export function ownMatches(matches, tournaments) {
  const ids = tableIds(tournaments);
  return matches.filter(({ id }) => !ids.has(id));
}

/** @param {string} id @param {MatchRecord | null} [seen] */
export async function storedTournament(id, seen = null) {
  const record = await store.read(id, seen);
  return record && !record.deleted && isTournament(record) ? record : null;
}

/** Resolves with the record as it lies in the bin. @param {MatchRecord} record */
export async function deleteWithMatches(record) {
  const [{ matches }, now] = [await store.all(), Date.now()];
  const all = [record, ...localMatchesOf(record, matches)];
  await store.rewrite(all.map((one) => ({ id: one.id, next: (old) => inBin(old ?? one, now) })));
  return inBin(record, now);
}

/** A match comes back alone, and a tournament with the matches that were deleted with it. @param {MatchRecord} record */
export async function restoreWithMatches(record) {
  const bin = isTournament(record) ? (await store.all()).bin : [];
  const local = localMatchesOf(record, bin).filter((one) => one.binned === record.binned);
  if (local.length === 0) return store.restore(record.id);
  const all = [record, ...local];
  await store.rewrite(
    all.map((one) => ({ id: one.id, next: (old) => outOfBin(old?.file ? old : one) })),
  );
}
