import { words } from "../../i18n/language.js";

export const t = words(
  {
    preset: "Preset",
    presets: { standard: "Standard", family: "Family" },
    changed: (/** @type {string} */ preset) => `${preset}, changed`,
    moreRules: "More rules",
    evenDeals: (/** @type {number} */ deals) => `With ${deals}, everyone deals equally often.`,
  },
  {
    preset: "Vorlage",
    presets: { standard: "Standard", family: "Familie" },
    changed: (preset) => `${preset}, geändert`,
    moreRules: "Weitere Regeln",
    evenDeals: (deals) => `Bei ${deals} Runden geben alle gleich oft.`,
  },
);
