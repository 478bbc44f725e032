// The house rules as a form, drawn from the rules that Python declares.

import { html, nothing } from "lit-html";
import { figure } from "../../i18n/language.js";
import { ruleWords } from "../../i18n/rule-words.js";
import { applies, declaredRules, presets } from "../../state/declared.js";
import { redraw } from "../../state/redraw.js";
import { choiceRow, segments, stepperRow, switchRow } from "../../ui/controls.js";
import { t } from "./form-words.js";
import { distance, PRESETS } from "./summary.js";
import { summaryWords } from "./summary-words.js";
import "../../ui/forms.css";

/** @import { DeclaredRule, Preset, Rules } from "#bridge" */
/** @typedef {DeclaredRule["values"][number]} RuleValue */
/** @typedef {{rules: Rules, seats: number, change: (rules: Rules) => void, was?: Rules}} Form */

let moreShown = false;

/** @param {DeclaredRule} rule @param {Form} form */
function ruleRow(rule, { rules, seats, change, was = rules }) {
  if (!applies(rule, rules)) return nothing;
  const { key, kind, values } = rule;
  const { name, about, choices } = ruleWords[key];
  const value = rules[key];
  const row = { id: `rule-${key}`, label: name, about, changed: value !== was[key] };
  const set = (/** @type {RuleValue} */ chosen) => change({ ...rules, [key]: chosen });
  if (kind === "switch") return switchRow(row, Boolean(value), set);
  if (kind === "choice") {
    /** @type {[RuleValue, string][]} */
    const options = values.map((one) => [one, choices?.[String(one)] ?? figure(Number(one))]);
    return choiceRow(row, options, value, set);
  }
  const numbers = values.map(Number);
  if (key === "deals" && rules.deals % seats !== 0) {
    const even = numbers.filter((count) => count % seats === 0);
    row.about = t.evenDeals(even.find((count) => count > rules.deals) ?? Math.max(...even));
  }
  return stepperRow(row, numbers, Number(value), set);
}

/** @param {Form} form `was` marks the rules that differ from it. */
export function rulesForm(form) {
  /** @type {[string | undefined, string][]} */
  const options = PRESETS.map((preset) => [preset, summaryWords.presets[preset]]);
  const chosen = PRESETS.find((preset) => distance(form.rules, preset) === 0);
  const choose = (/** @type {string | undefined} */ preset) =>
    form.change(presets[/** @type {Preset} */ (preset)]);
  const rows = (/** @type {DeclaredRule["group"]} */ group) =>
    declaredRules.filter((rule) => rule.group === group).map((rule) => ruleRow(rule, form));
  /** @param {Event & {target: HTMLDetailsElement}} event */
  const toggle = ({ target }) => {
    moreShown = target.open;
    redraw();
  };
  return html`<div class="stack">${segments({ id: "preset", label: t.preset }, options, chosen, choose)}</div>
    ${rows("main")}
    <details class="more-rules" ?open=${moreShown} @toggle=${toggle}>
      <summary>${t.moreRules}</summary>
      ${moreShown ? rows("more") : nothing}
    </details>`;
}
