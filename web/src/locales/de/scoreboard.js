/** @import * as en from "../en/scoreboard.js" */

/** @type {typeof en.scoreboardWords} */
export const scoreboardWords = {
  deals: (name) => `${name} gibt`,
  wentOut: "ausgemacht",
  satOut: "ausgesetzt",
  lastDeal: "Letzte Runde",
  leads: "führt",
  secondWindow: "Fenster",
  noMatch: "Sobald eine Partie beginnt, steht hier der Stand.",
};
