// The settings, presets and limits that Python declares, as the build wrote them out.

import declared from "../../generated/declared.json";

/**
 * @typedef {typeof declared.presets.standard} Rules
 * @typedef {keyof Rules} RuleKey
 * @typedef {Rules[RuleKey]} RuleValue
 * @typedef {object} Setting
 * @property {RuleKey} key
 * @property {"number" | "switch" | "choice"} kind
 * @property {RuleValue[]} values
 * @property {boolean} main
 * @property {Partial<Rules>} needs It matters only while these rules have these values.
 */

export const { limits, presets, file: fileHeader } = declared;
export const settings = /** @type {Setting[]} */ (declared.settings);

/** @param {any} value @returns {value is Rules} */
export const isRules = (value) =>
  settings.every(({ key, values }) => values.includes(value?.[key]));

/** The rules in which `to` differs from `from`. @param {Rules} from @param {Rules} to @returns {Partial<Rules>} */
export function ruleChanges(from, to) {
  return Object.fromEntries(
    settings.filter(({ key }) => from[key] !== to[key]).map(({ key }) => [key, to[key]]),
  );
}
