/** @import * as en from "../en/sheet.js" */

/** @type {typeof en.sheetWords} */
export const sheetWords = {
  over: "Partie beendet",
  notFinal: "Vorläufig",
  sheet: "Punktezettel",
  editDeal: (deal) => `Runde ${deal} korrigieren`,
  earlier: "Frühere Runden zeigen",
  wins: "Sieg",
  rank: (rank) => `Platz ${rank}`,
  left: "stieg aus",
  knockedOut: "ist raus",
  finish: "Partie beenden",
  wentOut: "hat ausgemacht",
  satOut: "setzt aus",
  runningTotal: "Stand",
  dealsAndStarts: (name) => `${name} gibt und beginnt`,
  turn: (dealer, starter, away) =>
    `${dealer} gibt${away ? " und setzt aus" : ""}, ${starter} beginnt`,
  firstDeal:
    "Nach der Runde unten antippen, wer ausgemacht hat. Zum Korrigieren die Runde antippen. Den Stand antippen macht ihn groß.",
  whoWentOut: "Wer hat ausgemacht?",
  halfEntered: (deal) => `Runde ${deal} weiter eintragen`,
  tooLate: "kein Platz",
  unscored: (deal) => `Runde ${deal}, noch nicht gerechnet`,
  firstFreeDeal:
    "Nach der Runde unten die Punkte für alle eintippen. Zum Korrigieren die Runde antippen. Den Stand antippen macht ihn groß.",
  thatDay: "An diesem Tag",
  full: (deals) => `Dieser Zettel ist voll: Er fasst ${deals} Runden.`,
  enter: "Runde eintragen",
  dealBefore: "Vorige Runde zeigen",
  dealAfter: "Nächste Runde zeigen",
};

/** @type {typeof en.scoreboardWords} */
export const scoreboardWords = {
  deals: (name) => `${name} gibt`,
  secondWindow: "Fenster",
  noMatch: "Sobald eine Partie beginnt, steht hier der Stand.",
};
