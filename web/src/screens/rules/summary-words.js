import { counted, words } from "../../i18n/language.js";

export const summaryWords = words(
  {
    presets: { standard: "Standard", family: "Family" },
    named: { standard: "Standard rules", family: "Family rules" },
    changed: (/** @type {string} */ preset) => `${preset}, changed`,
    toLimit: (/** @type {number} */ limit) => `to ${limit}`,
    deals: (/** @type {number} */ count) => counted(count, "deal", "deals"),
    dealsLeft: (/** @type {number} */ count) => `${counted(count, "deal", "deals")} left`,
    firstMeld: (/** @type {number} */ points) => `first meld\u00a0${points}`,
    joker: (/** @type {number} */ points) => `joker\u00a0${points}`,
  },
  {
    presets: { standard: "Standard", family: "Familie" },
    named: { standard: "Standardregeln", family: "Familienregeln" },
    changed: (preset) => `${preset}, geändert`,
    toLimit: (limit) => `bis ${limit}`,
    deals: (count) => counted(count, "Runde", "Runden"),
    dealsLeft: (count) => `noch ${counted(count, "Runde", "Runden")}`,
    firstMeld: (points) => `Erstauslage\u00a0${points}`,
    joker: (points) => `Joker\u00a0${points}`,
  },
);
