// Sets of house rules: choosing one, saving one under a name, and changing or deleting it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { common, summaryWords, rulesWords as t } from "#words";
import { newId } from "../../data/record.js";
import { distance, limits, presets } from "../../engine/declared.js";
import { saveSets } from "../../session/groups.js";
import { houseRulesOf, unnamed } from "../../session/house-rules.js";
import { lastTable } from "../../session/next-table.js";
import { redrawing } from "../../session/redraw.js";
import { remembered } from "../../session/remembered.js";
import { withSet } from "../../session/rule-sets.js";
import { sameName, tidyName } from "../../session/same-name.js";
import {
  completeHouseRules,
  currentName,
  isHouseRules,
  savedAs,
  savedSets,
  setNamed,
  setOnceNamed,
} from "../../session/saved-rules.js";
import { segments, withText } from "../../ui/controls/controls.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { offerUndo, say } from "../../ui/notices/messages.js";
import { wholeName } from "../../ui/text/names.js";
import { groupQuestions } from "../merging/questions.js";
import { nameProblem } from "../players/name-field.js";
import { PRESETS } from "./summary.js";

/** @import { RuleSet, Rules, SavedRules } from "#bridge" */
/** @import { RulesChoice } from "./rules-form.js" */

/** What a set becomes when it is saved in the place of `old`, or as a new one. @param {RuleSet} house @param {SavedRules} [old] @returns {SavedRules} */
function asSet(house, old) {
  const earlier = old && !setOnceNamed(old.rulesName) ? [old.rulesName] : [];
  const formerly = [...(old?.formerly ?? []), ...earlier];
  return { ...houseRulesOf(house), rulesId: old?.rulesId ?? newId(), formerly };
}

/** @param {SavedRules} set */
function keep(set) {
  const sets = savedSets.value;
  const at = sets.findIndex(({ rulesId }) => rulesId === set.rulesId);
  saveSets(at < 0 ? [...sets, set] : sets.with(at, set));
  return set;
}

/** @param {RuleSet} house @param {SavedRules} old */
export const replaceSet = (house, old) => keep(asSet(house, old));

/** Add one from elsewhere. @param {RuleSet} house */
export function addSet(house) {
  const { sets, set } = withSet(savedSets.value, house);
  if (sets !== savedSets.value) saveSets(sets);
  return set;
}

/** @param {RuleSet} house @param {(house: RuleSet) => unknown} chosen Called with the rules under their new name. @param {(house: RuleSet) => unknown} deleted Called with them under none. */
function openSet(house, chosen, deleted) {
  const old = savedAs(house);
  const isChanged = Boolean(old && distance(old.rules, house.rules));
  const suggested = house.rulesName || (setNamed(t.ourRules) ? "" : t.ourRules);
  const form = { name: old?.rulesName ?? suggested, note: (old ?? house).rulesNote };
  const problem = redrawing("");

  /** @param {() => unknown} store @param {RuleSet} next @param {typeof chosen} tell @param {string} text @param {boolean} canUndo */
  async function finish(store, next, tell, text, canUndo) {
    const [sets, table] = [savedSets.value, lastTable.value];
    store();
    back();
    await tell(next);
    if (!canUndo) return say(text);
    offerUndo(text, () => {
      saveSets(sets);
      lastTable.set(table);
      return tell(house);
    });
  }

  /** @param {SavedRules | undefined} replaced */
  function save(replaced) {
    const [rulesName, rulesNote] = [tidyName(form.name), tidyName(form.note)];
    const taken = [
      ...savedSets.value.map((set) => set.rulesName).filter((name) => name !== replaced?.rulesName),
      ...Object.values(t.presets),
      ...Object.values(summaryWords.named),
    ].find((name) => sameName(name, rulesName));
    problem.set(nameProblem(rulesName, []) ?? (taken ? t.taken(taken) : ""));
    if (problem.value || isNoteTooLong()) return;
    const set = asSet({ ...house, rulesName, rulesNote }, replaced);
    finish(() => keep(set), houseRulesOf(set), chosen, t.saved(rulesName), Boolean(replaced));
  }

  /** Its matches keep its name and note. New ones start without them. @param {SavedRules} set */
  function remove(set) {
    const table = lastTable.value;
    function forget() {
      if (savedAs(table)?.rulesId === set.rulesId)
        lastTable.set({ ...table, ...unnamed(table.rules) });
      saveSets(savedSets.value.filter(({ rulesId }) => rulesId !== set.rulesId));
    }
    finish(forget, unnamed(house.rules), deleted, t.deleted(set.rulesName), true);
  }

  const isNoteTooLong = () => [...tidyName(form.note)].length > limits.noteLength;

  const isRenamed = () => old !== undefined && !sameName(form.name, old.rulesName);
  /** Under a new name, changed rules never take the place of the old ones. */
  const submit = () => save(isChanged && isRenamed() ? undefined : old);

  /** @param {keyof typeof form} key */
  const type = (key) =>
    withText((text) => {
      form[key] = text;
      problem.set("");
    });

  open({
    name: "rule-set",
    render: () =>
      frame({
        title: t.ourRules,
        body: html`<div class="stack">
          <div class="field gap-4 column">
            <label for="set-name">${common.name}</label>
            <input id="set-name" .value=${live(form.name)} autocomplete="off" dir="auto" aria-invalid=${Boolean(problem.value)}
              aria-describedby="set-name-about" @input=${type("name")}
              @keydown=${(/** @type {KeyboardEvent} */ { key, isComposing }) => key === "Enter" && !isComposing && submit()} />
            ${problem.value ? html`<p class="error" role="alert">${problem.value}</p>` : nothing}
            <small id="set-name-about">${isChanged ? t.aboutChanged : t.aboutName}</small>
          </div>
          <div class="field gap-4 column">
            <label for="set-note">${t.note}</label>
            <textarea id="set-note" rows="3" aria-invalid=${isNoteTooLong()} dir="auto" .value=${live(form.note)}
              aria-describedby="set-note-about" @input=${type("note")}></textarea>
            ${isNoteTooLong() ? html`<p class="error" role="alert">${t.longNote([...tidyName(form.note)].length - limits.noteLength)}</p>` : nothing}
            <small id="set-note-about">${t.aboutNote(limits.noteLength)}</small>
          </div>
          ${isRenamed() && !isChanged ? html`<button @click=${() => save(undefined)}>${t.asCopy}</button>` : nothing}
          ${old ? html`<button class="danger" @click=${() => remove(old)}>${t.delete}</button>` : nothing}
        </div>`,
        dock: html`<button class="primary" @click=${submit}>${!isChanged ? common.save : isRenamed() ? t.asNew : t.replace}</button>`,
      }),
  });
}

/** Rules that were changed but not saved, as they were when another set took their place. */
const displaced = remembered(
  "unsaved-rules",
  /** @type {RuleSet | null} */ (null),
  (value) => value === null || isHouseRules(value),
  completeHouseRules,
);

/** @param {RuleSet} one @param {RuleSet} other */
const isSame = (one, other) =>
  savedAs(one) === savedAs(other) &&
  currentName(one) === currentName(other) &&
  !distance(one.rules, other.rules);

/** @param {(rules: Rules) => Rules} [fit] @returns {[RuleSet, unknown][]} */
function options(fit = (rules) => rules) {
  /** @type {[RuleSet, unknown][]} */
  const own = savedSets.value.map((set) => [set, wholeName(set.rulesName)]);
  /** @type {[RuleSet, string][]} */
  const given = PRESETS.map((preset) => [unnamed(presets[preset]), t.presets[preset]]);
  const last = displaced.value;
  const isKept = !last || [...own, ...given].some(([set]) => !distance(set.rules, last.rules));
  // The unsaved rules come last, so that no other option moves when they appear.
  if (!isKept) given.push([last, t.unsaved]);
  return [...own, ...given].map(([set, name]) => [{ ...set, rules: fit(set.rules) }, name]);
}

/** Call before other rules take the place of these. @param {RuleSet} house */
export function keepUnsaved(house, offered = options()) {
  if (offered.every(([set]) => distance(set.rules, house.rules)))
    displaced.set(houseRulesOf(house));
}

/** @param {RulesChoice} form @param {() => boolean} settle Returns whether what was typed is valid. */
export function setChoice({ house, change, saved = change, deleted = change, fit }, settle) {
  const offered = options(fit);
  const [chosen] = offered.find(([one]) => isSame(one, house)) ?? [];
  /** @param {RuleSet | undefined} one */
  function choose(one = house) {
    keepUnsaved(house, offered);
    change(houseRulesOf(one));
  }
  const set = savedAs(house);
  const label = !set ? t.saveAs : !chosen ? t.saveChanges : t.editSet;
  return html`${groupQuestions(undefined, "saved_set")}<div class="rule-sets">
    ${segments({ id: "rule-set", label: t.sets }, offered, chosen, choose)}
    <button class="plain" @click=${() => settle() && openSet(house, saved, deleted)}>${label}</button>
    ${house.rulesNote ? html`<p class="rules-note marked" dir="auto">${house.rulesNote}</p>` : nothing}
  </div>`;
}
