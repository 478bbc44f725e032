import { rankAndSuit } from "../phrases.js";
import { counted, listed } from "./grammar.js";

/** @import * as en from "../en/cards.js" */
/** @import { ErrorText } from "../phrases.js" */

/** @param {string} rank @returns {string} */
const rankName = (rank) => cardWords.ranks[rank] ?? rank;

/** @param {string} card @returns {string} */
function cardName(card) {
  const { rank, suit } = rankAndSuit(card);
  return suit ? `${cardWords.suits[suit]}-${rankName(rank)}` : rankName(rank);
}

/** Cards of one suit, which is named only for a single card. @param {string[]} cards */
const cardNames = (cards) =>
  listed(
    cards.map((card) => (cards.length > 1 ? rankName(rankAndSuit(card).rank) : cardName(card))),
  );

/** @param {string[]} cards */
const fehlen = (cards) => `${cards.length > 1 ? "fehlen" : "fehlt"} ${cardNames(cards)}`;

/** @type {typeof en.cardWords} */
export const cardWords = {
  suits: { C: "Kreuz", S: "Pik", H: "Herz", D: "Karo" },
  ranks: { J: "Bube", Q: "Dame", K: "König", A: "Ass", JK: "Joker" },
  name: cardName,
  jokerAs: (card) => `Joker als ${card}`,
  pack: "Karten",
  suit: "Farbe",
  erase: "Letzte Karte zurücknehmen",
  set: "Satz",
  run: "Folge",
  points: (count) => counted(count, "Auge", "Augen"),
};

/** @type {Record<keyof typeof en.cardErrors, ErrorText>} */
export const cardErrors = {
  meld_too_short: (f) => `Zum Auslegen braucht man mindestens ${f.least} Karten.`,
  meld_only_jokers: () => "Joker allein ergeben weder Satz noch Folge.",
  meld_mixed: () => "Für einen Satz müssten die Werte gleich sein, für eine Folge die Farbe.",
  set_too_long: (f) => `Ein Satz hat höchstens ${f.most} Karten, von jeder Farbe eine.`,
  run_too_long: (f) => `Eine Folge hat höchstens ${f.most} Karten.`,
  meld_repeats_card: (f) => `${cardName(f.card)} kommt doppelt vor.`,
  jokers_outnumber: () =>
    "An diesem Tisch darf höchstens die Hälfte der Karten aus Jokern bestehen.",
  jokers_touch: () => "An diesem Tisch darf in einer Folge kein Joker neben einem anderen liegen.",
  run_out_of_order: () => "In einer Folge müssen die Karten der Reihe nach liegen.",
  run_round_the_corner: (f) =>
    `An diesem Tisch ist beim Ass Schluss: Um die Ecke geht es nicht.${f.cards ? ` Außerdem ${fehlen(f.cards)}.` : ""}`,
  run_has_gap: (f) =>
    `${f.corner ? "Für die Folge um die Ecke" : "In der Folge"} ${fehlen(f.cards)}.${f.jokers ? " Ein Joker ersetzt nur eine Karte." : ""}`,
  no_discard: () => "Eine Karte muss zum Ablegen auf der Hand bleiben.",
  hand_too_large: (f) => `An diesem Tisch prüft der Schiedsrichter höchstens ${f.most} Karten.`,
  hand_beyond_packs: (f) => `${cardName(f.card)} gibt es im Spiel höchstens ${f.most}-mal.`,
};
