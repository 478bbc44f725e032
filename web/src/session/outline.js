// The open match as far as the page knows it, scored or not.

import { factsOf } from "../data/match-file.js";
import { limits } from "../engine/declared.js";
import { houseRulesOf } from "./house-rules.js";
import { stillIn, wasIn } from "./players.js";

/** @import { Rules, Turn, View } from "#bridge" */
/** @import { Stored } from "../data/record.js" */
/** @import { Facts, Seat } from "../data/match-file.js" */

/**
 * @typedef {object} Outline
 * @property {string} id
 * @property {Rules} rules
 * @property {string} rulesName
 * @property {string} rulesNote
 * @property {string} rulesId
 * @property {Seat[]} players
 * @property {number} played With the deals that wait to be scored.
 * @property {(Omit<Turn, "starter"> & Partial<Turn>)[]} turns The coming deals. Only Python says who starts.
 */

/** @param {Stored} record @param {View | null} view @param {boolean} isBehind Whether the view lacks deals. @returns {Outline | null} */
export function outlineOf({ id, file }, view, isBehind) {
  if (view && !isBehind) {
    return {
      id,
      ...houseRulesOf(view),
      players: view.players,
      played: view.rows.length,
      turns: view.turns,
    };
  }
  const facts = factsOf(file);
  if (!facts) return null;
  const { players } = view ?? facts;
  const turns = unscoredTurns({ ...facts, players }).map(
    (turn) => view?.turns.find(({ dealer }) => dealer === turn.dealer) ?? turn,
  );
  return { id, ...houseRulesOf(facts), players, played: facts.deals.length, turns };
}

/** Who deals and who takes cards, for a deal that is entered before Python is up. A test holds this to Python's answer, though only a view says who is knocked out. @param {Facts} facts */
function unscoredTurns({ rules, players, deals, nextDealer }) {
  const present = stillIn(players).map(({ id }) => id);
  /** @type {string | undefined} */
  let dealer;
  const all = [...deals, null];
  for (const [at, deal] of all.entries()) {
    const from = players.findIndex(({ id }) => id === dealer) + 1;
    const clockwise = [...players.slice(from), ...players.slice(0, from)];
    const dealtIn = clockwise.filter((one) => wasIn(one, at));
    const winner = rules.deal_passes === "to_winner" && all[at - 1]?.out;
    const next = dealtIn.find(({ id }) => id === winner) ?? dealtIn.at(0);
    const chosen = present.find((id) => id === nextDealer && at === deals.length);
    dealer = deal?.dealer ?? chosen ?? (next ?? clockwise[0])?.id;
  }
  const first = Math.max(0, present.indexOf(dealer ?? ""));
  const sitsOut = rules.dealer_sits_out && present.length >= limits.seatsForSittingOut;
  return [...present.slice(first), ...present.slice(0, first)].map((id) => ({
    dealer: id,
    playing: present.filter((one) => !sitsOut || one !== id),
  }));
}
