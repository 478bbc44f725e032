import { counted, words } from "../../i18n/language.js";

export const chartWords = words(
  {
    empty: "After the first deal, a line for each player shows how the totals run.",
    deal: "Deal",
    start: "Start",
    limit: "Limit",
    lastDeal: "Last deal",
    standings: "Standings",
    asTable: "Totals as a table",
    /** @type {(deals: number, totals: string) => string} */
    described: (deals, totals) =>
      `Chart of the running totals over ${counted(deals, "deal", "deals")}. Now: ${totals}.`,
  },
  {
    empty:
      "Nach der ersten Runde zeigt hier für jede Person eine Linie, wie sich der Stand entwickelt.",
    deal: "Runde",
    start: "Start",
    limit: "Punktgrenze",
    lastDeal: "Letzte Runde",
    standings: "Spielstand",
    asTable: "Zwischenstände als Tabelle",
    described: (deals, totals) =>
      `Diagramm des Punkteverlaufs über ${counted(deals, "Runde", "Runden")}. Stand: ${totals}.`,
  },
);
