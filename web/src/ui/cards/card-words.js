// The names of cards, and why some of them make no meld.

import { declared } from "#declared";
import { counted, errorWords, listed, words } from "../../i18n/language.js";

export const JOKER = declared.cards.joker;

/** A joker, and a card that a joker stands for, may have no suit. @param {string} card */
export function rankAndSuit(card) {
  const suit = /[CSHD]$/.exec(card)?.[0] ?? "";
  return { rank: card.slice(0, card.length - suit.length), suit };
}

export const cardWords = words(
  {
    /** @type {Record<string, string>} */
    suits: { C: "Clubs", S: "Spades", H: "Hearts", D: "Diamonds" },
    /** @type {Record<string, string>} */
    ranks: { J: "jack", Q: "queen", K: "king", A: "ace", JK: "joker" },
    card: (/** @type {string} */ rank, /** @type {string} */ suit) =>
      `${rank} of ${suit.toLowerCase()}`,
    jokerAs: (/** @type {string} */ card) => `joker as ${card}`,
    pack: "Cards",
    suit: "Suit",
    erase: "Take back the last card",
    set: "Set",
    run: "Run",
    points: (/** @type {number} */ count) => counted(count, "point", "points"),
  },
  {
    suits: { C: "Kreuz", S: "Pik", H: "Herz", D: "Karo" },
    ranks: { J: "Bube", Q: "Dame", K: "König", A: "Ass", JK: "Joker" },
    card: (rank, suit) => `${suit}-${rank}`,
    jokerAs: (card) => `Joker als ${card}`,
    pack: "Karten",
    suit: "Farbe",
    erase: "Letzte Karte zurücknehmen",
    set: "Satz",
    run: "Folge",
    points: (count) => counted(count, "Auge", "Augen"),
  },
);

/** @param {string} rank */
const rankName = (rank) => cardWords.ranks[rank] ?? rank;

/** @param {string} card */
export function cardName(card) {
  const { rank, suit } = rankAndSuit(card);
  return suit ? cardWords.card(rankName(rank), cardWords.suits[suit] ?? suit) : rankName(rank);
}

/** Cards of one suit, which is named only for a single card. @param {string[]} cards */
const cardNames = (cards) =>
  listed(
    cards.map((card) => (cards.length > 1 ? rankName(rankAndSuit(card).rank) : cardName(card))),
  );

/** @param {string[]} cards */
const fehlen = (cards) => `${cards.length > 1 ? "fehlen" : "fehlt"} ${cardNames(cards)}`;

errorWords(
  {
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
  },
  {
    meld_too_short: (f) => `Zum Auslegen braucht man mindestens ${f.least} Karten.`,
    meld_only_jokers: () => "Joker allein ergeben weder Satz noch Folge.",
    meld_mixed: () => "Für einen Satz müssten die Werte gleich sein, für eine Folge die Farbe.",
    set_too_long: (f) => `Ein Satz hat höchstens ${f.most} Karten, von jeder Farbe eine.`,
    run_too_long: (f) => `Eine Folge hat höchstens ${f.most} Karten.`,
    meld_repeats_card: (f) => `${cardName(f.card)} kommt doppelt vor.`,
    jokers_outnumber: () =>
      "An diesem Tisch darf höchstens die Hälfte der Karten aus Jokern bestehen.",
    jokers_touch: () =>
      "An diesem Tisch darf in einer Folge kein Joker neben einem anderen liegen.",
    run_out_of_order: () => "In einer Folge müssen die Karten der Reihe nach liegen.",
    run_round_the_corner: (f) =>
      `An diesem Tisch ist beim Ass Schluss: Um die Ecke geht es nicht.${f.cards ? ` Außerdem ${fehlen(f.cards)}.` : ""}`,
    run_has_gap: (f) =>
      `${f.corner ? "Für die Folge um die Ecke" : "In der Folge"} ${fehlen(f.cards)}.${f.jokers ? " Ein Joker ersetzt nur eine Karte." : ""}`,
    no_discard: () => "Eine Karte muss zum Ablegen auf der Hand bleiben.",
    hand_too_large: (f) => `An diesem Tisch prüft der Schiedsrichter höchstens ${f.most} Karten.`,
    hand_beyond_packs: (f) => `${cardName(f.card)} gibt es im Spiel höchstens ${f.most}-mal.`,
  },
);
