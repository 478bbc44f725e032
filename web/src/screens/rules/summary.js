// The house rules in a few words. From their declarations, so that it shows before Python is up.

import { inForce, presets, ruleChanges } from "../../state/declared.js";
import { summaryWords as t } from "./summary-words.js";

/** @import { Preset, Rules } from "#bridge" */

export const PRESETS = /** @type {Preset[]} */ (Object.keys(presets));

/** @param {Rules} rules @param {Preset} preset */
export const distance = (rules, preset) => Object.keys(ruleChanges(presets[preset], rules)).length;

/** "Standard rules", or "Family rules, changed". @param {Rules} rules */
export function presetName(rules) {
  const nearest = PRESETS.reduce((one, other) =>
    distance(rules, other) < distance(rules, one) ? other : one,
  );
  return distance(rules, nearest) ? t.changed(t.named[nearest]) : t.named[nearest];
}

/** "to 500", "6 deals" or "2 deals left". @param {Rules} rules @param {number | null} [dealsLeft] */
export function endOf(rules, dealsLeft) {
  const { limit, deals = 0 } = inForce(rules);
  return limit ? t.toLimit(limit) : dealsLeft ? t.dealsLeft(dealsLeft) : t.deals(deals);
}

/** @param {Rules} rules @param {number | null} [dealsLeft] */
export const aimOf = (rules, dealsLeft) =>
  `${endOf(rules, dealsLeft)} · ${t.firstMeld(rules.first_meld)}`;

/** @param {Rules} rules */
export const rulesLine = (rules) => `${aimOf(rules)} · ${t.joker(rules.joker)}`;
