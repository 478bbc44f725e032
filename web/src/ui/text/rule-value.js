import { common } from "../../i18n/common-words.js";
import { figure } from "../../i18n/language.js";
import { ruleWords } from "../../i18n/rule-words.js";

/** A rule's value in a word or figure. @param {import("#bridge").RuleKey} key @param {string | number | boolean} value */
export function valueText(key, value) {
  if (typeof value === "boolean") return value ? common.on : common.off;
  return ruleWords[key].choices?.[value] ?? figure(Number(value));
}
