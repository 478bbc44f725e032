import { counted } from "./grammar.js";

/** @import * as en from "../en/share.js" */

/** @type {typeof en.shareWords} */
export const shareWords = {
  shareRules: "Hausregeln senden",
  onlyMatch: "Nur diese Partie",
  whatToShare: "Wie gesendet wird",
  linkAndCode: "QR-Code",
  file: "Datei",
  moment: "Einen Moment …",
  theDeals: "Runden",
  outColumn: "Ausgemacht",
  copyText: "Text kopieren",
  savePicture: "Bild speichern",
  sendPicture: "Bild senden",
  textCopied: "Text kopiert.",
  savedInstead: (name) =>
    `Dieser Browser erlaubt kein Kopieren. Stattdessen als ${name} gespeichert.`,
  qrCode: "QR-Code des Links",
  scan: "Mit der Kamera des anderen Handys scannen, oder dort in Rommé unter „Link oder Datei öffnen“.",
  aboutDayLink:
    "Es bekommt nur diesen Tag der Dauerliste. Alle Tage bekommt es mit „Das ganze Buch“.",
  aboutMatchLink: "Es bekommt eine eigene Kopie der Partie, zum Speichern oder Weiterspielen.",
  csvFacts: {
    struck: "Zählt nicht",
    points: "Augen auf der Hand",
    jokers: "Joker",
    cards: "Karten",
    adjust: "Strafe oder Gutschrift",
  },
  aboutRulesLink: "Es bekommt diese Hausregeln, ohne Namen und Punkte.",
  tooLongForCode:
    "Diese Partie ist zu lang für einen QR-Code. Sie lässt sich als Link oder als Datei senden.",
  link: "Link",
  noServer: "Alles steckt im Link selbst. Nichts wird hochgeladen.",
  copyLink: "Link kopieren",
  sendLink: "Link senden",
  linkCopied: "Link kopiert.",
  spreadsheet: "Als Tabelle",
  aboutCsv: "Eine Zeile je Runde, für Excel, Numbers oder LibreOffice.",
  spreadsheetLanguage: "Sprache von Excel oder LibreOffice",
  semicolon: "Deutsch",
  comma: "Englisch",
  saveCsv: "Als Tabelle speichern",
  matchFile: "Für Rommé auf einem anderen Handy",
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
