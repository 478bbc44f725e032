// The few parts of a match file that the page reads and writes itself, before Python has started.

import { allRules, formats } from "../engine/declared.js";
import { unturned } from "../locales/phrases.js";

/** @import { DealData, RuleSet, MatchData, PlayerView, Rules, TableTag } from "#bridge" */

/**
 * @typedef {Pick<PlayerView, "id" | "name" | "start" | "joinedAfter" | "leftAfter"> & Partial<Pick<PlayerView, "knockedOutAfter">>} Seat
 *
 * @typedef {object} Facts
 * @property {string | null} created
 * @property {string | null} note
 * @property {Rules} rules
 * @property {string} rulesName
 * @property {string} rulesNote
 * @property {string} rulesId
 * @property {Seat[]} players
 * @property {DealData[]} deals
 * @property {unknown} nextDealer
 * @property {boolean} finished
 * @property {TableTag | null} table Its place in a tournament.
 * @property {string | null} tally The id of the tally that it is a day of.
 */

/** @type {{file: string, version: number, facts: Facts | null}} */
let last = { file: "", version: 0, facts: null };

/** @param {string} file */
function parsed(file) {
  if (file === last.file) return last;
  last = { file, version: 0, facts: null };
  try {
    /** @type {MatchData} */
    const data = JSON.parse(file);
    if (Number.isInteger(data.version)) last.version = data.version;
    last.facts = factsIn(data);
  } catch {
    // Python says what is wrong with it.
  }
  return last;
}

/** The facts of a match file, or null if it lacks even their outline. @param {string} file */
export const factsOf = (file) => parsed(file).facts;

/** The version that a file states, even if the rest makes no sense; otherwise 0. @param {string} file */
export const fileVersion = (file) => parsed(file).version;

/** @param {unknown} value */
const textOf = (value) => (typeof value === "string" ? unturned(value) : "");

/** @param {MatchData} data @returns {Facts | null} */
function factsIn({ version, created, note, rules, players, deals, next_dealer, ...more }) {
  if (!(version >= 1) || !deals.every((deal) => deal.hands instanceof Object)) return null;
  return {
    created: typeof created === "string" ? created : null,
    note: typeof note === "string" ? note : null,
    rules: allRules(rules),
    rulesName: textOf(more.rules_name),
    rulesNote: textOf(more.rules_note),
    rulesId: textOf(more.rules_id),
    players: players.map((player) => ({
      id: player.id,
      name: unturned(player.name.toString()),
      start: player.start ?? 0,
      joinedAfter: player.joined_after ?? 0,
      leftAfter: player.left_after ?? null,
    })),
    deals,
    nextDealer: next_dealer,
    finished: more.finished === true,
    table: textOf(more.tournament?.id) ? (more.tournament ?? null) : null,
    tally: (more.tally?.paper instanceof Object && textOf(more.tally.id)) || null,
  };
}

/** @param {number} seat */
export const seatId = (seat) => String.fromCharCode(97 + seat);

/** With totals from `paper`, it begins a tally. @param {string} id @param {string} created @param {string[]} names @param {RuleSet} house @param {Record<string, number>} [paper] */
export function newMatchFile(id, created, names, house, dealer = 0, paper = undefined) {
  const { rules, rulesName, rulesNote, rulesId } = house;
  const players = names.map((name, seat) => ({ id: seatId(seat), name }));
  /** @type {MatchData} */
  const data = {
    format: formats.match,
    version: formats.matchVersion,
    id,
    created,
    rules,
    players,
    deals: [],
    ...(rulesName && { rules_name: rulesName }),
    ...(rulesNote && { rules_note: rulesNote }),
    ...(rulesId && { rules_id: rulesId }),
    ...(paper && { tally: { id, paper, edition: 0 } }),
    ...(dealer > 0 && { next_dealer: players[dealer].id }),
  };
  return JSON.stringify(data);
}
