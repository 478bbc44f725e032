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

/** @type {typeof en.refereeWords} */
export const refereeWords = {
  title: "Schiedsrichter",
  minimum: (least) => `Erstauslage ${least}`,
  question: "Frage",
  clear: "Leeren",
  byCamera: "Mit der Kamera lesen",
  meld: (number) => `Auslage ${number}`,
  addTo: (number) => `Karten zu Auslage ${number} hinzufügen`,
  nextMeld: "Nächste Auslage",
  meldHelp: "Die Karten unten in der Reihenfolge antippen, in der sie auf dem Tisch liegen.",
  handHelp:
    "Nach dem Ziehen alle Handkarten antippen, in beliebiger Reihenfolge. Der Schiedsrichter findet die beste Erstauslage.",
  takeBackHelp: "Zum Zurücknehmen die Karte antippen.",
  noMeld: "Ungültig, zählt nicht mit.",
  putInOrder: "Sortieren",
  counts: (value) =>
    `Für die Erstauslage ${value === 1 ? "zählt nur 1 Auge" : `zählen nur ${value} Augen`}.`,
  no_jokers: "An diesem Tisch darf in der Erstauslage kein Joker liegen.",
  runs_only: "An diesem Tisch zählen für die Erstauslage nur Folgen.",
  asSet: "als Satz",
  asRun: (ranks) => `als Folge ${ranks}`,
  mayNotOpen: "aber nicht zur Erstauslage",
  also: (readings) => `Geht auch ${readings.join(" oder ")}.`,
  quoted: (rule) => `„${rule}“`,
  stoppedBy: (rules) =>
    `Es scheitert an ${rules.length > 1 ? "den Hausregeln" : "der Hausregel"} ${listed(rules)}.`,
  orWithout: (rules) => `Auch ohne ${listed(rules)} würde es reichen.`,
  inHand: "Bleibt auf der Hand",
  keepsDiscard: "Eine Karte bleibt zum Ablegen übrig.",
  full: "Mehr Karten hat niemand auf der Hand.",
  noMore: "Mehr Karten prüft der Schiedsrichter nicht.",
  afterKnocking:
    "Nur wenn höchstens eine Karte übrig bleibt. Wer nach dem Klopfen mehr hat, braucht die Erstauslage.",
  tooManyJokers: (most) => `An diesem Tisch sind nur ${most} Joker im Spiel.`,
  waiting: "Noch keine Karten",
  nothingToLay: "Noch nichts zum Auslegen",
  opens: "Das reicht!",
  missing: (count) => (count === 1 ? "Es fehlt 1 Auge" : `Es fehlen ${count} Augen`),
  handRomme: "Hand-Rommé!",
  outOf: (value, least) => `${counted(value, "Auge", "Augen")}, ${least} nötig`,
  goesOut: (value) => `${value} Augen, in einem Zug ausgemacht`,
};
