import { counted } from "./grammar.js";

/** @import * as en from "../en/result.js" */

/** @type {typeof en.resultWords} */
export const resultWords = {
  reached: (names, count, limit) => `${names} ${count > 1 ? "haben" : "hat"} ${limit} erreicht`,
  outlasted: (limit) => `Ausscheiden bei ${limit}`,
  noneLeft: "von den zuletzt Ausgeschiedenen gewinnt der niedrigste Stand",
  reopen: "Mit offenem Ende weiterspielen",
  standings: "Endstand",
  tonight: "Siege heute",
  playOn: "Weiterspielen",
  rematch: "Revanche",
  handIn: "Ergebnis abgeben",
  rematchStarted: (dealer) => `Neue Partie begonnen. ${dealer} gibt.`,
  lastMatch: "Zur vorigen Partie",
  onlyThisMatch:
    "Die Wahl gilt nur für diese Partie. Bei der Revanche gelten wieder die Hausregeln.",
  higherLimit: (limit) => `Punktgrenze auf ${limit} erhöhen`,
  carryOn: "Bis zum üblichen Ende weiterspielen",
  newRules: (rules) => `Für die Revanche gelten die neuen Regeln: ${rules}.`,
};

/** @type {typeof en.chartWords} */
export const chartWords = {
  empty:
    "Nach der ersten Runde zeigt hier für jede Person eine Linie, wie sich der Stand entwickelt.",
  limit: "Punktgrenze",
  asTable: "Zwischenstände als Zahlen",
  described: (deals, totals) =>
    `Diagramm des Punkteverlaufs über ${counted(deals, "Runde", "Runden")}. Stand: ${totals}.`,
};

/** @type {typeof en.outcomeWords} */
export const outcomeWords = {
  played: (deals) => `${counted(deals, "Runde", "Runden")} gespielt`,
  nothingPlayed: "Keine Runde gespielt",
  notStarted: "Bereit für die erste Runde",
  outInDeal: (deal) => (deal ? `raus in Runde\u00a0${deal}` : "von Anfang an raus"),
  wins: (names, count) => `${names} ${count > 1 ? "gewinnen" : "gewinnt"}`,
  level: (count) => `${count} liegen gleichauf`,
  shareWin: (count) => `${count} teilen sich den Sieg`,
  leads: (names, count) => `${names} ${count > 1 ? "führen" : "führt"}`,
  highlights: {
    turned: (name, deal, rank) =>
      `Ein Hand-Rommé in Runde ${deal} brachte die Wende: ${name} sprang von Platz ${rank} an die Spitze und blieb dort.`,
    comeback: (name, deal, points) =>
      `Was für eine Aufholjagd: Nach Runde ${deal} lag ${name} mit ${points} Punkten Rückstand ganz hinten.`,
    close: (name, _, points) =>
      `Das war knapp: ${name} gewinnt mit nur ${points === 1 ? "einem Punkt" : `${points} Punkten`} Vorsprung.`,
    tie_break: (name, _, points) =>
      `Punktgleich: ${name} gewinnt mit ${points === 1 ? "einem Auge" : `${points} Augen`} weniger auf der Hand.`,
    rich_hand_romme: (name, deal, points) =>
      `Das Hand-Rommé in Runde ${deal} brachte ${name} ${counted(points, "Punkt", "Punkte")}.`,
    hand_romme: (name, deal, points) =>
      `Das Hand-Rommé von ${name} in Runde ${deal} kostete die anderen ${points} Punkte.`,
  },
};
