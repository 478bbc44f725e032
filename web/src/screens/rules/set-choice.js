// The table's own sets of rules and the presets, to choose from.

import { html, nothing } from "lit-html";
import { rulesFormWords as t } from "#words";
import { distance, presets } from "../../engine/declared.js";
import { houseRulesOf, unnamed } from "../../session/house-rules.js";
import { remembered } from "../../session/remembered.js";
import { completeHouseRules, isHouseRules, savedAs, savedSets } from "../../session/saved-rules.js";
import { segments } from "../../ui/controls/controls.js";
import { wholeName } from "../../ui/text/names.js";
import { openSet } from "./set-screen.js";
import { PRESETS } from "./summary.js";

/** @import { RuleSet, Rules } from "#bridge" */

/** Rules that were changed but not saved, as they were when another set took their place. */
const displaced = remembered(
  "unsaved-rules",
  /** @type {RuleSet | null} */ (null),
  (value) => value === null || isHouseRules(value),
  completeHouseRules,
);

/** @param {RuleSet} house */
const nameOf = ({ rulesName }) => savedAs(rulesName)?.rulesName ?? rulesName;

/** @param {RuleSet} one @param {RuleSet} other */
const isSame = (one, other) => nameOf(one) === nameOf(other) && !distance(one.rules, other.rules);

/** @param {(rules: Rules) => Rules} [fit] @returns {[RuleSet, unknown][]} */
function options(fit = (rules) => rules) {
  /** @type {[RuleSet, unknown][]} */
  const own = savedSets.value.map((set) => [set, wholeName(set.rulesName)]);
  /** @type {[RuleSet, string][]} */
  const given = PRESETS.map((preset) => [unnamed(presets[preset]), t.presets[preset]]);
  const last = displaced.value;
  const isKept = !last || [...own, ...given].some(([set]) => !distance(set.rules, last.rules));
  // At the end, so that no other moves when it appears.
  if (!isKept) given.push([last, t.unsaved]);
  return [...own, ...given].map(([set, name]) => [{ ...set, rules: fit(set.rules) }, name]);
}

/** Call before other rules take the place of these. @param {RuleSet} house */
export function keepUnsaved(house, offered = options()) {
  if (offered.every(([set]) => distance(set.rules, house.rules)))
    displaced.set(houseRulesOf(house));
}

/** @param {import("./rules-form.js").Form} form @param {() => boolean} settle Whether the rules stand as they are shown. */
export function setChoice({ house, change, saved = change, fit }, settle) {
  const offered = options(fit);
  const [chosen] = offered.find(([one]) => isSame(one, house)) ?? [];
  /** @param {RuleSet | undefined} one */
  function choose(one = house) {
    keepUnsaved(house, offered);
    change(houseRulesOf(one));
  }
  const set = savedAs(house.rulesName);
  const label = !set ? t.saveAs : !chosen ? t.saveChanges : t.editSet;
  return html`<div class="rule-sets">
    ${segments({ id: "rule-set", label: t.sets }, offered, chosen, choose)}
    <button class="plain" @click=${() => settle() && openSet(house, saved)}>${label}</button>
    ${house.rulesNote ? html`<p class="rules-note" dir="auto">${house.rulesNote}</p>` : nothing}
  </div>`;
}
