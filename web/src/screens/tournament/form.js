// A tournament's name, day, length and house rules.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { common, tournamentFormWords as t, titles } from "#words";
import { created as newRecord } from "../../data/changes.js";
import { newId } from "../../data/record.js";
import { declaredRules, distance, presets } from "../../engine/declared.js";
import { call, engine, engineReady } from "../../engine/engine.js";
import { refusal, unlessRefused } from "../../engine/refusal.js";
import { dotted } from "../../locales/phrases.js";
import { currentGroup } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { houseRulesOf } from "../../session/house-rules.js";
import { lastTable } from "../../session/next-table.js";
import { redraw } from "../../session/redraw.js";
import { remembered } from "../../session/remembered.js";
import { completeHouseRules, isHouseRules, savedAs } from "../../session/saved-rules.js";
import {
  choiceRow,
  dropDownRow,
  linkCard,
  numberOptions,
  optionsOf,
  switchRow,
  withText,
} from "../../ui/controls/controls.js";
import { dateField } from "../../ui/controls/date-field.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { waitingFrame } from "../../ui/notices/progress.js";
import { isoDay } from "../../ui/text/dates.js";
import { openRulesAhead } from "../rules/rules.js";
import { PRESETS, rulesTitle } from "../rules/summary.js";
import { direction } from "./totals.js";

/** @import { RuleSet, Rules, TournamentEdit, TournamentView } from "#bridge" */

/** @typedef {RuleSet & {name: string, day: string | null, planned: number, tableSize: number, dropWorst: boolean, tieBreak?: TournamentView["tieBreak"], lantern?: boolean}} SetUp */
/** @typedef {Record<string, Record<string, number | null> | null>} NewTotals By table and entrant. Null removes a table's. */

/** @param {any} value */
export const isSetUp = (value) => isHouseRules(value) && typeof value.name === "string";

/** @param {TournamentView} view @returns {SetUp} */
export const setUpOf = ({
  house,
  name,
  day,
  planned,
  tableSize,
  dropWorst,
  tieBreak,
  lantern,
}) => ({
  ...house,
  ...{ name, day, planned, tableSize, dropWorst, tieBreak, lantern },
});

/** A new tournament as far as it was filled in, so that Back and a reload keep it. */
const begun = remembered(
  "tournament-form",
  /** @type {SetUp | null} */ (null),
  (value) => value === null || isSetUp(value),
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
export function asEdit(
  { name, day, planned, tableSize, dropWorst, tieBreak = "none", lantern = false, ...house },
  totals = {},
) {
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
    tieBreak,
    lantern,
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
export function fields(form, fill) {
  const {
    name,
    day,
    rules,
    planned,
    tableSize,
    dropWorst,
    tieBreak = "none",
    lantern = false,
  } = form();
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
    ${dropDownRow({ id: "deals", label: t.deals, about: rules.dealer_sits_out ? t.aboutSittingOut : "" }, deals, rules.deals, (deals) => fill({ rules: { ...rules, deals } }))}
    ${choiceRow({ id: "table-size", label: t.tableSize }, numberOptions(sizes), tableSize, (tableSize) => fill({ tableSize }))}
    <div class="stack">${linkCard(common.houseRules, dotted(titleOf(form()), direction(rules)), () => openHouseRules(form, fill))}</div>
    ${planned > 1 ? switchRow({ id: "drop-worst", label: t.dropWorst, about: t.aboutDrop(planned - 1, planned) }, dropWorst, (dropWorst) => fill({ dropWorst })) : nothing}
    ${dropDownRow({ id: "tie-break", label: t.tieBreak }, optionsOf(t.tieBreaks), tieBreak, (tieBreak) => fill({ tieBreak }))}
    ${switchRow({ id: "lantern", label: t.lantern }, lantern, (lantern) => fill({ lantern }))}`;
}

/** @param {string} [last] The file of the tournament to start from. @returns {SetUp} */
function blank(last) {
  const view =
    last &&
    unlessRefused(
      () => call("tournament.view", { file: last, local: [] }),
      () => null,
    );
  if (view) return { ...setUpOf(view), name: "", day: isoDay() };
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

/** @param {string} id @param {string} file */
export const storeNew = (id, file) =>
  store.amend(
    id,
    null,
    (there) => there ?? newRecord(id, "tournament", file, Date.now(), currentGroup().id),
  );

/** @param {(id: string) => unknown} created Called once this screen has closed. @param {string} [last] The file of the tournament to start from. */
export function openNewTournament(created, last) {
  // A form that was begun on an earlier day gets today's date.
  if (begun.value?.day && begun.value.day < isoDay()) begun.set({ ...begun.value, day: isoDay() });
  /** @type {SetUp | undefined} */
  let first;
  function form() {
    first ??= blank(last);
    return begun.value ?? first;
  }
  const id = newId();
  const create = oneAtATime(async () => {
    await storeNew(id, call("tournament.create", { tournamentId: id, setUp: asEdit(form()) }));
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
