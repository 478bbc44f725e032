import { words } from "./language.js";

export const common = words(
  {
    back: "Back",
    cancel: "Cancel",
    done: "Done",
    save: "Save",
    undo: "Undo",
    dismiss: "Dismiss",
    on: "On",
    off: "Off",
    less: (/** @type {string} */ what) => `${what}: less`,
    more: (/** @type {string} */ what) => `${what}: more`,
    deal: (/** @type {number} */ number) => `Deal ${number}`,
    joker: "Joker",
    hasLeft: "has left",
    starting: "Getting ready to score…",
    /** The letters on court cards. @type {Record<string, string>} */
    courts: { J: "J", Q: "Q", K: "K" },
  },
  {
    back: "Zurück",
    cancel: "Abbrechen",
    done: "Fertig",
    save: "Speichern",
    undo: "Rückgängig",
    dismiss: "Ausblenden",
    on: "An",
    off: "Aus",
    less: (what) => `${what}: weniger`,
    more: (what) => `${what}: mehr`,
    deal: (number) => `Runde ${number}`,
    joker: "Joker",
    hasLeft: "ausgestiegen",
    starting: "Gleich kann gerechnet werden …",
    courts: { J: "B", Q: "D", K: "K" },
  },
);
