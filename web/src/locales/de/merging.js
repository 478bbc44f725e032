import { counted, listed } from "./grammar.js";

/** @import * as en from "../en/merging.js" */
/** @import { ErrorText } from "../phrases.js" */

/** @type {Record<keyof typeof en.mergeErrors, ErrorText>} */
export const mergeErrors = {
  damaged_state: () =>
    "Das ist beschädigt, unvollständig oder nicht von Rommé. Bitte noch einmal senden lassen, oder als Sicherung.",
  too_many_facts: () =>
    "Das ist zu groß: Es hat weit mehr Einträge als jede Partie und jedes Turnier.",
};

/** @type {typeof en.mergeWords} */
export const mergeWords = {
  comesIn: (news) => `Diese Partie ist schon hier. Neu dazu: ${news}.`,
  willAsk: "Nichts geht verloren: Der Zettel fragt dann, was stimmt.",
  cameIn: (news) => `Neu dazu: ${news}.`,
  added: (count) => counted(count, "weitere Runde", "weitere Runden"),
  corrected: (deals) =>
    deals.length > 3
      ? `Korrekturen in ${deals.length} Runden`
      : `${deals.length > 1 ? "Korrekturen in den Runden" : "eine Korrektur in Runde"} ${listed(deals.map(String))}`,
  removed: (deals) =>
    `das Löschen von ${deals.length > 3 ? `${deals.length} Runden` : `Runde ${listed(deals.map(String))}`}`,
  finished: "das Ende der Partie",
  rules: "geänderte Hausregeln",
  players: "eine Änderung bei den Namen",
  note: "eine neue Notiz",
  date: "ein anderes Datum",
  answers: (count) => counted(count, "Antwort", "Antworten"),
  otherFigures: (deals) =>
    `andere Zahlen für ${deals.length > 3 ? `${deals.length} Runden` : `Runde ${listed(deals.map(String))}`}`,
  details: "geänderte Einzelheiten",
  takeBack: "Rückgängig",
  takenBack: "Auf diesem Handy zurückgenommen. Andere Handys bleiben, wie sie sind.",
  last: "Zuletzt dazugekommen",
  aboutLast: "Das lässt sich auf diesem Handy zurücknehmen, bis etwas geändert oder gesendet wird.",
};

/** @type {typeof en.questionWords} */
export const questionWords = {
  title: "Fragen",
  about:
    "Zwei Handys haben Verschiedenes aufgeschrieben. Eine Antwort gilt für alle, die die Partie von hier bekommen.",
  question: "Frage",
  saved: "Die Antwort ist gespeichert.",
  which: (topic) => `${topic}: Was stimmt?`,
  here: "auf diesem Handy",
  inBook: "in der Tabelle",
  there: "auf dem anderen Handy",
  forNow: "zählt vorerst",
  deletedAndCorrected: (deal) =>
    `Runde ${deal} wurde auf einem Handy gelöscht und auf einem anderen korrigiert. Darum ist sie noch da.`,
  deleted: "Gelöscht",
  pair: (one, other) =>
    `Runde ${one} und ${other} kommen von verschiedenen Handys. Zwei Runden oder eine?`,
  alike: (one, other) =>
    `Runde ${one} und ${other} sind gleich und kommen von verschiedenen Handys. Zwei Runden oder eine?`,
  twoDeals: "Zwei Runden",
  oneDeal: "Eine Runde",
  onlyDeal: (deal) => `Nur Runde ${deal}:`,
  matchStays:
    "Diese Partie wurde auf einem Handy gelöscht, auf einem anderen aber geändert. Darum ist sie noch da.",
  tournamentStays:
    "Dieses Turnier wurde auf einem Handy gelöscht, auf einem anderen aber geändert. Darum ist es noch da.",
  keep: "Behalten",
  delete: "Löschen",
  stillHasHand: (name) =>
    `${name} wurde auf einem Handy herausgenommen, hat auf einem anderen aber weiter mitgespielt. Zum Herausnehmen bitte diese Runden korrigieren.`,
  stillSeated: (name) =>
    `${name} wurde auf einem Handy gestrichen, nimmt auf einem anderen aber noch teil.`,
  stays: (name) => `${name} bleibt`,
  double: "Eine andere Partie hat fast dieselben Namen und Zahlen. Zwei Partien oder eine?",
  doubleKept: "Sie zählt jetzt einmal. Die andere bleibt im Archiv; dort lässt sich neu wählen.",
  isDouble: "Diese Partie wurde doppelt mitgeschrieben. Es zählt die andere.",
  chooseAgain: "Neu wählen",
  twoMatches: "Zwei Partien",
  onlyThis: "Nur diese:",
  onlyOther: "Nur die andere:",
  series: (series) => `Für Serie ${series} gibt es zwei Sitzordnungen. Welche wurde gespielt?`,
  table: (results, table, names) =>
    `Tisch ${table}: ${names} (${counted(results, "Ergebnis", "Ergebnisse")} in dieser Serie)`,
  notSeated: "Noch keine",
  onSheet: "Auf einem Handy gezählt:",
  noResult: "Kein Ergebnis",
  rescored: (table) =>
    `${table}: Die Summen wurden eingetippt, während ein anderes Handy die Wertung geändert hat.`,
  totalsHold: "Sie stimmen",
  discard: "Ergebnis entfernen",
  unseated:
    "Dieses Ergebnis gehört zu einem Tisch, der auf einem anderen Handy anders besetzt ist. Es zählt noch nicht.",
  asPlayed: "So wurde gespielt",
  dealMisfit: "Diese Runde passt nicht zur Partie und zählt nicht mit.",
  enterAgain: "Neu eintragen",
  misfit: "Etwas hat nicht gepasst und wurde zum Öffnen geändert.",
  ruleMisfit: (rule, wanted, used) =>
    `„${rule}: ${wanted}“ passt nicht zu den anderen Hausregeln. Darum gilt „${used}“.`,
  accept: "In Ordnung",
  yes: "Ja",
  no: "Nein",
  inTurn: "Wer dran ist",
  stillPlays: "Spielt noch mit",
  afterDeal: (deal) => (deal ? `Nach Runde ${deal}` : "Von Anfang an"),
  start: (name) => `Startpunkte von ${name}`,
  joined: (name) => `Einstieg von ${name}`,
  left: (name) => `Ausstieg von ${name}`,
  droppedOut: (name) => `${name} ist ausgestiegen`,
  dealer: (deal) => `Geber in Runde ${deal}`,
  town: (name) => `Verein oder Ort von ${name}`,
  partner: (name) => `Das Tandem von ${name}`,
  newName: "Der neue Name einer Person",
  noNewName: "Keiner: Der alte Name gilt wieder",
  savedSet: (name) => `Die Hausregeln „${name}“`,
  version: (number) => `Fassung ${number}`,
  topics: {
    title: "Name des Turniers",
    paper: "Stand vom Papier",
    seats: "Sitzordnung",
    next_dealer: "Nächster Geber",
    finished: "Die Partie ist beendet",
    day: "Datum",
    set: "Name der Hausregeln",
    planned: "Zahl der Serien",
    table_size: "Personen je Tisch",
    drop_worst: "Die schlechteste Serie wird gestrichen",
    other: "Eine Angabe, die an den Punkten nichts ändert",
  },
};
