// Tournaments among the stored records.
// A tournament is changed through `store.amend`, and is never the open match. Typed totals and
// matches that were handed in lie inside its file, so one undo step covers each. Only a table that
// is scored on this device has a record of its own, its "local match", under the table's id.

import { isTournament } from "../data/record.js";
import { unturned } from "../locales/phrases.js";
import { store } from "./device.js";
import { remembered } from "./remembered.js";

/** @import { Stored } from "../data/record.js" */

/** The tournament that was opened last. While it is `showing`, a reload comes back to its `tab`, on the evening of that `time`. */
export const lastTournament = remembered(
  "tournament",
  /** @type {{id: string, showing: boolean, tab: string, time?: number}} */ ({
    id: "",
    showing: false,
    tab: "",
  }),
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

/** As Python takes a match. @param {Stored} record */
export const asStored = ({ id, file }) => ({ id, file });

/** @param {string} id @param {Stored | null} [seen] */
export async function storedTournament(id, seen = null) {
  const record = await store.read(id, seen);
  return record && !record.deleted && isTournament(record) ? record : null;
}
