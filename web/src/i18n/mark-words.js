// What each mark on a deal or hand is called.

import { words } from "./language.js";

/**
 * @typedef {object} MarkText
 * @property {string} name On its button.
 * @property {string} note Under a figure, where there may be little room.
 * @property {string} key Sets it from a keyboard.
 */

export const markWords = words(
  /** @satisfies {Record<import("#bridge").MarkKey, MarkText>} */ ({
    hand_romme: {
      name: "Hand-Rommé",
      note: "Hand-Rommé",
      key: "h",
    },
    never_melded: {
      name: "Never melded",
      note: "no meld",
      key: "n",
    },
    joker_out: {
      name: "Joker discard",
      note: "with joker",
      key: "x",
    },
  }),
  {
    hand_romme: {
      name: "Hand-Rommé",
      note: "Hand-Rommé",
      key: "h",
    },
    never_melded: {
      name: "Nicht ausgelegt",
      note: "ohne Auslage",
      key: "n",
    },
    joker_out: {
      name: "Joker abgelegt",
      note: "mit Joker",
      key: "x",
    },
  },
);
