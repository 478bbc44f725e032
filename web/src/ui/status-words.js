// What is said about the match before the words for its changes have loaded.

import { words } from "../i18n/language.js";

export const t = words(
  {
    redo: "Redo",
    totals: "Totals",
    changedElsewhere: "Updated from another tab.",
    recovered: "The storage is back, and the sheet is up to date.",
    joined:
      "Deals from two copies of this match were put together. Please check that none is there twice.",
    waiting: (/** @type {string} */ what) => `Waiting for the scorer to start: ${what}.`,
    callOff: "Cancel that",
    notDone: (/** @type {string} */ what) => `Not done: ${what}.`,
  },
  {
    redo: "Wiederholen",
    totals: "Stand",
    changedElsewhere: "Aus einem anderen Tab aktualisiert.",
    recovered: "Der Speicher ist wieder da, der Zettel ist aktuell.",
    joined:
      "Runden aus zwei Fassungen dieser Partie wurden vereint. Bitte prüfen, ob eine doppelt dasteht.",
    waiting: (what) => `Wartet auf das Rechenprogramm: ${what}.`,
    callOff: "Doch nicht",
    notDone: (what) => `Nicht ausgeführt: ${what}.`,
  },
);
