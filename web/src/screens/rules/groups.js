// The folded groups of the form: which rules each shows, and its one line.

import { html } from "lit-html";
import { ruleWords, rulesFormWords as t } from "#words";
import { applies, declaredRules } from "../../engine/declared.js";
import { valueText } from "../../ui/text/rule-value.js";
import { endOf } from "./summary.js";

/** @import { DeclaredRule, Rules } from "#bridge" */
/** @typedef {DeclaredRule["group"]} Group */

export const groups = () => /** @type {Group[]} */ (Object.keys(t.groups));

/** Whether it decides which other rules apply. @param {DeclaredRule} rule */
const leads = ({ key }) => declaredRules.some(({ when }) => when?.[key]);

/** Those that apply, under any that they depend on. @param {Group} group @param {Rules} rules */
export const rulesOf = (group, rules) =>
  declaredRules
    .filter((rule) => rule.group === group && applies(rule, rules))
    .sort((one, other) => Number(leads(other)) - Number(leads(one)));

/** @param {DeclaredRule} rule @param {Rules} rules */
function brief(rule, rules) {
  const { name } = ruleWords[rule.key];
  const value = rules[rule.key];
  const text = valueText(rule.key, value);
  if (value === true) return name;
  return leads(rule) && typeof value === "string" ? text : `${name}:\u00a0${text}`;
}

/** The main rules, and in bold any that is not the standard. @param {Group} group @param {Rules} rules */
export function groupSummary(group, rules) {
  const own = rulesOf(group, rules);
  const isChanged = (/** @type {DeclaredRule} */ rule) => rules[rule.key] !== rule.default;
  /** @param {string} text @param {boolean} bold */
  const shown = (text, bold) => (bold ? html`<b>${text}</b>` : text);
  if (group === "ending") {
    return shown(
      endOf(rules).replace(/^./, (first) => first.toUpperCase()),
      own.some(isChanged),
    );
  }
  const told = own.filter(
    (rule) =>
      isChanged(rule) ||
      (rule.main ? rule.default !== false : leads(rule) && Boolean(rule.default)),
  );
  if (told.length === 0) return group === "stakes" ? t.noStakes : t.asUsual;
  return told.map((rule, at) => [at ? " · " : "", shown(brief(rule, rules), isChanged(rule))]);
}
