// A tournament's name, day, length and house rules.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { common, tournamentFormWords as t } from "#words";
import { declaredRules, distance, limits, presets } from "../../engine/declared.js";
import { call, engine, engineReady } from "../../engine/engine.js";
import { refusal } from "../../engine/refusal.js";
import { store } from "../../session/device.js";
import { houseRulesOf } from "../../session/house-rules.js";
import { lastTable } from "../../session/next-table.js";
import { redraw } from "../../session/redraw.js";
import { remembered } from "../../session/remembered.js";
import { completeHouseRules, isHouseRules, savedAs } from "../../session/saved-rules.js";
import { newId, newRecord } from "../../storage/record.js";
import {
  choiceRow,
  dropDown,
  labelledRow,
  linkCard,
  switchRow,
} from "../../ui/controls/controls.js";
import { dateField } from "../../ui/controls/date-field.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { say } from "../../ui/notices/messages.js";
import { isoDay } from "../../ui/text/dates.js";
import { rulesForm } from "../rules/rules-form.js";
import { PRESETS, rulesTitle } from "../rules/summary.js";
import { waiting } from "../share/waiting.js";
import { current, edit } from "./current.js";
import "../../ui/controls/forms.css";

/** @import { RuleSet, Rules, TournamentEdit } from "#bridge" */
/** @typedef {RuleSet & {name: string, day: string | null, planned: number, tableSize: number, dropWorst: boolean}} Form */

/** A new tournament as far as it was filled in, so that Back and a reload keep it. */
const begun = remembered(
  "tournament-form",
  /** @type {Form | null} */ (null),
  (value) => value === null || (isHouseRules(value) && typeof value.name === "string"),
  completeHouseRules,
);

/** @param {{least: number, most: number}} span @returns {[number, string][]} */
const counting = ({ least, most }) =>
  Array.from({ length: most - least + 1 }, (_, at) => [least + at, `${least + at}`]);

/** As a tournament with so many deals takes a set. @param {number} deals */
const fitting = (deals) => (/** @type {Rules} */ rules) => ({
  ...call("tournament.starting_rules", { rules }),
  deals,
});

/** The set's own name, if nothing but what every tournament does has changed it. @param {RuleSet} house */
function titleOf(house) {
  const fit = fitting(house.rules.deals);
  const saved = savedAs(house.rulesName);
  const sets = saved ? [saved.rules] : PRESETS.map((one) => presets[one]);
  const rules = sets.find((one) => !distance(fit(one), house.rules)) ?? house.rules;
  return rulesTitle({ ...house, rules });
}

/** @param {Form} form @returns {TournamentEdit} */
function asEdit({ name, day, rules, rulesName, rulesNote, planned, tableSize, dropWorst }) {
  if (!day) throw refusal("date_incomplete");
  return {
    kind: "set_up",
    name: name.trim() || t.usualName,
    day,
    rules,
    rulesName,
    rulesNote,
    planned,
    tableSize,
    dropWorst,
  };
}

/** @param {() => Form} form @param {(changes: Partial<Form>) => void} fill */
function openRules(form, fill) {
  const rules = rulesForm();
  open({
    name: "tournament-rules",
    drawn: rules.drawn,
    render() {
      const house = houseRulesOf(form());
      const fit = fitting(house.rules.deals);
      return frame({
        kind: "rules",
        title: common.houseRules,
        subtitle: titleOf(house),
        body: rules.render({
          house,
          seats: form().tableSize,
          change: fill,
          without: "ending",
          fit,
        }),
        dock: html`<button class="primary" @click=${() => rules.settle() && back()}>${common.done}</button>`,
      });
    },
  });
}

/** @param {() => Form} form @param {(changes: Partial<Form>) => void} fill */
function fields(form, fill) {
  const { name, day, rules, planned, tableSize, dropWorst } = form();
  const { series, tableSize: sizes } = call("tournament.bounds", {});
  const span = declaredRules.find(({ key }) => key === "deals")?.values;
  const deals = span && !Array.isArray(span) ? counting(span) : [];
  /** @param {Event & {target: HTMLInputElement}} event */
  const type = ({ target }) => fill({ name: target.value });
  return html`<div class="stack field">
      <label for="tournament-name">${t.name}</label>
      <input id="tournament-name" dir="auto" autocomplete="off" maxlength=${limits.nameLength}
        placeholder=${t.usualName} .value=${live(name)} @input=${type} />
      ${dateField(day, (day) => fill({ day }), nothing, "")}
    </div>
    ${labelledRow(
      { id: "planned", label: t.series },
      dropDown(t.series, counting(series), planned, (planned) => fill({ planned })),
    )}
    ${labelledRow(
      { id: "deals", label: t.deals },
      dropDown(t.deals, deals, rules.deals, (deals) => fill({ rules: { ...rules, deals } })),
    )}
    ${choiceRow({ id: "table-size", label: t.tableSize }, counting(sizes), tableSize, (tableSize) => fill({ tableSize }))}
    ${planned > 1 ? switchRow({ id: "drop-worst", label: t.dropWorst, about: t.aboutDrop(planned - 1, planned) }, dropWorst, (dropWorst) => fill({ dropWorst })) : nothing}
    <div class="stack">${linkCard(common.houseRules, titleOf(form()), () => openRules(form, fill))}</div>`;
}

/** @returns {Form} */
function blank() {
  const { series, tableSize } = call("tournament.bounds", {});
  const house = houseRulesOf(lastTable.value);
  const rules = fitting(house.rules.deals)(house.rules);
  return {
    ...house,
    rules,
    name: "",
    day: isoDay(),
    planned: series.usual,
    tableSize: tableSize.usual,
    dropWorst: false,
  };
}

/** @param {(id: string) => unknown} created Called once this screen has closed. */
export function openNewTournament(created) {
  // One that was left half filled in on another evening is not for that evening.
  if (begun.value?.day && begun.value.day < isoDay()) begun.set({ ...begun.value, day: isoDay() });
  const form = () => begun.value ?? blank();
  const id = newId();
  const create = oneAtATime(async () => {
    const file = call("tournament.create", { tournamentId: id, setUp: asEdit(form()) });
    await store.amend(id, null, (there) => there ?? newRecord(id, file));
    back();
    begun.set(null);
    await created(id);
  });
  engineReady.then(redraw);
  open({
    name: "new-tournament",
    render: () =>
      engine.phase === "ready"
        ? frame({
            kind: "tournament",
            title: t.newTitle,
            body: fields(form, (changes) => begun.set({ ...form(), ...changes })),
            dock: html`<button class="primary" @click=${create}>${t.create}</button>`,
          })
        : waiting(t.newTitle),
  });
}

/** @param {Form} stored @param {Form} typed */
const turnsTypedTotals = (stored, typed) =>
  stored.rules.scoring !== typed.rules.scoring &&
  current.view?.series.some(({ tables }) => tables.some(({ source }) => source === "totals"));

/** @param {Form} stored @param {() => unknown} saved Called once this screen has closed. */
export function openSettings(stored, saved, typed = stored) {
  const { id } = current;
  let isSaved = false;
  /** @param {Partial<Form>} changes */
  function fill(changes) {
    typed = { ...typed, ...changes };
    redraw();
  }
  const save = oneAtATime(() =>
    edit(asEdit(typed), {}, () => {
      isSaved = true;
      back();
      saved();
    }),
  );
  const resume = () => current.id === id && openSettings(stored, () => {}, typed);
  open({
    name: "tournament-settings",
    render: () =>
      frame({
        kind: "tournament",
        title: t.settings,
        body: html`${fields(() => typed, fill)}
          ${current.view?.series.some(({ hasBegun }) => hasBegun) ? html`<p class="stack quiet">${t.rescores}</p>` : nothing}`,
        notices: turnsTypedTotals(stored, typed)
          ? html`<div class="message problem"><p role="alert">${t.otherScoring}</p></div>`
          : nothing,
        dock: html`<button class="primary" @click=${save}>${common.save}</button>`,
      }),
    leave: () =>
      isSaved ||
      typed === stored ||
      say(t.notSaved, { action: { label: common.resume, run: resume } }),
  });
}
