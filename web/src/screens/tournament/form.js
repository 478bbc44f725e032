// A tournament's name, day, length and house rules.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { common, placeWords, tournamentFormWords as t, titles } from "#words";
import { created as newRecord } from "../../data/changes.js";
import { newId } from "../../data/record.js";
import { declaredRules, distance, presets } from "../../engine/declared.js";
import { call, engine, engineReady } from "../../engine/engine.js";
import { refusal } from "../../engine/refusal.js";
import { currentGroup } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { houseRulesOf } from "../../session/house-rules.js";
import { lastTable } from "../../session/next-table.js";
import { redraw, redrawing } from "../../session/redraw.js";
import { remembered } from "../../session/remembered.js";
import { completeHouseRules, isHouseRules, savedAs } from "../../session/saved-rules.js";
import { askTotals } from "../../ui/controls/ask-totals.js";
import {
  choiceRow,
  dropDownRow,
  linkCard,
  numberOptions,
  switchRow,
  withText,
} from "../../ui/controls/controls.js";
import { dateField } from "../../ui/controls/date-field.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { ABSENT } from "../../ui/controls/totals-pad.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { offerResume } from "../../ui/notices/messages.js";
import { notice } from "../../ui/notices/notice.js";
import { waitingFrame } from "../../ui/notices/progress.js";
import { isoDay } from "../../ui/text/dates.js";
import { valueText } from "../../ui/text/rule-value.js";
import { openRulesAhead } from "../rules/rules.js";
import { PRESETS, rulesTitle } from "../rules/summary.js";
import { current, edit, given } from "./current.js";
import { typedTotals } from "./totals.js";

/** @import { RuleSet, Rules, TableView, TournamentEdit } from "#bridge" */

/** @typedef {RuleSet & {name: string, day: string | null, planned: number, tableSize: number, dropWorst: boolean}} SetUp */
/** @typedef {Record<string, Record<string, number | null>>} NewTotals By table and entrant. */

/** A new tournament as far as it was filled in, so that Back and a reload keep it. */
const begun = remembered(
  "tournament-form",
  /** @type {SetUp | null} */ (null),
  (value) => value === null || (isHouseRules(value) && typeof value.name === "string"),
  completeHouseRules,
);

/** Returns a function that adapts a set of rules to a tournament with so many deals. @param {number} deals */
const fitting = (deals) => (/** @type {Rules} */ rules) => ({
  ...call("tournament.starting_rules", { rules }),
  deals,
});

/** The rules' title. Adapting a set to the tournament does not count as changing it. @param {RuleSet} house */
function titleOf(house) {
  const fit = fitting(house.rules.deals);
  const saved = savedAs(house);
  const sets = saved ? [saved.rules] : PRESETS.map((one) => presets[one]);
  const rules = sets.find((one) => !distance(fit(one), house.rules)) ?? house.rules;
  return rulesTitle({ ...house, rules });
}

/** @param {SetUp} form @param {NewTotals} [totals] @returns {TournamentEdit} */
function asEdit({ name, day, planned, tableSize, dropWorst, ...house }, totals = {}) {
  if (!day) throw refusal("date_incomplete");
  return {
    kind: "set_up",
    name: name.trim() || t.usualName,
    day,
    ...houseRulesOf(house),
    totals,
    planned,
    tableSize,
    dropWorst,
  };
}

/** @param {() => SetUp} form @param {(changes: Partial<SetUp>) => void} fill */
const openHouseRules = (form, fill) =>
  openRulesAhead("tournament-rules", () => ({
    house: houseRulesOf(form()),
    subtitle: titleOf(form()),
    seats: form().tableSize,
    change: fill,
    without: "ending",
    fit: fitting(form().rules.deals),
  }));

/** @param {() => SetUp} form @param {(changes: Partial<SetUp>) => void} fill */
function fields(form, fill) {
  const { name, day, rules, planned, tableSize, dropWorst } = form();
  const { series, tableSize: sizes } = call("tournament.bounds", {});
  const span = declaredRules.find(({ key }) => key === "deals")?.values;
  const deals = span && !Array.isArray(span) ? numberOptions(span) : [];

  return html`<div class="stack field gap-4 column">
      <label for="tournament-name">${common.name}</label>
      <input id="tournament-name" dir="auto" autocomplete="off"
        placeholder=${t.usualName} .value=${live(name)} @input=${withText((name) => fill({ name }))} />
      ${dateField(day, (day) => fill({ day }), nothing, "")}
    </div>
    ${dropDownRow({ id: "planned", label: t.series }, numberOptions(series), planned, (planned) => fill({ planned }))}
    ${dropDownRow({ id: "deals", label: t.deals }, deals, rules.deals, (deals) => fill({ rules: { ...rules, deals } }))}
    ${choiceRow({ id: "table-size", label: t.tableSize }, numberOptions(sizes), tableSize, (tableSize) => fill({ tableSize }))}
    ${planned > 1 ? switchRow({ id: "drop-worst", label: t.dropWorst, about: t.aboutDrop(planned - 1, planned) }, dropWorst, (dropWorst) => fill({ dropWorst })) : nothing}
    <div class="stack">${linkCard(common.houseRules, titleOf(form()), () => openHouseRules(form, fill))}</div>`;
}

/** @returns {SetUp} */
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
  // A form that was begun on an earlier day gets today's date.
  if (begun.value?.day && begun.value.day < isoDay()) begun.set({ ...begun.value, day: isoDay() });
  const form = () => begun.value ?? blank();
  const id = newId();
  const create = oneAtATime(async () => {
    const file = call("tournament.create", { tournamentId: id, setUp: asEdit(form()) });
    await store.amend(
      id,
      null,
      (there) => there ?? newRecord(id, "tournament", file, Date.now(), currentGroup().id),
    );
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
            title: titles.newTournament,
            body: fields(form, (changes) => begun.set({ ...form(), ...changes })),
            dock: html`<button class="primary" @click=${create}>${t.create}</button>`,
          })
        : waitingFrame(titles.newTournament),
  });
}

/** The tables whose typed totals a change of scoring cannot convert. @param {SetUp} stored @param {SetUp} typed */
const toTypeAgain = (stored, typed) =>
  (stored.rules.scoring === typed.rules.scoring ? [] : (current.view?.series ?? []))
    .flatMap(({ tables }) => tables)
    .filter(({ source }) => source === "totals");

/** Fill in `totals`, table by table. Returns false if the user goes back. @param {TableView[]} tables @param {Rules} rules @param {NewTotals} totals */
async function typeAgain(tables, rules, totals) {
  for (const table of tables) {
    const { id, number, series, seats } = table;
    const typed = await askTotals({
      title: placeWords.inSeries(number, series),
      subtitle: valueText("scoring", rules.scoring),
      about: t.typeAgain,
      names: seats.map(({ name }) => name),
      totals: seats.map((seat) => `${totals[id]?.[seat.id] ?? seat.total ?? ABSENT}`),
    });
    if (!typed) return false;
    totals[id] = typedTotals(table, typed);
  }
  return true;
}

/** @param {SetUp} stored @param {() => unknown} saved Called once this screen has closed. */
export function openSetUp(stored, saved, first = stored) {
  const { id } = current;
  let isSaved = false;
  const typed = redrawing(first);
  const fill = (/** @type {Partial<SetUp>} */ changes) => typed.set({ ...typed.value, ...changes });
  /** @type {NewTotals} */
  const totals = {};
  const save = oneAtATime(async () => {
    const tables = toTypeAgain(stored, typed.value);
    // Trying it with the old totals brings any refusal before the typing.
    const old = Object.fromEntries(
      tables.map((table) => [
        table.id,
        Object.fromEntries(table.seats.map((seat) => [seat.id, seat.total])),
      ]),
    );
    if (tables.length) call("tournament.edit", { ...given(), change: asEdit(typed.value, old) });
    if (!(await typeAgain(tables, typed.value.rules, totals))) return;
    await edit(asEdit(typed.value, totals), {}, () => {
      isSaved = true;
      back();
      saved();
    });
  });
  const resume = () => current.id === id && openSetUp(stored, () => {}, typed.value);
  open({
    name: "tournament-settings",
    render: () =>
      frame({
        kind: "tournament",
        title: t.settings,
        body: html`${fields(() => typed.value, fill)}
          ${current.view?.series.some(({ hasBegun }) => hasBegun) ? html`<p class="stack quiet">${t.rescores}</p>` : nothing}`,
        notices: toTypeAgain(stored, typed.value).length
          ? notice("status", t.otherScoring)
          : nothing,
        dock: html`<button class="primary" @click=${save}>${common.save}</button>`,
      }),
    leave: () => isSaved || typed.value === stored || offerResume(t.notSaved, resume),
  });
}
