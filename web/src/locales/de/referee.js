import { counted, listed } from "./grammar.js";

/** @import * as en from "../en/referee.js" */

/** @type {typeof en.refereeWords} */
export const refereeWords = {
  title: "Schiedsrichter",
  minimum: (least) => `Erstauslage ${least}`,
  question: "Frage",
  checkMeld: "Auslage prüfen",
  canIOpen: "Darf ich auslegen?",
  clear: "Leeren",
  byCamera: "Mit der Kamera lesen",
  takeBack: (card) => `${card} zurücknehmen`,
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
  tapAll: "Wer noch mehr Karten hat, tippt auch diese an.",
  full: "Mehr Karten hat niemand auf der Hand.",
  noMore: "Mehr Karten prüft der Schiedsrichter nicht.",
  afterKnocking:
    "Nur wenn höchstens eine Karte übrig bleibt. Wer nach dem Klopfen mehr hat, braucht die Erstauslage.",
  held: (count) => counted(count, "Karte", "Karten"),
  tooManyJokers: (most) => `An diesem Tisch sind nur ${most} Joker im Spiel.`,
  waiting: "Noch keine Karten",
  nothingToLay: "Noch nichts zum Auslegen",
  opens: "Das reicht!",
  missing: (count) => (count === 1 ? "Es fehlt 1 Auge" : `Es fehlen ${count} Augen`),
  handRomme: "Hand-Rommé!",
  outOf: (value, least) => `${counted(value, "Auge", "Augen")}, ${least} nötig`,
  goesOut: (value) => `${value} Augen, in einem Zug ausgemacht`,
};
