// The rules, marks, cards, formats and limits that Python declares, as the build wrote them out.

import {
  declaredRules,
  presetChanges,
  whenAverage,
  whenFree,
  whenHighestWins,
  whenTieBreak,
} from "#declared";

/** @import { Condition, DeclaredRule, Preset, RuleKey, Rules, RuleValues } from "#bridge" */
/** @typedef {DeclaredRule["default"]} RuleValue */

export {
  cards,
  dealMarks,
  declaredRules,
  formats,
  handMarks,
  limits,
  tournamentSettings,
} from "#declared";

const defaults = Object.fromEntries(declaredRules.map((rule) => [rule.key, rule.default]));

/** With defaults for the missing ones, and without any that are unknown. @param {Partial<Rules>} [rules] */
export const allRules = (rules = {}) =>
  /** @type {Rules} */ ({ ...defaults, ...only(rules, ({ key }) => rules[key] !== undefined) });

export const presets = /** @type {Record<Preset, Rules>} */ (
  Object.fromEntries(Object.entries(presetChanges).map(([name, own]) => [name, allRules(own)]))
);

/** @param {unknown} value @param {RuleValues} values */
export const isAmong = (value, values) =>
  Array.isArray(values)
    ? values.some((one) => one === value)
    : typeof value === "number" &&
      value >= values.least &&
      value <= values.most &&
      (value - values.least) % values.step === 0;

/** @param {Condition} condition */
export const partsOf = (condition) =>
  /** @type {[RuleKey, RuleValues][]} */ (Object.entries(condition));

/** @param {Condition} condition @param {Rules} rules */
export const holds = (condition, rules) =>
  partsOf(condition).every(([key, values]) => isAmong(rules[key], values));

/** @param {DeclaredRule} rule @param {Rules} rules */
export const applies = ({ when = {} }, rules) => holds(when, rules);

/** @param {Rules} rules */
export const highestWins = (rules) => holds(whenHighestWins, rules);

/** Whether everybody's figure is typed as it stands. @param {Rules} rules */
export const isFree = (rules) => holds(whenFree, rules);

/** Whether the hands' values part equal totals. @param {Rules} rules */
export const breaksTies = (rules) => holds(whenTieBreak, rules);

/** For sitting a deal out. @param {Rules} rules */
export const offersAverage = (rules) => holds(whenAverage, rules);

/** The rules that apply, of all that are set. @param {Rules} rules @returns {Partial<Rules>} */
export const inForce = (rules) => only(rules, (rule) => applies(rule, rules));

/** The rules in which `to` differs from `from`. @param {Rules} from @param {Rules} to */
export const ruleChanges = (from, to) => only(to, ({ key }) => from[key] !== to[key]);

/** In how many rules they differ. @param {Rules} one @param {Rules} other */
export const distance = (one, other) => Object.keys(ruleChanges(one, other)).length;

/** Stored rules may lack those that came later. @param {any} value @returns {value is Partial<Rules>} */
export const isRules = (value) =>
  value instanceof Object &&
  declaredRules.every(({ key, values }) => value[key] === undefined || isAmong(value[key], values));

/** @param {Partial<Rules>} rules @param {(rule: DeclaredRule) => boolean} wanted @returns {Partial<Rules>} */
function only(rules, wanted) {
  return Object.fromEntries(declaredRules.filter(wanted).map(({ key }) => [key, rules[key]]));
}
