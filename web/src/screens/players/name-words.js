import { words } from "../../i18n/language.js";

export const t = words(
  {
    known: "Played before",
    emptyName: "Enter a name.",
    longName: (/** @type {number} */ most) => `A name can have at most ${most} characters.`,
    takenName: (/** @type {string} */ name) =>
      `${name} is already at the table. Choose another name.`,
  },
  {
    known: "Schon mitgespielt",
    emptyName: "Bitte einen Namen eingeben.",
    longName: (most) => `Ein Name darf höchstens ${most} Zeichen haben.`,
    takenName: (name) => `${name} sitzt schon am Tisch. Bitte einen anderen Namen wählen.`,
  },
);
