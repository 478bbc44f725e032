import { words } from "../../i18n/language.js";

const ORDINALS = ["", "1st", "2nd", "3rd"];

export const t = words(
  {
    over: "Match over",
    sheet: "Score sheet",
    deal: "Deal",
    start: "Start",
    editDeal: (/** @type {number} */ deal) => `Edit deal ${deal}`,
    earlier: "Show earlier deals",
    leads: "leads",
    wins: "wins",
    rank: (/** @type {number} */ rank) => ORDINALS[rank] ?? `${rank}th`,
    left: "left",
    toGo: (/** @type {number} */ points) => `${points} to\u00a0go`,
    wentOut: "went out",
    satOut: "sat out",
    runningTotal: "total",
    unscored: "not scored yet",
    dealsAndStarts: (/** @type {string} */ name) => `${name} deals and starts`,
    turn: (
      /** @type {string} */ dealer,
      /** @type {string} */ starter,
      /** @type {boolean} */ away,
    ) => `${dealer} deals${away ? " and sits out" : ""}, ${starter} starts`,
    firstDeal:
      "When the deal is over, tap who went out. Tap a deal to correct it, or the totals to show them large.",
    whoWentOut: "Who went out?",
    nobody: "Nobody",
    halfEntered: (/** @type {number} */ deal) => `Continue entering deal ${deal}`,
    result: "Result",
  },
  {
    over: "Partie beendet",
    sheet: "Punktezettel",
    deal: "Runde",
    start: "Start",
    editDeal: (deal) => `Runde ${deal} korrigieren`,
    earlier: "Frühere Runden zeigen",
    leads: "führt",
    wins: "Sieg",
    rank: (rank) => `Platz ${rank}`,
    left: "stieg aus",
    toGo: (points) => `noch\u00a0${points}`,
    wentOut: "hat ausgemacht",
    satOut: "setzt aus",
    runningTotal: "Stand",
    unscored: "noch nicht gerechnet",
    dealsAndStarts: (name) => `${name} gibt und beginnt`,
    turn: (dealer, starter, away) =>
      `${dealer} gibt${away ? " und setzt aus" : ""}, ${starter} beginnt`,
    firstDeal:
      "Nach der Runde unten antippen, wer ausgemacht hat. Zum Korrigieren die Runde antippen, zum Vergrößern den Stand.",
    whoWentOut: "Wer hat ausgemacht?",
    nobody: "Niemand",
    halfEntered: (deal) => `Runde ${deal} weiter eintragen`,
    result: "Ergebnis",
  },
);
