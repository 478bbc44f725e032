import { counted, words } from "../../i18n/language.js";

export const t = words(
  {
    whichCopy: "Which copy to keep?",
    alreadyHereOtherwise: "A different copy of this match is already here.",
    ahead: (/** @type {number} */ count, /** @type {string} */ copy) =>
      `${copy} has ${counted(count, "deal", "deals")} more.`,
    dealsDiffer: (/** @type {number} */ count) =>
      `${counted(count, "deal differs", "deals differ")}.`,
    dealsAgree: "The deals that both hold agree.",
    differences: "Differences",
    notRecorded: "not recorded",
    enteredOtherwise: "same figures, entered differently",
    over: "over",
    running: "running",
    /** @type {Record<string, string>} */
    facts: {
      players: "Players",
      seating: "Seats, joining and leaving",
      dealer: "Next dealer",
      finished: "Finished early",
      note: "Note",
      created: "Date",
      details: "Details that change no score also differ.",
    },
    keepBoth: "Keep both",
    draftDropped: "The half-entered deal was discarded.",
    keepDraft: "Bring it back",
    forked: "While the storage was failing, this match was changed in two ways.",
    forkSettled: {
      here: "Copy A stays. Copy B is in the archive’s bin.",
      there: "Copy B stays. Undo brings copy A back.",
      both: "This is copy A. Copy B is in the archive.",
    },
    sides: {
      here: { label: "Here", copy: "The copy here", take: "Keep mine" },
      received: { label: "Received", copy: "The received copy", take: "Take theirs" },
      backup: { label: "Backup", copy: "The backup", take: "Take the backup’s" },
      book: { label: "Sheet", copy: "The spreadsheet", take: "Take the sheet’s" },
      a: { label: "A", copy: "Copy A", take: "Keep A" },
      b: { label: "B", copy: "Copy B", take: "Keep B" },
    },
    advice: (/** @type {string} */ copy, /** @type {string} */ button) =>
      `${copy} simply continues the other. Recommended: “${button}”, which loses nothing.`,
  },
  {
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
  },
);
