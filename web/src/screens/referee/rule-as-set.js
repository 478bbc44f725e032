import { valueText } from "../../i18n/rule-value.js";
import { ruleWords } from "../../i18n/rule-words.js";

/** "Round the corner: Off". @param {import("#bridge").RuleKey} key @param {import("#bridge").Rules} rules */
export const ruleAsSet = (key, rules) => `${ruleWords[key].name}: ${valueText(key, rules[key])}`;
