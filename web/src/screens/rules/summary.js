// The house rules in a few words. It uses only their declarations, so it needs no Python.

import { summaryWords as t } from "#words";
import { distance, highestWins, inForce, presets } from "../../engine/declared.js";
import { savedAs } from "../../session/saved-rules.js";

/** @import { Preset, RuleSet, Rules } from "#bridge" */

export const PRESETS = /** @type {Preset[]} */ (Object.keys(presets));

/** "Standard rules", "Family rules, changed" or "Sunday rules". @param {RuleSet} house */
export function rulesTitle({ rules, rulesName }) {
  const saved = savedAs(rulesName);
  const nearest = PRESETS.reduce((one, other) =>
    distance(rules, presets[other]) < distance(rules, presets[one]) ? other : one,
  );
  const name = saved?.rulesName ?? (rulesName || t.named[nearest]);
  return distance(rules, saved?.rules ?? (rulesName ? rules : presets[nearest]))
    ? t.changed(name)
    : name;
}

/** "to 500", "out at 101", "6 deals", "2 deals left" or "open end". @param {Rules} rules @param {number | null} [dealsLeft] */
export function endOf(rules, dealsLeft) {
  const { limit, deals } = inForce(rules);
  return dealsLeft ? t.dealsLeft(dealsLeft) : t.ends[rules.game_end](limit ?? deals ?? 0);
}

/** The end and the first meld, or in its place "highest wins" where that applies. @param {Rules} rules @param {number | null} [dealsLeft] */
export const aimOf = (rules, dealsLeft) =>
  `${endOf(rules, dealsLeft)} · ${highestWins(rules) ? t.highestWins : t.firstMeld(rules.first_meld)}`;

/** @param {Rules} rules */
export const rulesLine = (rules) => `${aimOf(rules)} · ${t.joker(rules.joker)}`;
