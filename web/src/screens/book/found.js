// The list of a book's matches, each with how it differs from the archive and what is to be done.

import { html, nothing } from "lit-html";
import { choiceWords, common, counts, bookWords as t } from "#words";
import { figure } from "../../locales/phrases.js";
import { dropDown, optionsFor } from "../../ui/controls/controls.js";
import { icon } from "../../ui/controls/icons.js";
import { dateOf, dateText } from "../../ui/text/dates.js";
import { wholeName } from "../../ui/text/names.js";
import { openCells } from "./cells.js";

/** @import { Difference } from "#bridge" */
/** @import { Action, Found } from "./comparing.js" */
/** @import { Reading } from "./reading.js" */

/** @typedef {{of: (match: Found) => Action, set: (match: Found, action: Action) => void}} Actions */

const ORDER = ["changed", "new", "deleted", "same"];

/** @param {string | null} day */
const dayText = (day) => dateText(dateOf(day || null), { dateStyle: "medium" });

/** @param {Difference} difference */
function differenceText({ about, was, now, whose, deal }) {
  /** @param {string} value */
  const shown = (value) =>
    ({
      day: () => dayText(value),
      wins: () => choiceWords.wins[value],
      figure: () => figure(Number(value)),
      player: () => value || "–",
      deals: () => value,
      note: () => "",
    })[about]();
  const subject = about === "figure" ? t.figureOf(whose, deal) : t.differences[about];
  return html`<li><bdi>${subject}</bdi>${about === "note" ? nothing : html`: <s><bdi>${shown(was)}</bdi></s> → <b><bdi>${shown(now)}</bdi></b>`}</li>`;
}

/** Matches that are parted anew are decided together, at the first of them. @param {Found} match @param {Actions} actions */
function change(match, actions) {
  const { differences, more, group, index, replaces, caution, adds } = match;
  const values = group === null ? ["update", "keep", "add"] : ["update", "keep"];
  const options = optionsFor(values, (one) => t.actions[/** @type {Action} */ (one)]);
  const set = (/** @type {string} */ to) => actions.set(match, /** @type {Action} */ (to));
  const isFirst = (group ?? index) === index;
  const warning =
    caution === "corrected" && adds ? t.cautions.asks : caution && t.cautions[caution];
  return html`<div class="change">
    <ul>
      ${group === null ? nothing : html`<li>${t.partedAnew(replaces.length)}</li>`}
      ${differences.map(differenceText)}
      ${more ? html`<li>${t.moreDifferences(more)}</li>` : nothing}
    </ul>
    ${isFirst && warning ? html`<p>${warning}</p>` : nothing}
    ${isFirst ? dropDown(t.whatToDo(dayText(match.created)), options, actions.of(match), set) : nothing}
  </div>`;
}

/** @param {Reading} reading @param {Found} match @param {Actions} actions */
function line(reading, match, actions) {
  const { verdict, caution, created, deals, totals, tab, place } = match;
  const remark = verdict !== "new" && t.verdicts[verdict === "same" && caution ? "kept" : verdict];
  return html`<li class="is-${verdict}">
    <button class="row found" @click=${() => openCells(reading, tab, place, null)}>
      <span class="row-text">
        <span><b>${dayText(created)}</b> · ${deals ? counts.deals(deals) : common.totalsOnly}</span>
        <span class="totals-line wrap">${totals.map(([name, total]) => html`<span>${wholeName(name)} <b>${figure(total)}</b></span> `)}</span>
        ${remark ? html`<small>${remark}</small>` : nothing}
      </span>
      ${icon("forward")}
    </button>
    ${verdict === "changed" && reading.questions.length === 0 ? change(match, actions) : nothing}
  </li>`;
}

/** Matches that differ from the archive come first. @param {Reading} reading @param {number} shown @param {Actions} actions */
export function matchList(reading, shown, actions) {
  const lines = ORDER.flatMap((verdict) => reading.matches.filter((one) => one.verdict === verdict))
    .slice(0, shown)
    .map((one) => line(reading, one, actions));
  return html`<ul class="tally" aria-labelledby="found">${lines}</ul>`;
}
