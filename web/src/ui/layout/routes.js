// The ways from one screen to another folder's. main.js fills them in, so that screens need not
// import each other to open each other, and each loads only when it is asked for.

/** @import { HouseRules } from "#bridge" */

/**
 * @typedef {object} Routes
 * @property {() => unknown} menu
 * @property {(draft: import("../../session/draft.js").Draft) => unknown} entry
 * @property {(way: "undo" | "redo") => unknown} step
 * @property {() => unknown} fork Asks which copy of the open match to keep.
 * @property {() => unknown} newMatch
 * @property {() => unknown} nextRules The rules of the match that is being set up.
 * @property {() => unknown} endMatch
 * @property {() => unknown} result
 * @property {() => unknown} scoreboard
 * @property {(wanted?: HouseRules) => unknown} rules With rules to propose.
 * @property {() => unknown} players
 * @property {(tab: "meld" | "hand") => unknown} referee
 * @property {(tab: "summary" | "full") => unknown} guide
 * @property {(page?: "blank" | "match" | "summary") => unknown} print
 * @property {() => unknown} chart
 * @property {() => unknown} archive
 * @property {() => unknown} season
 * @property {() => unknown} pastMatch Adds matches by their final totals.
 * @property {(file?: string) => unknown} shareMatch Without a file, the open match.
 * @property {(house: HouseRules) => unknown} shareRules
 * @property {(id?: string) => unknown} tournament Without an id, the one that is being played.
 * @property {() => unknown} handIn The result of the open match, which is a tournament's.
 * @property {(tournament?: string) => unknown} scan With the id of the tournament that expects a result.
 * @property {() => unknown} import
 * @property {(file: File) => unknown} receiveFile
 * @property {() => unknown} settings
 * @property {() => unknown} backUp Saves a backup at once.
 * @property {() => unknown} install
 */

export const go = /** @type {Routes} */ ({});

/** @param {Routes} routes */
export const setRoutes = (routes) => Object.assign(go, routes);

/** The address of a window that only shows the scoreboard, and leaves the entry to the scorer's. */
export const SCOREBOARD_ADDRESS = "#scoreboard";
export const followsScorer = () => location.hash === SCOREBOARD_ADDRESS;
