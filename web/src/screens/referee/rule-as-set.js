import { ruleWords } from "#words";
import { valueText } from "../../ui/text/rule-value.js";

/** "Round the corner: Off". @param {import("#bridge").RuleKey} key @param {import("#bridge").Rules} rules */
export const ruleAsSet = (key, rules) => `${ruleWords[key].name}: ${valueText(key, rules[key])}`;
