// What the page knows of a match: Python's scored view, or else the bare facts of the file.

import release from "../../generated/release.json";
import { readCached, writeLocal } from "../storage/local.js";
import { fileHeader, presets } from "./declared.js";

/** @import { DealData, MatchRecord } from "../storage/record.js" */
/** @import { Rules } from "./declared.js" */

/**
 * @typedef {object} Seat
 * @property {string} id
 * @property {string} name
 * @property {number} start
 * @property {number} joinedAfter
 * @property {number | null} leftAfter
 *
 * @typedef {Seat & {total: number, rank: number | null, toLimit: number | null}} Player
 *
 * @typedef {object} Cell A figure. Its arithmetic is given where there is any.
 * @property {number} value
 * @property {number} [base]
 * @property {number[]} [times]
 * @property {number} [adjust]
 * @property {boolean} [neverMelded]
 * @property {boolean} [satOut]
 *
 * @typedef {object} Row A deal. Cells and running totals are in the order of `players`.
 * @property {string | null} out
 * @property {boolean} handRomme
 * @property {string} dealer
 * @property {(Cell | null)[]} cells
 * @property {number[]} totals
 *
 * @typedef {{dealer: string, starter: string, playing: string[]}} Turn
 *
 * @typedef {object} View
 * @property {string | null} created
 * @property {string | null} note
 * @property {Rules} rules
 * @property {Player[]} players In seat order.
 * @property {string[]} order Ids by rank.
 * @property {Row[]} rows
 * @property {boolean} over
 * @property {{reason: "limit" | "deals" | "finished", reached: string[]} | null} ending
 * @property {number | null} dealsLeft
 * @property {Turn[]} turns The coming deals, once round the table.
 * @property {Partial<Rules>[]} laterEnds Changes of rule that would reopen the match.
 * @property {Rules} rematchRules
 * @property {number} suggestedStart
 * @property {boolean} canJoin
 * @property {boolean} canLeave
 * @property {boolean} canComeBack
 *
 * @typedef {{rules: Rules, players: Seat[], deals: DealData[]}} Facts
 */

const VIEW = "view";

/** The stored view, if this build made it for this revision. @param {MatchRecord} record @returns {View | null} */
export function cachedView({ id, revision }) {
  const cached = readCached(VIEW);
  const fits = cached?.build === release.build && cached.id === id && cached.revision === revision;
  const lists = ["players", "order", "rows", "turns", "laterEnds"];
  return fits && lists.every((key) => Array.isArray(cached.view?.[key])) ? cached.view : null;
}

/** @param {MatchRecord} record @param {View | null} view */
export function cacheView({ id, revision }, view) {
  writeLocal(VIEW, view && { build: release.build, id, revision, view });
}

/** @type {{file: string, facts: Facts | null}} */
let last = { file: "", facts: null };

/** The facts of a match file, or null if it lacks even their outline. @param {string} file */
export function factsOf(file) {
  if (file !== last.file) last = { file, facts: readFacts(file) };
  return last.facts;
}

/** @param {string} file @returns {Facts | null} */
function readFacts(file) {
  try {
    const { version, rules, players, deals } = JSON.parse(file);
    if (version !== fileHeader.version) return null;
    if (!deals.every((/** @type {DealData} */ deal) => deal.hands instanceof Object)) return null;
    return {
      rules: { ...presets.standard, ...rules },
      players: players.map((/** @type {any} */ player) => ({
        id: player.id,
        name: player.name.toString(),
        start: player.start ?? 0,
        joinedAfter: player.joined_after ?? 0,
        leftAfter: player.left_after ?? null,
      })),
      deals,
    };
  } catch {
    return null;
  }
}

/** @param {string} file */
export function isNewerFile(file) {
  try {
    return JSON.parse(file).version > fileHeader.version;
  } catch {
    return false;
  }
}

/** @template {Seat} T @param {T[]} players */
export const seated = (players) => players.filter((player) => player.leftAfter === null);

/** @param {View} view */
export const ranked = (view) =>
  view.order.flatMap((id) => view.players.find((player) => player.id === id) ?? []);

/** @param {View} view */
export const leaders = (view) => view.players.filter((player) => player.rank === 1);
