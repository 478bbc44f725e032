// The house rules in a few words. It uses only their declarations, so it needs no Python.

import { summaryWords as t } from "#words";
import { distance, highestWins, inForce, isFree, presets } from "../../engine/declared.js";
import { dotted } from "../../locales/phrases.js";
import { savedAs } from "../../session/saved-rules.js";

/** @import { Preset, RuleSet, Rules } from "#bridge" */

export const PRESETS = /** @type {Preset[]} */ (Object.keys(presets));

/** "Standard rules", "Family rules, changed" or "Sunday rules". @param {RuleSet} house */
export function rulesTitle(house) {
  const [{ rules, rulesName }, saved] = [house, savedAs(house)];
  const nearest = PRESETS.filter((one) => isFree(presets[one]) === isFree(rules)).reduce(
    (one, other) => (distance(rules, presets[other]) < distance(rules, presets[one]) ? other : one),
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

/** The end and the first meld, or in its place who wins, where that is not the usual. @param {Rules} rules @param {number | null} [dealsLeft] */
export const aimOf = (rules, dealsLeft) =>
  `${endOf(rules, dealsLeft)} · ${highestWins(rules) ? t.highestWins : isFree(rules) ? t.lowestWins : t.firstMeld(rules.first_meld)}`;

/** @param {Rules} rules */
export const rulesLine = (rules) => dotted(aimOf(rules), !isFree(rules) && t.joker(rules.joker));
