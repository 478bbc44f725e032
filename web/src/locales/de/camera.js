import { counted } from "./grammar.js";

/** @import * as en from "../en/camera.js" */

/** @type {typeof en.cameraWords} */
export const cameraWords = {
  handOf: (name) => `Blatt von ${name}`,
  oneOf: (at, all) => `${at} von ${all}`,
  yourHand: "Das eigene Blatt",
  forReferee: "Kann ich auslegen?",
  photo: "Foto",
  picture: "Das gelesene Bild",
  cardsRead: "Erkannte Karten",
  doubtful: (card) => `${card}, unsicher`,
  hold: "Jetzt lesen",
  again: "Neu lesen",
  nextHand: "Nächstes Blatt",
  starting: "Die Kamera startet …",
  point: "Auf die Karten richten, gefächert oder ausgelegt.",
  holdStill: "Ruhig halten …",
  reading: "Das Bild wird gelesen …",
  lastHand: "Das sieht aus wie das vorige Blatt.",
  pointAtNext: "Bitte das nächste zeigen.",
  tooMany: "So viele Karten hat kein Blatt. Liegen noch andere im Bild?",
  lowAce: "Das Ass zählt mit 2 und 3 nur 1. Zum Ändern eine Karte antippen.",
  replaces: "ersetzt die Eingabe",
  notTaken: (count) => `Nicht übernommen: ${counted(count, "Karte", "Karten")} von der Kamera.`,
  take: "Übernehmen",
  nextPhoto: "Bitte ein Foto von diesem Blatt auswählen.",
  noCards: "Keine Karten gefunden.",
  tapToChange: "Alle da? Zum Ändern eine Karte antippen.",
  checkMarked: (count) =>
    count === 1 ? "Bitte die markierte Karte prüfen." : "Bitte die markierten Karten prüfen.",
  mayLack: "Vielleicht fehlt eine Karte.",
  advice: {
    light: "Mehr Licht würde helfen.",
    closer: "Näher heran, alle Karten im Bild.",
    spread: "Weiter auffächern, bis jede Karte eine Ecke zeigt.",
  },
  orAgain: {
    light: "Oder noch mal mit mehr Licht.",
    closer: "Oder noch mal aus der Nähe.",
    spread: "Oder weiter auffächern und noch mal.",
  },
  changeCard: "Karte ändern",
  addCard: "Karte ergänzen",
  readAs: (card) => `Gelesen als ${card}`,
  isRight: "Stimmt so",
  broken: "Die Kartenerkennung läuft in diesem Browser gerade nicht. Bitte die Tasten benutzen.",
};

/** @type {typeof en.cameraDownloadWords} */
export const cameraDownloadWords = {
  downloading: "Die Kartenerkennung wird geladen. Nach dem ersten Mal geht es auch ohne Netz.",
  failed:
    "Beim ersten Mal braucht die Kamera Internet, um die Kartenerkennung zu laden. Bis dahin bitte die Tasten benutzen.",
  useKeys: "Tasten benutzen",
};
