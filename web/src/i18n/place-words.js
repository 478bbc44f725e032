import { words } from "./language.js";

/** @typedef {import("#bridge").TableTag} TableTag */

/** A match's place in a tournament. */
export const placeWords = words(
  {
    /** @type {(table: number, series: number) => string} */
    inSeries: (table, series) => `Table ${table} · series ${series}`,
    inTournament: (/** @type {TableTag} */ { name, table, series }) =>
      `table ${table} of series ${series} in “${name}”`,
  },
  {
    inSeries: (table, series) => `Tisch ${table} · Serie ${series}`,
    inTournament: ({ name, table, series }) => `Tisch ${table} der Serie ${series} bei „${name}“`,
  },
);
