import { counted } from "./grammar.js";

/** @import * as en from "../en/share.js" */

/** @type {typeof en.shareWords} */
export const shareWords = {
  shareRules: "Hausregeln teilen",
  whatToShare: "Was geteilt wird",
  linkAndCode: "QR-Code",
  file: "Datei",
  moment: "Einen Moment …",
  theDeals: "Runden",
  outColumn: "Ausgemacht",
  copyText: "Text kopieren",
  pictureOnly: "Nur das Bild senden",
  sendWithLink: "Bild und Link senden",
  savePicture: "Bild speichern",
  sendPicture: "Bild senden",
  textCopied: "Text kopiert.",
  savedInstead: (name) =>
    `Dieser Browser erlaubt kein Kopieren. Stattdessen als ${name} gespeichert.`,
  qrCode: "QR-Code des Links",
  scan: "Mit der Kamera des anderen Handys scannen, oder dort in Rommé unter „Chronik“, „Import“.",
  aboutDayLink:
    "Es bekommt nur diesen Tag der Dauerliste. Alle Tage gibt es unter Menü, Chronik, Handys.",
  aboutMatchLink: "Es bekommt eine eigene Kopie der Partie, zum Speichern oder Weiterschreiben.",
  csvFacts: {
    struck: "Zählt nicht",
    points: "Augen auf der Hand",
    jokers: "Joker",
    cards: "Karten",
    adjust: "Strafe oder Gutschrift",
  },
  aboutRulesLink: "Es bekommt diese Hausregeln, ohne Mitspielende und Punkte.",
  tooLongForCode:
    "Diese Partie ist zu lang für einen QR-Code. Sie lässt sich als Link oder als Datei verschicken.",
  link: "Link",
  noServer: "Alles steckt im Link selbst. Nichts wird hochgeladen.",
  copyLink: "Link kopieren",
  sendLink: "Link senden",
  linkCopied: "Link kopiert.",
  spreadsheet: "Als Tabelle",
  aboutCsv: "Eine Zeile je Runde, für Excel, Numbers oder LibreOffice.",
  spreadsheetLanguage: "Sprache des Programms",
  semicolon: "Deutsch ( ; )",
  comma: "Englisch ( , )",
  saveCsv: "Als CSV speichern",
  matchFile: "Für Rommé auf einem anderen Gerät",
  aboutMatchFile: "Die ganze Partie, mit allen Karten und Hausregeln.",
  saveMatch: "Partie als Datei speichern",
  knockout: "mit Ausscheiden",
  highestWins: "höchster Stand gewinnt",
  ifItEnds: "Abrechnung, wenn jetzt Schluss ist",
};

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
  pdfHelp:
    "Wer ein PDF möchte, wählt im Druckfenster „Als PDF speichern“ oder tippt dort auf dem iPhone auf „Teilen“.",
  summaryTitle: "Rommé in einer Minute",
  date: "Datum",
  points: "Punkte",
  carried: "Übertrag",
  page: (page, pages) => `Seite ${page} von ${pages}`,
  namedRules: (name) => `Hausregeln „${name}“`,
  smallFigures: "kleine Zahlen: Zwischenstand",
  knockout: "Vorn liegt, wer länger dabei bleibt; danach zählt der niedrigere Stand.",
  after: (deals) => `Zwischenstand nach ${counted(deals, "Runde", "Runden")}`,
  held: "Augen",
};
