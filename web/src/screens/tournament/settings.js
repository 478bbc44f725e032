// Changing the settings of a tournament that may have results.

import { html, nothing } from "lit-html";
import { common, placeWords, tournamentFormWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { joined } from "../../locales/phrases.js";
import { redrawing } from "../../session/redraw.js";
import { askTotals } from "../../ui/controls/ask-totals.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { ABSENT } from "../../ui/controls/totals-pad.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { offerResume } from "../../ui/notices/messages.js";
import { notice } from "../../ui/notices/notice.js";
import { allTables, current, edit, given } from "./current.js";
import { asEdit, fields } from "./form.js";
import { areMeant, direction, typedTotals } from "./totals.js";

/** @import { Rules, TableView } from "#bridge" */
/** @import { NewTotals, SetUp } from "./form.js" */

const typedTables = () =>
  allTables().filter(
    ({ source, seats }) => source === "totals" && seats.some(({ total }) => total !== null),
  );

/** @param {TableView} table */
const totalsOf = ({ seats }) => Object.fromEntries(seats.map(({ id, total }) => [id, total]));

/** Fill in `totals`, table by table. Returns false if the user goes back. @param {string} file The tournament as it will be. @param {Rules} rules @param {NewTotals} totals */
async function typeAgain(file, rules, totals) {
  for (const table of typedTables()) {
    const { id, number, series, seats } = table;
    for (let isMeant = false; !isMeant; ) {
      const typed = await askTotals({
        title: placeWords.inSeries(number, series),
        subtitle: direction(rules),
        about: t.typeAgain,
        names: seats.map(({ name }) => name),
        totals: seats.map((seat) => `${(totals[id] ?? totalsOf(table))[seat.id] ?? ABSENT}`),
      });
      if (!typed) return false;
      totals[id] = typedTotals(table, typed);
      isMeant = await areMeant(table, totals[id], file);
    }
  }
  return true;
}

/** @param {SetUp} stored @param {() => unknown} saved Called once this screen has closed. */
export function openSettings(stored, saved, first = stored) {
  const { id } = current;
  let isSaved = false;
  const typed = redrawing(first);
  const fill = (/** @type {Partial<SetUp>} */ changes) => typed.set({ ...typed.value, ...changes });
  const differs = (/** @type {keyof Rules} */ key) => stored.rules[key] !== typed.value.rules[key];
  const isOtherLength = () => differs("deals") || differs("dealer_sits_out");
  /** @type {NewTotals} */
  const retyped = {};

  const save = oneAtATime(async (/** @type {boolean} */ keepsTotals) => {
    const old = Object.fromEntries(
      typedTables().map((one) => [one.id, keepsTotals ? totalsOf(one) : null]),
    );
    // Trying it with the old totals brings any refusal before the typing.
    const file = call("tournament.edit", { ...given(), change: asEdit(typed.value, old) });
    if (differs("scoring") && !(await typeAgain(file, typed.value.rules, retyped))) return;
    await edit(asEdit(typed.value, differs("scoring") ? retyped : old), {}, () => {
      isSaved = true;
      back();
      saved();
    });
  });

  function render() {
    const [count, { deals }] = [typedTables().length, typed.value.rules];
    const asksLength = count > 0 && isOtherLength() && !differs("scoring");
    const text = joined(
      count > 0 && differs("scoring") && t.otherScoring,
      isOtherLength() && allTables().some((one) => one.deals > 0) && t.otherLength(deals),
      (isOtherLength() || differs("scoring")) &&
        allTables().some((one) => one.handedOut) &&
        t.newCodes,
      asksLength && t.typedForLength(count, deals),
    );
    return frame({
      kind: "tournament",
      title: t.settings,
      body: html`${fields(() => typed.value, fill)}
        ${allTables().some((one) => one.deals > 0) ? html`<p class="stack quiet">${t.rescores}</p>` : nothing}`,
      notices: text ? notice("status", text) : nothing,
      dock: asksLength
        ? html`<div class="buttons">
            <button @click=${() => save(false)}>${t.removeTotals}</button>
            <button @click=${() => save(true)}>${t.keepTotals}</button>
          </div>`
        : html`<button class="primary" @click=${() => save(true)}>${common.save}</button>`,
    });
  }

  const resume = () => current.id === id && openSettings(stored, () => {}, typed.value);
  open({
    name: "tournament-settings",
    render,
    leave: () => isSaved || typed.value === stored || offerResume(t.notSaved, resume),
  });
}
