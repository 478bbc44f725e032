import { counted } from "./grammar.js";

/** @import * as en from "../en/camera.js" */

/** @type {typeof en.cameraWords} */
export const cameraWords = {
  handOf: (name) => `Blatt von ${name}`,
  oneOf: (at, all) => `${at} von ${all}`,
  yourHand: "Das eigene Blatt",
  forReferee: "Darf ich auslegen?",
  photo: "Foto",
  picture: "Das gelesene Bild",
  cardsRead: "Erkannte Karten",
  doubtful: (card) => `${card}, unsicher`,
  hold: "Jetzt lesen",
  again: "Neu lesen",
  nextHand: "Nächstes Blatt",
  starting: "Die Kamera startet …",
  point: "Auf die Karten richten, gefächert oder nebeneinander.",
  holdStill: "Ruhig halten …",
  reading: "Das Bild wird gelesen …",
  lastHand: "Das sieht aus wie das vorige Blatt.",
  pointAtNext: "Bitte das nächste zeigen.",
  tooMany: (most) => `Ein Blatt hat höchstens ${most} Karten. Zum Entfernen antippen.`,
  areTheyJokers: (count) =>
    `${count === 1 ? "Ist die markierte Karte ein Joker" : "Sind die markierten Karten Joker"}? Bitte antippen.`,
  isItAJoker: "Ist das ein Joker?",
  yesAJoker: "Ja, ein Joker",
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
    light: "Oder noch einmal mit mehr Licht.",
    closer: "Oder noch einmal aus der Nähe.",
    spread: "Oder weiter auffächern und neu lesen.",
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

/** @type {typeof en.lensWords} */
export const lensWords = {
  choosePhoto: "Foto auswählen",
  viewfinder: "Sucher",
  noPicture: "Diese Datei lässt sich hier nicht als Bild öffnen. JPEG und PNG gehen immer.",
  troubles: {
    refused:
      "Rommé darf die Kamera nicht benutzen. Erlauben lässt sich das in den Einstellungen des Browsers für diese Seite. Ein Foto geht auch.",
    missing: "An diesem Handy wurde keine Kamera gefunden. Ein Foto geht auch.",
    busy: "Die Kamera startet nicht. Vielleicht benutzt eine andere App sie gerade.",
    paused:
      "Das Handy hat die Kamera angehalten. Bitte Anruf oder geteilten Bildschirm beenden und noch einmal versuchen.",
    insecure: "Der Browser gibt die Kamera nur unter einer https-Adresse frei. Ein Foto geht auch.",
  },
};

/** @type {typeof en.voiceWords} */
export const voiceWords = {
  readAloud: "Vorlesen",
  about: "Den Stand nach jeder Runde, mit einer Stimme dieses Handys.",
  noVoice: "Vorlesen geht hier nicht: Auf diesem Handy ist keine deutsche Stimme installiert.",
};
