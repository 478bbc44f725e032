import { words } from "../../i18n/language.js";

export const t = words(
  {
    newMatch: "New match",
    motto: "The score sheet that does the counting",
    oldScores: "Old scores",
    players: "Who is playing?",
    clockwise: "Clockwise; first player deals",
    player: (/** @type {number} */ seat) => `Player ${seat}`,
    removePlayer: (/** @type {number} */ seat) => `Remove player ${seat}`,
    addPlayer: "Add player",
    emptySeat: "Enter a name, or remove this seat.",
    start: "Start match",
    oldMatchKept: "The current match stays in the archive.",
    notStarted: "No new match was started.",
  },
  {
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
  },
);
