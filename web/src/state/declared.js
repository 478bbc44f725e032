// The rules, marks, cards, formats and limits that Python declares, as the build wrote them out.

import { declared } from "#declared";

/** @import { DeclaredRule, Rules } from "#bridge" */

export const { cards, dealMarks, formats, handMarks, limits, presets } = declared;
export const declaredRules = declared.rules;

/** @param {DeclaredRule} rule @param {Rules} rules */
export const applies = ({ when }, rules) =>
  when.every(([key, values]) => values.includes(rules[key]));

/** The rules that apply, of all that are set. @param {Rules} rules @returns {Partial<Rules>} */
export const inForce = (rules) => only(rules, (rule) => applies(rule, rules));

/** The rules in which `to` differs from `from`. @param {Rules} from @param {Rules} to */
export const ruleChanges = (from, to) => only(to, ({ key }) => from[key] !== to[key]);

/** Stored rules may lack those that came later. @param {any} value @returns {value is Partial<Rules>} */
export const isRules = (value) =>
  value instanceof Object &&
  declaredRules.every(({ key, values }) => value[key] === undefined || values.includes(value[key]));

/** With defaults for the missing ones, and without any that are unknown. @param {Partial<Rules>} [rules] @returns {Rules} */
export const allRules = (rules = {}) => ({
  ...presets.standard,
  ...only(rules, ({ key }) => rules[key] !== undefined),
});

/** The lowest version that holds these rules. @param {Rules} rules */
export const rulesVersion = (rules) =>
  Math.max(
    ...declaredRules.map(({ key, version }) =>
      rules[key] === presets.standard[key] ? 1 : version,
    ),
  );

/** The rules as they are written, for older releases to read if they can. @param {Rules} rules */
export const rulesIn = (rules, version = rulesVersion(rules)) =>
  only(rules, (rule) => rule.version <= version);

/** @param {Partial<Rules>} rules @param {(rule: DeclaredRule) => boolean} wanted @returns {Partial<Rules>} */
function only(rules, wanted) {
  return Object.fromEntries(declaredRules.filter(wanted).map(({ key }) => [key, rules[key]]));
}
