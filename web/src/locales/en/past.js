/** @import { ErrorTexts } from "../phrases.js" */

export const pastWords = {
  title: "Add a past match",
  whoPlayed: "Who played?",
  about:
    "Next come the date, if you know it, and the final totals. The match counts for matches and wins.",
  totals: "Final totals",
  lowestWins: "Lowest total wins",
  highestWins: "Highest total wins",
  changeNames: "Change names",
  minus: "Minus",
  absent: "did not play",
  didNotPlay: (/** @type {string} */ name) => `${name} did not play`,
  stillBlank: (/** @type {string} */ name) => `Enter the total for ${name} first.`,
  adding: "adding the match",
  /** @type {(day: string, outcome: string) => string} */
  added: (day, outcome) => `Added: ${outcome} · ${day}`,
  takenBack: "Taken back. What you typed is kept.",
  alreadyAdded: "The last match is already in the archive.",
  kept: "The past match is not added yet. What you typed is kept.",
};

/** @satisfies {ErrorTexts} */
export const pastErrors = {
  name_twice: (f) => `${f.name} is named twice.`,
  no_totals: () => "Every total is 0, so the match would count for nothing.",
};
