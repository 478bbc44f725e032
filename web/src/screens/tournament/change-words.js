import { counted, words } from "../../i18n/language.js";

/** @import { Label } from "../../storage/record.js" */

export const t = words(
  {
    /** @type {Record<NonNullable<Label["edit"]>, (label: Label) => string>} */
    changes: {
      set_up: () => "the tournament’s settings",
      enter: ({ name }) => (name ? `${name} enters` : "adding players"),
      rename_entrant: ({ name }) => `new name ${name}`,
      drop_out: ({ name }) => `${name} drops out`,
      play_again: ({ name }) => `${name} plays again`,
      remove_entrant: ({ name }) => `removing ${name}`,
      seat: ({ series }) => `the seating of series ${series}`,
      seat_late: ({ name }) => `a seat for ${name}`,
      swap: ({ name }) => `swapping ${name}`,
      type_totals: ({ table, series }) => `the totals of table ${table} in series ${series}`,
      take_result: ({ table, series }) => `the result of table ${table} in series ${series}`,
      use_sheet: ({ table, series }) => `scoring table ${table} of series ${series} on this phone`,
      clear_result: ({ table, series }) =>
        `removing the result of table ${table} in series ${series}`,
      other_copy: () => "the choice between two copies",
    },
    notSafe: (/** @type {string} */ what) => `Done, but not safely stored yet: ${what}.`,
    sheetKept: "Its deals are kept, and count again when you score it here.",
    whichCopy: "Which copy to keep?",
    aboutCopies: "There are two different copies of this tournament.",
    here: "On this device",
    there: "The other copy",
    results: (/** @type {number} */ count) => counted(count, "result", "results"),
    onlyIn: "Only in this copy:",
    settingsDiffer: "Their settings differ.",
    andMore: (/** @type {number} */ count) => `And ${count} more.`,
    keepHere: "Keep this device’s",
    takeThere: "Take the other",
    chosen: "Kept. Undo shows the copy that you did not choose.",
  },
  {
    changes: {
      set_up: () => "Einstellungen des Turniers",
      enter: ({ name }) => (name ? `${name} spielt mit` : "Eintragen der Namen"),
      rename_entrant: ({ name }) => `neuer Name ${name}`,
      drop_out: ({ name }) => `${name} steigt aus`,
      play_again: ({ name }) => `${name} spielt wieder mit`,
      remove_entrant: ({ name }) => `Streichen von ${name}`,
      seat: ({ series }) => `Plätze der Serie ${series}`,
      seat_late: ({ name }) => `Platz für ${name}`,
      swap: ({ name }) => `Tausch von ${name}`,
      type_totals: ({ table, series }) => `Summen von Tisch ${table} in Serie ${series}`,
      take_result: ({ table, series }) => `Ergebnis von Tisch ${table} in Serie ${series}`,
      use_sheet: ({ table, series }) =>
        `Zählen von Tisch ${table} der Serie ${series} auf diesem Handy`,
      clear_result: ({ table, series }) =>
        `Entfernen des Ergebnisses von Tisch ${table} in Serie ${series}`,
      other_copy: () => "Wahl zwischen zwei Fassungen",
    },
    notSafe: (what) => `Erledigt, aber noch nicht sicher gespeichert: ${what}.`,
    sheetKept: "Die Runden bleiben erhalten und gelten wieder, sobald der Tisch hier gezählt wird.",
    whichCopy: "Welche Fassung soll gelten?",
    aboutCopies: "Von diesem Turnier gibt es zwei verschiedene Fassungen.",
    here: "Auf diesem Gerät",
    there: "Die andere Fassung",
    results: (count) => counted(count, "Ergebnis", "Ergebnisse"),
    onlyIn: "Nur in dieser Fassung:",
    settingsDiffer: "Ihre Einstellungen unterscheiden sich.",
    andMore: (count) => `Und ${count} weitere.`,
    keepHere: "Eigene behalten",
    takeThere: "Andere nehmen",
    chosen: "Gespeichert. „Rückgängig“ zeigt die nicht gewählte Fassung.",
  },
);
