import { words } from "../../i18n/language.js";

/** @import { DeclaredRule, Preset } from "#bridge" */

export const t = words(
  {
    sets: "Set of rules",
    /** @type {Record<Preset, string>} */
    presets: { standard: "Standard", family: "Family", club: "Club points" },
    unsaved: "Last changed",
    saveAs: "Save as our rules",
    saveChanges: "Save these changes",
    editSet: "Name and note",
    /** In the order of the form. @type {Record<DeclaredRule["group"], string>} */
    groups: {
      ending: "Ending",
      points: "Points",
      cards: "Card values",
      play: "Melds and play",
      dealing: "Dealing",
      stakes: "Stakes",
    },
    asUsual: "As usual",
    noStakes: "None",
    evenDeals: (/** @type {number} */ deals) => `With ${deals}, everyone deals equally often.`,
    outOfRange: (/** @type {string} */ least, /** @type {string} */ most) =>
      `Enter a whole number from ${least} to ${most}.`,
    /** @type {(value: string, needed: string, rule: string) => string} */
    clash: (value, needed, rule) =>
      `“${value}” goes only with “${needed}”. Change “${rule}” first.`,
  },
  {
    sets: "Regelsatz",
    presets: { standard: "Standard", family: "Familie", club: "Verein" },
    unsaved: "Zuletzt geändert",
    saveAs: "Als unsere Regeln speichern",
    saveChanges: "Änderungen speichern",
    editSet: "Name und Notiz",
    groups: {
      ending: "Ende",
      points: "Punkte",
      cards: "Kartenwerte",
      play: "Auslegen und Spielen",
      dealing: "Geben",
      stakes: "Einsatz",
    },
    asUsual: "Wie üblich",
    noStakes: "Keiner",
    evenDeals: (deals) => `Bei ${deals} Runden geben alle gleich oft.`,
    outOfRange: (least, most) => `Bitte eine ganze Zahl von ${least} bis ${most} eingeben.`,
    clash: (value, needed, rule) =>
      `„${value}“ geht nur mit „${needed}“. Bitte zuerst „${rule}“ ändern.`,
  },
);
