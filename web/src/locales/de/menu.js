/** @import * as en from "../en/menu.js" */

/** @type {typeof en.menuWords} */
export const menuWords = {
  thisMatch: "Diese Partie",
  more: "Weiteres",
  share: "Teilen oder drucken",
  end: "Partie beenden",
  reference: "Regeln und Schiedsrichter",
  about: {
    players: "Namen, Geber",
    share: "QR-Code, Bild, PDF",
    end: "Werten oder verwerfen",
    discard: "In den Papierkorb",
    reference: "Anleitung, Auslage prüfen",
    history: "Archiv, Saisontabelle, Import",
    tournament: "Mehrere Tische, eine Rangliste",
    settings: "Schriftgröße, Farben, Sprache",
  },
  finish: "Jetzt beenden",
  aboutFinish: "Der jetzige Stand ist das Ergebnis.",
  discard: "Partie verwerfen",
  aboutDiscard: (days) => `Sie zählt nicht und bleibt ${days} Tage im Papierkorb.`,
  inTournament: (place) =>
    `Das ist ${place}. Verwerfen entfernt das Ergebnis dieses Tisches auf diesem Gerät.`,
  summary: "In einer Minute",
  aboutSummary: "Für alle, die neu am Tisch sind",
  full: "Alle Regeln",
  aboutFull: "Mit den Hausregeln dieses Tisches",
  aboutMeld: "Ist sie gültig, und was zählt sie?",
  aboutHand: "Die beste Erstauslage eines Blatts",
  blank: "Leerer Zettel",
  aboutBlank: "Zum Ausdrucken",
};
