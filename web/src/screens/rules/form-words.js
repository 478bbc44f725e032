import { words } from "../../i18n/language.js";

export const t = words(
  {
    preset: "Preset",
    moreRules: "More rules",
    evenDeals: (/** @type {number} */ deals) => `With ${deals}, everyone deals equally often.`,
  },
  {
    preset: "Vorlage",
    moreRules: "Weitere Regeln",
    evenDeals: (deals) => `Bei ${deals} Runden geben alle gleich oft.`,
  },
);
