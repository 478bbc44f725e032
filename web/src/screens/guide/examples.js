// The guide's figures and pictured examples, which Python works out under the table's rules.

import { asker } from "../referee/answers.js";

/** @import { Laid, Opening } from "../referee/answers.js" */

/**
 * @typedef {object} Counted A hand at the end of the example deal.
 * @property {string[]} cards
 * @property {number[]} costs
 * @property {number} base
 * @property {number[]} times
 * @property {number} value
 * @property {number} handRomme Its value if the deal had ended in a Hand-Rommé.
 *
 * @typedef {"set" | "suitTwice" | "run" | "lowAce" | "highAce" | "corner" | "joker" | "twoJokers" | "swapped" | "laidOff"} MeldExample
 *
 * @typedef {object} Examples
 * @property {number} pack
 * @property {number} dealt
 * @property {number} fullHand
 * @property {number} seatsForSittingOut
 * @property {Record<"2" | "10" | "K" | "A" | "A1" | "JK", number>} costs
 * @property {Record<MeldExample, Laid>} melds
 * @property {Opening[]} firstMelds One that opens and, unless every meld does, one that falls short.
 * @property {Record<"out" | "plain" | "joker" | "unmelded", Counted>} deal
 */

const ask = asker("guide.examples");

/** Null until Python has started. */
export function examples() {
  const answer = ask();
  return "pack" in answer ? /** @type {Examples} */ (answer) : null;
}
