// What each mark on a deal or hand is called.

import { words } from "./language.js";

/**
 * @typedef {object} MarkText
 * @property {string} name On its button.
 * @property {string} note Under a figure, where there may be little room.
 * @property {string} key Sets it from a keyboard.
 * @property {string} unmarked For when its rule is changed while nothing has the mark.
 */

export const markWords = words(
  /** @satisfies {Record<import("#bridge").MarkKey, MarkText>} */ ({
    hand_romme: {
      name: "Hand-Rommé",
      note: "Hand-Rommé",
      key: "h",
      unmarked: "No deal is marked Hand-Rommé. Numbers typed already doubled stay as they are.",
    },
    never_melded: {
      name: "Never melded",
      note: "no meld",
      key: "n",
      unmarked: "No hand is marked “never melded”. Tap a deal to mark one.",
    },
    joker_out: {
      name: "Joker discard",
      note: "with joker",
      key: "x",
      unmarked: "No deal is marked “joker discard”. Tap a deal to mark one.",
    },
  }),
  {
    hand_romme: {
      name: "Hand-Rommé",
      note: "Hand-Rommé",
      key: "h",
      unmarked:
        "Keine Runde ist als Hand-Rommé markiert. Schon verdoppelt eingetragene Zahlen bleiben, wie sie sind.",
    },
    never_melded: {
      name: "Nicht ausgelegt",
      note: "ohne Auslage",
      key: "n",
      unmarked: "Kein Blatt ist als „nicht ausgelegt“ markiert. Dazu die Runde antippen.",
    },
    joker_out: {
      name: "Joker abgelegt",
      note: "mit Joker",
      key: "x",
      unmarked: "Keine Runde ist als „Joker abgelegt“ markiert. Dazu die Runde antippen.",
    },
  },
);
