// Saving house rules under a name, and changing or deleting a saved set.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { common, rulesFormWords, summaryWords, ruleSetWords as t } from "#words";
import { distance, limits } from "../../engine/declared.js";
import { unnamed } from "../../session/house-rules.js";
import { redraw } from "../../session/redraw.js";
import { sameName, tidyName } from "../../session/same-name.js";
import { savedAs, savedSets, setNamed } from "../../session/saved-rules.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { say } from "../../ui/notices/messages.js";
import { nameProblem } from "../players/name-field.js";
import { forgetSet, saveSet } from "./sets.js";
import "../../ui/controls/forms.css";

/** @import { RuleSet, SavedRules } from "#bridge" */

/** @param {RuleSet} house @param {(house: RuleSet) => unknown} chosen Given the rules as they then go. */
export function openSet(house, chosen) {
  const old = savedAs(house.rulesName);
  const isChanged = Boolean(old && distance(old.rules, house.rules));
  const suggested = house.rulesName || (setNamed(t.ourRules) ? "" : t.ourRules);
  const form = { name: old?.rulesName ?? suggested, note: (old ?? house).rulesNote };
  let problem = "";

  /** @param {() => RuleSet} act @param {string} text @param {boolean} canUndo */
  async function finish(act, text, canUndo) {
    const before = savedSets.value;
    const next = act();
    back();
    await chosen(next);
    const run = () => {
      savedSets.set(before);
      return chosen(house);
    };
    say(text, canUndo ? { action: { label: common.undo, run } } : {});
  }

  /** @param {SavedRules | undefined} replaced */
  function save(replaced) {
    const [rulesName, rulesNote] = [tidyName(form.name), tidyName(form.note)];
    const taken = [
      ...savedSets.value.map((set) => set.rulesName).filter((name) => name !== replaced?.rulesName),
      ...Object.values(rulesFormWords.presets),
      ...Object.values(summaryWords.named),
    ].find((name) => sameName(name, rulesName));
    problem = nameProblem(rulesName, []) ?? (taken ? t.taken(taken) : "");
    if (problem) return redraw();
    const set = { rules: house.rules, rulesName, rulesNote };
    finish(() => saveSet(set, replaced) && set, t.saved(rulesName), Boolean(replaced));
  }

  /** @param {SavedRules} set */
  const remove = ({ rulesName }) =>
    finish(
      () => {
        forgetSet(rulesName);
        return unnamed(house.rules);
      },
      t.deleted(rulesName),
      true,
    );

  const isRenamed = () => old !== undefined && !sameName(form.name, old.rulesName);
  /** Under a new name, changed rules never take the place of the old ones. */
  const submit = () => save(isChanged && isRenamed() ? undefined : old);

  /** @param {keyof typeof form} key */
  const type =
    (key) =>
    (/** @type {{target: HTMLInputElement}} */ { target }) => {
      form[key] = target.value;
      problem = "";
      redraw();
    };

  open({
    name: "rule-set",
    render() {
      return frame({
        title: t.ourRules,
        body: html`<div class="stack">
          <div class="field">
            <label for="set-name">${t.name}</label>
            <input id="set-name" .value=${live(form.name)} autocomplete="off" dir="auto" aria-invalid=${Boolean(problem)}
              aria-describedby="set-name-about" @input=${type("name")}
              @keydown=${(/** @type {KeyboardEvent} */ { key, isComposing }) => key === "Enter" && !isComposing && submit()} />
            ${problem ? html`<p class="error" role="alert">${problem}</p>` : nothing}
            <small id="set-name-about">${isChanged ? t.aboutChanged : t.aboutName}</small>
          </div>
          <div class="field">
            <label for="set-note">${t.note}</label>
            <textarea id="set-note" rows="3" maxlength=${limits.noteLength} dir="auto" .value=${live(form.note)}
              aria-describedby="set-note-about" @input=${type("note")}></textarea>
            <small id="set-note-about">${t.aboutNote(limits.noteLength)}</small>
          </div>
          ${isRenamed() && !isChanged ? html`<button @click=${() => save(undefined)}>${t.asCopy}</button>` : nothing}
          ${old ? html`<button class="danger" @click=${() => remove(old)}>${t.delete}</button>` : nothing}
        </div>`,
        dock: html`<button class="primary" @click=${submit}>${!isChanged ? common.save : isRenamed() ? t.asNew : t.replace}</button>`,
      });
    },
  });
}
