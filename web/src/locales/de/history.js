import { counted } from "./grammar.js";

/** @import * as en from "../en/history.js" */
/** @import { ErrorText } from "../phrases.js" */

/** @type {typeof en.historyWords} */
export const historyWords = {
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
  tournamentBack: "Das Turnier ist wieder da.",
  found: (found, all) => (found < all ? `${found} von ` : "") + counted(all, "Partie", "Partien"),
  older: (count) => `Ältere Partien anzeigen (${count})`,
  player: "Person",
  everyone: "Alle Namen",
  year: "Jahr",
  allYears: "Alle Jahre",
  allRules: "Alle Regeln",
  otherOfName: (name) => `${name} (andere Regeln)`,
  otherRules: "Andere Regeln",
  stakesSoFar: "Wenn jetzt Schluss wäre:",
  onlyUnfinished: (count) => `Nur nicht beendete (${count})`,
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
  delete: "Löschen",
  namesAbout:
    "Einen Namen antippen, um ihn in allen Partien zu ändern oder zwei Schreibweisen zusammenzulegen.",
  renameAbout: "Der Name ändert sich in allen Partien. Die Statistik bleibt erhalten.",
  mergeAbout: (one, other) =>
    `${one} und ${other} gelten dann als eine Person, mit den Partien von beiden.`,
  aboutGuest:
    "Steht nicht auf der Anwesenheitsliste und bekommt in der Saisontabelle keinen Platz.",
  todaySoFar: "Heute bisher",
  stillCalled: (name, count) =>
    `In ${counted(count, "anderen Partie", "anderen Partien")} steht noch ${name}.`,
  renameThere: "Dort auch ändern",
  samePerson: "Oder dieselbe Person wie",
  rename: "Umbenennen",
  mergeWith: (name) => `Mit ${name} zusammenlegen`,
  renaming: "Der Name wird in allen Partien geändert …",
  renamed: (old, name) => `${old} heißt jetzt ${name}.`,
  renameUndone: (name) => `${name} heißt wieder wie vorher.`,
  bin: "Papierkorb",
  aboutBin: (days) =>
    `Gelöschte Partien bleiben ${days} Tage hier. Sie zählen nicht mit und werden nicht gesichert.`,
  daysLeft: (days) => `noch ${counted(days, "Tag", "Tage")}`,
  restore: "Zurückholen",
  emptyBin: "Papierkorb leeren",
  aboutEmptying: (what) => `${what} endgültig löschen? Das lässt sich nicht rückgängig machen.`,
  deleteForGood: "Endgültig löschen",
  binEmptied: "Der Papierkorb ist leer.",
  withQuestions: "Mit offenen Fragen",
  isDouble: "Doppelt mitgeschrieben; es zählt die andere",
  hasQuestion: "Noch vorläufig",
};

/** @type {Record<keyof typeof en.historyErrors, ErrorText>} */
export const historyErrors = {
  mixed_scorings: () => "Punkte verschiedener Wertungen lassen sich nicht zusammenzählen.",
  bad_measure: (f) => `Nach ${f.value} lässt sich die Tabelle nicht ordnen.`,
  both_entered: (f) =>
    `${f.one} und ${f.other} waren beide bei „${f.name}“ gemeldet, können also nicht dieselbe Person sein. Es wurde nichts geändert.`,
  sat_together: (f) =>
    `${f.one} und ${f.other} haben gegeneinander gespielt (${f.day}), können also nicht dieselbe Person sein. Es wurde nichts geändert.`,
};

/** @type {typeof en.seasonWords} */
export const seasonWords = {
  empty: "Sobald die erste Partie zu Ende ist, steht hier, wer am häufigsten gewinnt.",
  running: (count) => (count === 1 ? "1 Partie läuft noch" : `${count} Partien laufen noch`),
  needs: (matches) => `einen Platz gibt es ab ${matches}`,
  minimum: (count) => `Platz erst ab ${counted(count, "Partie", "Partien")}`,
  leastSeries: "Mindestzahl an Serien",
  howManyBest: "Gewertete Serien",
  inDeals: "Aus einzeln eingetragenen Runden",
  perSeries: "Punkte pro Serie",
  series: "Serien",
  someSeries: (count) => counted(count, "Serie", "Serien"),
  present: "Tage",
  attendance: "Anwesenheit",
  byEvening: "Plätze je Spieltag",
  eveningsFileName: "romme-spieltage",
  quarter: (quarter, year) => `${quarter}. Quartal ${year}`,
  span: "Von … bis …",
  from: "Von",
  until: "Bis",
  measure: "Geordnet nach",
  measures: {
    wins: "Siege",
    win_share: "Siegquote",
    sum: "Punkte insgesamt",
    average: "Punkte pro Partie",
  },
  bestOf: (count) => `Beste ${count} addiert`,
  heads: { wins: "Siege", win_share: "Quote", sum: "Punkte", average: "Punkte" },
  records: {
    evening: "Bester Spieltag",
    streak: "Meiste Siege in Folge",
    hand_romme: "Größtes Hand-Rommé",
    closest: "Knappster Sieg",
  },
  feats: {
    evening: (name, wins) => `${name}, ${wins}\u00a0Siege`,
    streak: (name, wins) => `${name}, ${wins}\u00a0Siege in Folge`,
    hand_romme: (name, points) => `${name}, ${points}\u00a0Punkte`,
    closest: (name, points) => `${name}, mit ${counted(points, "Punkt", "Punkten")} Vorsprung`,
  },
  review: (year) => `Rückblick ${year}`,
  played: "Gespielt",
  days: (count) => counted(count, "Spieltag", "Spieltage"),
  handRommes: (count) => counted(count, "Hand-Rommé", "Hand-Rommés"),
  mostPresent: "Am häufigsten dabei",
  busiestMonth: "Fleißigster Monat",
  recent: (count) => `Plätze in den letzten ${count} Partien`,
  form: "Form",
  tournaments: "Turniere",
  against: "Gegen",
  ahead: "Besser",
  level: "Gleich",
  behind: "Schlechter",
  period: "Zeitraum",
  allTime: "Gesamt",
  groups: {
    matches: "Partien",
    deals: "Runden",
    penalty: "Minuspunkte",
    plus_minus: "Plus und Minus",
    plus: "Pluspunkte",
    club: "Wertungspunkte",
    lowest: "Freie Wertung, niedrig gewinnt",
    highest: "Freie Wertung, hoch gewinnt",
    stakes: "Einsätze",
  },
  moreIsBetter: "mehr ist besser",
  fewerIsBetter: "weniger ist besser",
  long: {
    place: "Platz",
    name: "Name",
    matches: "Partien",
    wins: "Gewonnene Partien",
    winRate: "Siegquote (%)",
    longestStreak: "Siege in Folge (Partien)",
    dealsPlayed: "Gespielte Runden",
    dealsWon: "Gewonnene Runden",
    handRommes: "Hand-Rommés",
    longestDealStreak: "Siege in Folge (Runden)",
    recorded: "Minuspunkte",
    averagePenalty: "Schnitt pro Runde",
    averageLostPenalty: "Schnitt pro verlorener Runde",
    worstDeal: "Teuerste Runde",
    balance: "Bilanz",
  },
  longPoints: {
    recorded: "Summe",
    dealsPlayed: "Gespielte Runden",
    average: "Schnitt pro Runde",
    bestDeal: "Beste Runde",
  },
  kitty: "Kasse",
  inKitty: "In der Kasse",
  fromDeals: (deals) => `aus\u00a0${counted(deals, "Runde", "Runden")}`,
  headToHead: "Direkter Vergleich",
  asOf: (day) => `Stand: ${day}`,
  export: "Als Tabelle speichern",
  fileName: "romme-saison",
};

/** @type {typeof en.pastWords} */
export const pastWords = {
  whoPlayed: "Wer hat mitgespielt?",
  about:
    "Danach kommen das Datum, falls bekannt, und der Endstand. Die Partie zählt bei Partien und Siegen mit.",
  totals: "Endstand",
  lowestWins: "Niedrigster Stand gewinnt",
  highestWins: "Höchster Stand gewinnt",
  changeNames: "Namen ändern",
  didNotPlay: (name) => `${name} hat nicht gespielt`,
  stillBlank: (name) => `Der Endstand von ${name} fehlt noch.`,
  adding: "Nachtragen der Partie",
  added: (day, outcome) => `Nachgetragen: ${outcome} · ${day}`,
  takenBack: "Zurückgenommen. Die Eingaben bleiben erhalten.",
  alreadyAdded: "Die letzte Partie ist schon im Archiv.",
  kept: "Die frühere Partie ist noch nicht nachgetragen. Die Eingaben bleiben erhalten.",
};

/** @type {Record<keyof typeof en.pastErrors, ErrorText>} */
export const pastErrors = {
  name_twice: (f) => `${f.name} steht zweimal da.`,
  no_totals: () => "Alle stehen bei 0. So würde die Partie nicht zählen.",
};
