import { counted, words } from "./language.js";

/** @param {[string, string, string, string, string]} names One match, many, one tournament, many, and "and". */
const both =
  ([match, matches, tournament, tournaments, and]) =>
  (/** @type {number} */ count, /** @type {number} */ others) =>
    [
      (count || !others) && counted(count, match, matches),
      others && counted(others, tournament, tournaments),
    ]
      .filter(Boolean)
      .join(` ${and} `);

/** "3 matches and 1 tournament", or only what there is. */
export const counts = words(
  { stored: both(["match", "matches", "tournament", "tournaments", "and"]) },
  { stored: both(["Partie", "Partien", "Turnier", "Turniere", "und"]) },
);
