import { counted } from "./grammar.js";

/** @import * as en from "../en/players.js" */

/** @type {typeof en.nameWords} */
export const nameWords = {
  known: "Schon mitgespielt",
  emptyName: "Bitte einen Namen eingeben.",
  longName: (most) => `Ein Name darf höchstens ${most} Zeichen haben.`,
  takenName: (name) => `${name} sitzt schon am Tisch. Bitte einen anderen Namen wählen.`,
};

/** @type {typeof en.playersWords} */
export const playersWords = {
  dealsNext: "Nächster Geber",
  seats: "Im Uhrzeigersinn",
  tapToChange: "Zum Umbenennen oder Aussteigen den Namen antippen.",
  total: (total) => `Stand ${total}`,

  up: (name) => `${name} nach oben`,
  down: (name) => `${name} nach unten`,
  atTable: "Namen werden im Turnier geändert, unter „Namen“.",
  latecomer: "Nachzügler aufnehmen",
  name: "Name",
  start: "Startpunkte",
  finalTotal: "Endstand",
  suggested: "Vorschlag: der höchste Stand im Spiel, denn mit 0 läge man sofort vorn.",
  suggestedLowest: "Vorschlag: der niedrigste Stand, gleichauf mit dem letzten Platz.",
  negative: "Minus",
  badStart: (most) => `Bitte eine ganze Zahl von 0 bis ${most} eingeben.`,
  outAtOnce: (limit) => `Mit ${limit} oder mehr wäre man sofort ausgeschieden.`,
  join: "Einsteigen",
  leave: "Aussteigen",
  leaveAbout: "Die Spalte bleibt auf dem Zettel, aber ohne Platz.",
  comeBack: "Wieder einsteigen",
  missed: (name, deals) =>
    `${name} hat ${counted(deals, "Runde", "Runden")} verpasst. Was wird dafür angeschrieben?`,
  withAverage: (points) => `Mit dem Schnitt einsteigen: ${points}`,
  withNothing: "Ohne Punkte dafür einsteigen",
  leaveKnockedOut:
    "Wer schon ausgeschieden ist, behält den Platz und zahlt, falls es um einen Einsatz geht.",
  notSaved: "Die Eingabe wurde nicht gespeichert.",
};

/** @type {typeof en.setupWords} */
export const setupWords = {
  motto: "Der Punktezettel, der selbst rechnet",
  players: "Wer spielt mit?",
  clockwise: "Im Uhrzeigersinn, Geber zuerst",
  player: (seat) => `Name ${seat}`,
  removePlayer: (seat) => `Name ${seat} entfernen`,
  addPlayer: "Person hinzufügen",
  emptySeat: "Bitte einen Namen eingeben oder den Platz entfernen.",
  start: "Partie beginnen",
  lastIsOver: "Die bisherige Partie ist zu Ende und zählt",
  oldMatchKept: "Die bisherige Partie bleibt im Archiv.",
  notStarted: "Es wurde keine neue Partie begonnen.",
};
