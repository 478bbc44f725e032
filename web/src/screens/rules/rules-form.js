// The house rules as a form, drawn from the rules that Python declares.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { grammar, ruleWords, rulesWords as t } from "#words";
import { applies, declaredRules, isAmong, partsOf } from "../../engine/declared.js";
import { figure } from "../../locales/phrases.js";
import { redraw } from "../../session/redraw.js";
import { choiceRow, optionsFor, switchRow } from "../../ui/controls/controls.js";
import { icon } from "../../ui/controls/icons.js";
import { reveal } from "../../ui/layout/navigation.js";
import { currencyRow } from "../../ui/text/money.js";
import { valueText } from "../../ui/text/rule-value.js";
import { numberRow, typedNumber, usualNumbers } from "./number-row.js";
import { setChoice } from "./sets.js";
import { endOf } from "./summary.js";
import "./rules.css";

/** @import { DeclaredRule, RuleKey, RuleSet, Rules, Span } from "#bridge" */
/** @import { RuleValue } from "../../engine/declared.js" */

/** @typedef {DeclaredRule["group"]} Group */
/**
 * @typedef {object} RulesChoice
 * @property {RuleSet} house
 * @property {number} seats
 * @property {(house: RuleSet) => void} change
 * @property {(house: RuleSet) => unknown} [saved] In place of `change`, when a set was saved.
 * @property {(house: RuleSet) => unknown} [deleted] The same, when it was deleted.
 * @property {Rules} [was] The rules that differ from it are marked.
 * @property {Group} [without] A group that is decided elsewhere.
 * @property {(rules: Rules) => Rules} [fit] What becomes of a set when it is chosen.
 */

const PROBLEM = ".rule-group .error";

const groups = () => /** @type {Group[]} */ (Object.keys(t.groups));

/** Whether it decides which other rules apply. @param {DeclaredRule} rule */
const leads = ({ key }) => declaredRules.some(({ when }) => when?.[key]);

/** The group's rules that apply. Those that others depend on come first. @param {Group} group @param {Rules} rules */
const rulesOf = (group, rules) =>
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
function groupSummary(group, rules) {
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

/** Why these rules do not go together, if they do not. @param {Rules} rules @param {RuleKey} wanted The one that was just chosen. */
function clashIn(rules, wanted) {
  for (const { key, needs } of declaredRules) {
    for (const [other, values] of partsOf(needs?.[`${rules[key]}`] ?? {})) {
      if (isAmong(rules[other], values) || !Array.isArray(values)) continue;
      const needed = grammar.listed(values.map((one) => valueText(other, one)));
      return t.clash(
        valueText(key, rules[key]),
        needed,
        ruleWords[wanted === other ? key : other].name,
      );
    }
  }
  return "";
}

/** @param {DeclaredRule} rule @param {RulesChoice} form */
function aboutOf(rule, { house: { rules }, seats }) {
  const { about, each } = ruleWords[rule.key];
  if (rule.key !== "deals" || rules.deals % seats === 0)
    return each?.[String(rules[rule.key])] ?? about;
  const even = usualNumbers(rule).find((count) => count > rules.deals && count % seats === 0);
  return t.evenDeals(even ?? rules.deals - (rules.deals % seats));
}

/** Each screen needs its own form, since it keeps what is unfolded and what is being typed. */
export function rulesForm() {
  /** @type {Set<Group>} */
  const unfolded = new Set();
  /** While the text is not a valid number, the rule keeps the value `before`. @type {{rule: DeclaredRule, span: Span, text: string, before: number} | null} */
  let typing = null;
  /** @type {{key: RuleKey, text: string} | null} */
  let problem = null;

  /** Returns whether what was typed is valid. If not, the form says why. */
  function settle() {
    if (!typing) return true;
    const { rule, span, text } = typing;
    if (text.trim() === "" || typedNumber(text, span) !== null) typing = null;
    else {
      problem = { key: rule.key, text: t.outOfRange(figure(span.least), figure(span.most)) };
      reveal(PROBLEM);
      unfolded.add(rule.group);
    }
    redraw();
    return typing === null;
  }

  /** @param {DeclaredRule} rule @param {RulesChoice} form */
  function ruleRow(rule, form) {
    const { key, values } = rule;
    const { house, was = house.rules } = form;
    const value = house.rules[key];
    const row = {
      id: `rule-${key}`,
      label: ruleWords[key].name,
      about: aboutOf(rule, form),
      changed: value !== was[key],
      problem: problem?.key === key ? problem.text : "",
    };
    /** @param {RuleValue} chosen */
    function set(chosen) {
      const rules = { ...house.rules, [key]: chosen };
      const text = clashIn(rules, key);
      [typing, problem] = [null, text ? { key, text } : null];
      if (text) reveal(PROBLEM);
      else form.change({ ...house, rules });
    }
    if (typeof value === "boolean") return switchRow(row, value, set);
    if (Array.isArray(values)) {
      const options = optionsFor(values, (one) => valueText(key, one));
      return html`<div class=${typeof value === "number" ? "figures" : ""}>${choiceRow(row, options, value, set)}</div>`;
    }
    const own = typing?.rule === rule ? typing : null;
    /** @param {string} text */
    const type = (text) => {
      const before = own?.before ?? Number(value);
      set(typedNumber(text, values) ?? before);
      typing = { rule, span: values, text, before };
    };
    return numberRow(row, rule, Number(value), { text: own?.text, set, type, leave: settle });
  }

  /** @param {Group} group @param {RulesChoice} form */
  function folded(group, form) {
    const { rules } = form.house;
    const isOpen = unfolded.has(group);
    /** @param {Event} event */
    const toggle = (event) => {
      event.preventDefault();
      if (!settle()) return;
      if (!unfolded.delete(group)) unfolded.add(group);
      reveal(`#group-${group}`);
    };
    const rows = () => [
      repeat(
        rulesOf(group, rules),
        ({ key }) => key,
        (rule) => ruleRow(rule, form),
      ),
      group === "stakes" && rules.stake ? currencyRow() : nothing,
    ];
    // An open group has no summary, because a change in its length would move the rows below.
    const summary = isOpen ? nothing : html`<small>${groupSummary(group, rules)}</small>`;
    return html`<details id="group-${group}" class="card rule-group" ?open=${isOpen}>
      <summary class="one-line" data-once @click=${toggle}>
        <span class="spread"><b>${t.groups[group]}</b> ${summary}</span>${icon(isOpen ? "up" : "down")}
      </summary>
      ${isOpen ? rows() : nothing}
    </details>`;
  }

  return {
    settle,
    isUnfolded: () => unfolded.size > 0,
    /** @param {RulesChoice} form */
    render(form) {
      /** @param {RuleSet} house */
      const change = (house) => {
        typing = problem = null;
        form.change(house);
      };
      return html`<div class="stack gap-8">
        ${setChoice({ ...form, change }, settle)}${groups().map((group) => (group === form.without || !rulesOf(group, form.house.rules).length ? nothing : folded(group, form)))}
      </div>`;
    },
  };
}
