import { words } from "../../i18n/language.js";

export const t = words(
  {
    newMatch: "New match",
    players: "Players",
    clockwise: "Clockwise round the table; the first one deals.",
    player: (/** @type {number} */ seat) => `Player ${seat}`,
    removePlayer: (/** @type {number} */ seat) => `Remove player ${seat}`,
    addPlayer: "Add player",
    emptySeat: "Enter a name, or remove this seat.",
    start: "Start match",
    oldMatchKept: "The present match stays in the archive.",
    notStarted: "No new match was started.",
  },
  {
    newMatch: "Neue Partie",
    players: "Wer spielt mit?",
    clockwise: "Im Uhrzeigersinn; wer oben steht, gibt zuerst.",
    player: (seat) => `Name ${seat}`,
    removePlayer: (seat) => `Name ${seat} entfernen`,
    addPlayer: "Person hinzufügen",
    emptySeat: "Bitte einen Namen eingeben oder den Platz entfernen.",
    start: "Partie beginnen",
    oldMatchKept: "Die bisherige Partie bleibt im Archiv.",
    notStarted: "Es wurde keine neue Partie begonnen.",
  },
);
