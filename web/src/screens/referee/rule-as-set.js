import { figure } from "../../i18n/language.js";
import { ruleWords } from "../../i18n/rule-words.js";
import { refereeWords as t } from "./referee-words.js";

/** @import { RuleKey, Rules } from "#bridge" */

/** "Round the corner: no". @param {RuleKey} key @param {Rules} rules */
export function ruleAsSet(key, rules) {
  const { name, choices } = ruleWords[key];
  const value = rules[key];
  if (typeof value === "boolean") return `${name}: ${value ? t.yes : t.no}`;
  return `${name}: ${typeof value === "number" ? figure(value) : choices?.[value]}`;
}
