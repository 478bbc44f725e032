/** @import * as en from "../en/setup.js" */

/** @type {typeof en.setupWords} */
export const setupWords = {
  newMatch: "Neue Partie",
  motto: "Der Punktezettel, der selbst rechnet",
  oldScores: "Alte Ergebnisse",
  players: "Wer spielt mit?",
  clockwise: "Im Uhrzeigersinn, Geber zuerst",
  player: (seat) => `Name ${seat}`,
  removePlayer: (seat) => `Name ${seat} entfernen`,
  addPlayer: "Person hinzufügen",
  emptySeat: "Bitte einen Namen eingeben oder den Platz entfernen.",
  start: "Partie beginnen",
  oldMatchKept: "Die bisherige Partie bleibt im Archiv.",
  notStarted: "Es wurde keine neue Partie begonnen.",
};
