import { rankAndSuit } from "../phrases.js";
import { counted, listed } from "./grammar.js";

/** @import { ErrorTexts } from "../phrases.js" */

/** @param {string} rank @returns {string} */
const rankName = (rank) => cardWords.ranks[rank] ?? rank;

/** @param {string} card @returns {string} */
function cardName(card) {
  const { rank, suit } = rankAndSuit(card);
  return suit ? `${rankName(rank)} of ${cardWords.suits[suit]?.toLowerCase()}` : rankName(rank);
}

/** Cards of one suit, which is named only for a single card. @param {string[]} cards */
const cardNames = (cards) =>
  listed(
    cards.map((card) => (cards.length > 1 ? rankName(rankAndSuit(card).rank) : cardName(card))),
  );

/** The names of cards, and why some of them make no meld. */
export const cardWords = {
  /** @type {Record<string, string>} */
  suits: { C: "Clubs", S: "Spades", H: "Hearts", D: "Diamonds" },
  /** @type {Record<string, string>} */
  ranks: { J: "jack", Q: "queen", K: "king", A: "ace", JK: "joker" },
  name: cardName,
  jokerAs: (/** @type {string} */ card) => `joker as ${card}`,
  pack: "Cards",
  suit: "Suit",
  erase: "Take back the last card",
  set: "Set",
  run: "Run",
  points: (/** @type {number} */ count) => counted(count, "point", "points"),
};

/** @satisfies {ErrorTexts} */
export const cardErrors = {
  meld_too_short: (f) => `A meld needs at least ${f.least} cards.`,
  meld_only_jokers: () => "Jokers alone make no meld.",
  meld_mixed: () => "A set needs one rank and a run one suit. These cards have neither.",
  set_too_long: (f) => `A set has at most ${f.most} cards, one of each suit.`,
  run_too_long: (f) => `A run has at most ${f.most} cards.`,
  meld_repeats_card: (f) => `The ${cardName(f.card)} is in it twice.`,
  jokers_outnumber: () => "At this table, jokers may not outnumber the other cards.",
  jokers_touch: () => "At this table, jokers may not lie side by side in a run.",
  run_out_of_order: () => "The cards of a run must lie in order.",
  run_round_the_corner: (f) =>
    `At this table a run stops at the ace. It may not go round the corner${f.cards ? `, and would still lack the ${cardNames(f.cards)}` : ""}.`,
  run_has_gap: (f) =>
    `${f.corner ? "Round the corner, the" : "The"} run lacks the ${cardNames(f.cards)}.${f.jokers ? " A joker stands for one card only." : ""}`,
  no_discard: () => "One card must stay in hand for the discard.",
  hand_too_large: (f) => `At this table the referee takes at most ${f.most} cards.`,
  hand_beyond_packs: (f) => `Two packs hold the ${cardName(f.card)} only ${f.most} times.`,
};

export const refereeWords = {
  title: "Referee",
  minimum: (/** @type {number} */ least) => `First meld ${least}`,
  question: "Question",
  clear: "Clear",
  byCamera: "Read it with the camera",
  meld: (/** @type {number} */ number) => `Meld ${number}`,
  addTo: (/** @type {number} */ number) => `Add cards to meld ${number}`,
  nextMeld: "Next meld",
  meldHelp: "Tap the cards below in the order they lie on the table.",
  handHelp:
    "Tap the cards in your hand, in any order, after drawing. The referee finds the best first meld.",
  takeBackHelp: "Tap a card to take it back.",
  noMeld: "No meld, not counted.",
  putInOrder: "Put in order",
  counts: (/** @type {number} */ value) => `In a first meld it counts ${value}.`,
  no_jokers: "Not as a first meld: this table allows no jokers there.",
  runs_only: "Not as a first meld: this table opens with runs only.",
  asSet: "a set",
  asRun: (/** @type {string} */ ranks) => `the run ${ranks}`,
  mayNotOpen: "but not as a first meld",
  also: (/** @type {string[]} */ readings) => `Could also be ${readings.join(" or ")}.`,
  quoted: (/** @type {string} */ rule) => `“${rule}”`,
  stoppedBy: (/** @type {string[]} */ rules) =>
    `Stopped by the house ${rules.length > 1 ? "rules" : "rule"} ${listed(rules)}.`,
  orWithout: (/** @type {string[]} */ rules) => `It would also open without ${listed(rules)}.`,
  inHand: "Stays in hand",
  keepsDiscard: "One card is kept for the discard.",
  full: "That is a full hand.",
  noMore: "The referee takes no more cards.",
  afterKnocking:
    "Only if at most one card is left over. With more, after Klopfen, you need a first meld.",
  tooManyJokers: (/** @type {number} */ most) => `This table plays with only ${most} jokers.`,
  waiting: "No cards yet",
  nothingToLay: "Nothing to open with yet",
  opens: "That is enough",
  missing: (/** @type {number} */ count) => `${counted(count, "point", "points")} missing`,
  handRomme: "Hand-Rommé!",
  outOf: (/** @type {number} */ value, /** @type {number} */ least) =>
    `${counted(value, "point", "points")}, ${least} needed`,
  goesOut: (/** @type {number} */ value) => `${value} points, out in one turn`,
};
