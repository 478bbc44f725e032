import { common, ruleWords } from "#words";
import { figure } from "../../locales/phrases.js";

/** A rule's value in a word or figure. @param {import("#bridge").RuleKey} key @param {string | number | boolean} value */
export function valueText(key, value) {
  if (typeof value === "boolean") return value ? common.on : common.off;
  return ruleWords[key].choices?.[value] ?? figure(Number(value));
}

/** "Round the corner: Off". @param {import("#bridge").RuleKey} key @param {import("#bridge").Rules} rules */
export const ruleAsSet = (key, rules) => `${ruleWords[key].name}: ${valueText(key, rules[key])}`;
