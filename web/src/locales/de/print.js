import { counted } from "./grammar.js";

/** @import * as en from "../en/print.js" */

/** @type {typeof en.printWords} */
export const printWords = {
  title: "Drucken",
  what: "Was soll gedruckt werden?",
  blank: "Leerer Zettel",
  match: "Diese Partie",
  summary: "Kurzregeln",
  withNames: "Namen eintragen",
  withRules: "Hausregeln eintragen",
  columns: "Personen",
  preview: "Vorschau",
  pdfHelp:
    "Wer ein PDF möchte, wählt im Druckfenster „Als PDF speichern“ oder tippt dort auf dem iPhone auf „Teilen“.",
  summaryTitle: "Rommé in einer Minute",
  date: "Datum",
  deal: "Runde",
  points: "Punkte",
  sum: "Summe",
  start: "Start",
  place: "Platz",
  carried: "Übertrag",
  page: (page, pages) => `Seite ${page} von ${pages}`,
  houseRules: "Hausregeln",
  namedRules: (name) => `Hausregeln „${name}“`,
  wentOut: "ausgemacht",
  satOut: "ausgesetzt",
  smallFigures: "kleine Zahlen: Zwischenstand",
  knockout: "Vorn liegt, wer länger dabei bleibt; danach zählt der niedrigere Stand.",
  after: (deals) => `Zwischenstand nach ${counted(deals, "Runde", "Runden")}`,
};
