import { counted, words } from "../../i18n/language.js";

export const summaryWords = words(
  {
    named: { standard: "Standard rules", family: "Family rules", club: "Club points" },
    changed: (/** @type {string} */ preset) => `${preset}, changed`,
    /** @type {Record<import("#bridge").Rules["game_end"], (figure: number) => string>} */
    ends: {
      limit: (limit) => `to ${limit}`,
      deals: (count) => counted(count, "deal", "deals"),
      open: () => "open end",
      knockout: (limit) => `out at ${limit}`,
    },
    highestWins: "highest\u00a0wins",
    dealsLeft: (/** @type {number} */ count) => `${counted(count, "deal", "deals")} left`,
    firstMeld: (/** @type {number} */ points) => `first meld\u00a0${points}`,
    joker: (/** @type {number} */ points) => `joker\u00a0${points}`,
  },
  {
    named: { standard: "Standardregeln", family: "Familienregeln", club: "Vereinsregeln" },
    changed: (preset) => `${preset}, geändert`,
    ends: {
      limit: (limit) => `bis ${limit}`,
      deals: (count) => counted(count, "Runde", "Runden"),
      open: () => "offenes Ende",
      knockout: (limit) => `raus bei ${limit}`,
    },
    highestWins: "hoch\u00a0gewinnt",
    dealsLeft: (count) => `noch ${counted(count, "Runde", "Runden")}`,
    firstMeld: (points) => `Erstauslage\u00a0${points}`,
    joker: (points) => `Joker\u00a0${points}`,
  },
);
