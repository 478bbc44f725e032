import { words } from "../../i18n/language.js";

export const t = words(
  {
    deals: (/** @type {string} */ name) => `${name} deals`,
    wentOut: "went out",
    satOut: "sat out",
    lastDeal: "Last deal",
    leads: "leads",
    secondWindow: "Window",
    noMatch: "The totals appear here as soon as a match begins.",
  },
  {
    deals: (name) => `${name} gibt`,
    wentOut: "ausgemacht",
    satOut: "ausgesetzt",
    lastDeal: "Letzte Runde",
    leads: "führt",
    secondWindow: "Fenster",
    noMatch: "Sobald eine Partie beginnt, steht hier der Stand.",
  },
);
