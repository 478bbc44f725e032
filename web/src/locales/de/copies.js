import { counted } from "./grammar.js";

/** @import * as en from "../en/copies.js" */

/** @type {typeof en.copyWords} */
export const copyWords = {
  whichCopy: "Welche Fassung gilt?",
  alreadyHereOtherwise: "Diese Partie ist schon hier, aber in einer anderen Fassung.",
  ahead: (count, copy) => `${copy} hat ${counted(count, "Runde", "Runden")} mehr.`,
  dealsDiffer: (count) => `${counted(count, "Runde weicht", "Runden weichen")} ab.`,
  dealsAgree: "Die gemeinsamen Runden stimmen überein.",
  differences: "Unterschiede",
  notRecorded: "nicht eingetragen",
  enteredOtherwise: "gleiche Punkte, anders eingetragen",
  over: "beendet",
  running: "läuft noch",
  facts: {
    players: "Wer mitspielt",
    seating: "Sitzordnung, Ein- und Ausstieg",
    dealer: "Nächster Geber",
    finished: "Vorzeitig beendet",
    note: "Notiz",
    created: "Datum",
    details: "Außerdem weichen Angaben ab, die an den Punkten nichts ändern.",
  },
  keepBoth: "Beide behalten",
  draftDropped: "Die halb eingetragene Runde wurde verworfen.",
  keepDraft: "Zurückholen",
  forked:
    "Durch eine Störung beim Speichern gibt es von dieser Partie zwei verschiedene Fassungen.",
  forkSettled: {
    here: "Fassung A gilt. Fassung B liegt im Papierkorb des Archivs.",
    there: "Fassung B gilt. „Rückgängig“ holt Fassung A zurück.",
    both: "Das ist Fassung A. Fassung B liegt im Archiv.",
  },
  sides: {
    here: { label: "Hier", copy: "Die eigene Fassung", take: "Eigene behalten" },
    received: { label: "Empfangen", copy: "Die empfangene Fassung", take: "Empfangene nehmen" },
    backup: { label: "Sicherung", copy: "Die Sicherung", take: "Sicherung nehmen" },
    book: { label: "Tabelle", copy: "Die Tabelle", take: "Tabelle nehmen" },
    a: { label: "A", copy: "Fassung A", take: "A behalten" },
    b: { label: "B", copy: "Fassung B", take: "B behalten" },
  },
  advice: (copy, button) =>
    `${copy} ist einfach schon weiter. Mit „${button}“ geht nichts verloren.`,
};
