import { words } from "../i18n/language.js";

export const t = words(
  {
    currency: "Currency",
    aboutCurrency:
      "A setting of this device: it holds at once, for all matches. Nothing is converted.",
    stakes: "Stakes",
    pays: (/** @type {string} */ payer, /** @type {string} */ receiver) =>
      `${payer} pays ${receiver}`,
    paysKitty: (/** @type {string} */ payer) => `${payer} pays the kitty`,
    intoKitty: "Into the kitty",
    nobodyPays: "Nobody pays anything.",
  },
  {
    currency: "Währung",
    aboutCurrency: "Gilt sofort für alle Partien auf diesem Gerät. Umgerechnet wird nichts.",
    stakes: "Abrechnung",
    pays: (payer, receiver) => `${payer} zahlt an ${receiver}`,
    paysKitty: (payer) => `${payer} zahlt in die Kasse`,
    intoKitty: "Zusammen in die Kasse",
    nobodyPays: "Niemand zahlt etwas.",
  },
);
