import { counted, errorWords, words } from "../../i18n/language.js";

export const historyWords = words(
  {
    archiveEmpty:
      "Every match will appear here by itself, with its date, players and result. You can then look it up, resume it or correct it.",
    noneFound: "No match fits this choice.",
    addingUp: "Adding up the matches…",
    incomplete: "Storage could not be read, so matches may be missing here.",
    unreadableCount: (/** @type {number} */ count) =>
      `${counted(count, "stored match is", "stored matches are")} damaged or from a newer Rommé, and left out of the statistics.`,
    matches: (/** @type {number} */ count) => counted(count, "match", "matches"),
    players: (/** @type {number} */ count) => counted(count, "player", "players"),
    tournamentBack: "The tournament is back.",
    deals: (/** @type {number} */ count) => counted(count, "deal", "deals"),
    /** @type {(found: number, all: number) => string} */
    found: (found, all) => (found < all ? `${found} of ` : "") + counted(all, "match", "matches"),
    older: (/** @type {number} */ count) => `Show older matches (${count})`,
    player: "Player",
    everyone: "All players",
    year: "Year",
    allYears: "All years",
    houseRules: "House rules",
    allRules: "All rules",
    otherRules: "Other rules",
    stakesSoFar: "If it ended now:",
    onlyUnfinished: (/** @type {number} */ count) => `Unfinished only (${count})`,
    addPast: "Add a past match",
    onTheTable: "open now",
    /** @type {(names: string, count: number) => string} */
    won: (names) => `${names} won`,
    unfinished: "Unfinished",
    notScored: "Not added up yet",
    unreadable: "Cannot be read",
    saveFile: "Download its data",
    note: "Note",
    noteHint: "The place, the occasion, who owes the cake",
    saveNote: "Save note",
    noteSaved: "Note saved.",
    saveDate: "Save date",
    removeDate: "Remove date",
    dateSaved: (/** @type {string} */ day) => `The date is now ${day}.`,
    dateRemoved: "The match now has no date.",
    dateUndone: "The date is as it was.",
    resume: "Resume",
    openSheet: "Open or correct",
    share: "Share",
    delete: "Delete",
    names: "Names",
    namesAbout: "Tap a name to change it in every match, or to merge two spellings of one person.",
    newName: "Name",
    renameAbout: "The name changes in every match, and the history goes with it.",
    /** @type {(one: string, other: string) => string} */
    mergeAbout: (one, other) => `${one} and ${other} become one person, with the matches of both.`,
    samePerson: "Or the same person as",
    rename: "Rename",
    mergeWith: (/** @type {string} */ name) => `Merge with ${name}`,
    renaming: "Changing the name in every match…",
    /** @type {(old: string, name: string) => string} */
    renamed: (old, name) => `${old} is now ${name}.`,
    renameUndone: (/** @type {string} */ name) => `The name is ${name} again.`,
    bin: "Bin",
    aboutBin: (/** @type {number} */ days) =>
      `A deleted match stays here for ${days} days. It counts for nothing, and is not in backups.`,
    daysLeft: (/** @type {number} */ days) => `${counted(days, "day", "days")} left`,
    restore: "Restore",
    twoCopies: "two copies: open it to choose",
  },
  {
    archiveEmpty:
      "Hier landet jede Partie von selbst, mit Datum, Namen und Ergebnis – zum Nachschlagen, Weiterspielen oder Korrigieren.",
    noneFound: "Zu dieser Auswahl gibt es keine Partie.",
    addingUp: "Die Partien werden ausgewertet …",
    incomplete: "Der Speicher ließ sich nicht lesen. Vielleicht fehlen hier Partien.",
    unreadableCount: (count) =>
      count === 1
        ? "Eine gespeicherte Partie fehlt in der Statistik: Sie ist beschädigt oder stammt aus einer neueren Version."
        : `${count} gespeicherte Partien fehlen in der Statistik: Sie sind beschädigt oder stammen aus einer neueren Version.`,
    matches: (count) => counted(count, "Partie", "Partien"),
    players: (count) => counted(count, "Person", "Personen"),
    tournamentBack: "Das Turnier ist wieder da.",
    deals: (count) => counted(count, "Runde", "Runden"),
    found: (found, all) => (found < all ? `${found} von ` : "") + counted(all, "Partie", "Partien"),
    older: (count) => `Ältere Partien anzeigen (${count})`,
    player: "Person",
    everyone: "Alle Namen",
    year: "Jahr",
    allYears: "Alle Jahre",
    houseRules: "Hausregeln",
    allRules: "Alle Regeln",
    otherRules: "Andere Regeln",
    stakesSoFar: "Wenn jetzt Schluss wäre:",
    onlyUnfinished: (count) => `Nur nicht beendete (${count})`,
    addPast: "Frühere Partie nachtragen",
    onTheTable: "geöffnet",
    won: (names, count) => `${names} ${count === 1 ? "hat" : "haben"} gewonnen`,
    unfinished: "Nicht beendet",
    notScored: "Noch nicht gezählt",
    unreadable: "Nicht lesbar",
    saveFile: "Daten herunterladen",
    note: "Notiz",
    noteHint: "Ort, Anlass, wer den nächsten Kuchen mitbringt",
    saveNote: "Notiz speichern",
    noteSaved: "Notiz gespeichert.",
    saveDate: "Datum speichern",
    removeDate: "Datum entfernen",
    dateSaved: (day) => `Das Datum ist jetzt der ${day}.`,
    dateRemoved: "Die Partie hat jetzt kein Datum.",
    dateUndone: "Das Datum ist wieder wie vorher.",
    resume: "Weiterspielen",
    openSheet: "Öffnen oder korrigieren",
    share: "Teilen",
    delete: "Löschen",
    names: "Namen",
    namesAbout:
      "Einen Namen antippen, um ihn in allen Partien zu ändern oder zwei Schreibweisen zu vereinen.",
    newName: "Name",
    renameAbout: "Der Name ändert sich in allen Partien. Die Statistik bleibt erhalten.",
    mergeAbout: (one, other) =>
      `${one} und ${other} gelten dann als eine Person, mit den Partien von beiden.`,
    samePerson: "Oder dieselbe Person wie",
    rename: "Umbenennen",
    mergeWith: (name) => `Mit ${name} zusammenführen`,
    renaming: "Der Name wird in allen Partien geändert …",
    renamed: (old, name) => `${old} heißt jetzt ${name}.`,
    renameUndone: (name) => `${name} heißt wieder wie vorher.`,
    bin: "Papierkorb",
    aboutBin: (days) =>
      `Gelöschte Partien bleiben ${days} Tage hier. Sie zählen nicht mit und werden nicht gesichert.`,
    daysLeft: (days) => `noch ${counted(days, "Tag", "Tage")}`,
    restore: "Zurückholen",
    twoCopies: "zwei Fassungen: zum Auswählen öffnen",
  },
);

errorWords(
  {
    both_entered: (f) =>
      `${f.one} and ${f.other} both entered “${f.name}”, so they cannot be one person. Nothing was changed.`,
    sat_together: (f) =>
      `${f.one} and ${f.other} played against each other (${f.day}), so they cannot be one person. Nothing was changed.`,
  },
  {
    both_entered: (f) =>
      `${f.one} und ${f.other} waren beide bei „${f.name}“ gemeldet, können also nicht dieselbe Person sein. Es wurde nichts geändert.`,
    sat_together: (f) =>
      `${f.one} und ${f.other} haben gegeneinander gespielt (${f.day}), können also nicht dieselbe Person sein. Es wurde nichts geändert.`,
  },
);
