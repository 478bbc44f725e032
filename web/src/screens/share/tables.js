// The tables of a preview.

import { html, nothing } from "lit-html";
import { common, ruleWords, shareWords as t } from "#words";
import { applies, declaredRules } from "../../engine/declared.js";
import { figure } from "../../locales/phrases.js";
import { icon } from "../../ui/controls/icons.js";
import { labelledCells } from "../../ui/layout/number-table.js";
import { READABLE, room } from "../../ui/layout/room.js";
import { shortName } from "../../ui/text/cut-name.js";
import { figureOn, howOut, isStarred, notedMarks } from "../../ui/text/marks.js";
import { valueText } from "../../ui/text/rule-value.js";

/** @import { Rules, SheetRow, View } from "#bridge" */

// The table scrolls sideways rather than cut a name of this length.
const SHORT = 12;
const LETTER_REM = 0.51;

/** About as many letters of small type as the screen shows side by side. */
const lettersAcross = () => Math.min(room().width, READABLE) / LETTER_REM;

/** One player's figure in a deal. @param {View} view @param {SheetRow} row @param {string | null} id */
function figureIn(view, row, id) {
  const cell = row.cells[view.players.findIndex((player) => player.id === id)];
  if (!cell)
    return html`<span aria-hidden="true">–</span><span class="unseen">${common.satOut}</span>`;
  const notes = notedMarks(cell).map((note) => html`<small class="noted below">${note}</small>`);
  if (row.out !== id) return html`${figureOn(cell)}${notes}`;
  return html`<span class="went-out">${figureOn(cell)}${icon(isStarred(cell) ? "star" : "check")}<span
    class="unseen">${howOut(cell, common.wentOut)}</span></span>${notes}`;
}

/** A table with a column for each name, which scrolls sideways if it must. @param {string} label @param {{name: string}[]} players @param {unknown} groups */
const playersTable = (label, players, groups) =>
  html`<div class="figures" role="group" aria-label=${label} tabindex="0"><table>
    <thead><tr><td></td>${players.map(({ name }) => html`<th scope="col"><bdi title=${name}>${shortName(name, players, Math.max(SHORT, lettersAcross() / (players.length + 1)))}</bdi></th>`)}</tr></thead>
    ${groups}
  </table></div>`;

/** @param {View} view */
export function dealsTable(view) {
  const { players, rows } = view;
  const starts = players.map(({ start }) => figure(start));
  const totals = players.map(({ total }) => figure(total));
  const deals = rows.map((row, index) =>
    labelledCells(
      `${index + 1}`,
      players.map(({ id }) => figureIn(view, row, id)),
    ),
  );
  return playersTable(
    t.theDeals,
    players,
    html`<tbody>${players.some(({ start }) => start) ? labelledCells(common.start, starts) : nothing}${deals}</tbody>
      <tfoot>${labelledCells(common.total, totals)}</tfoot>`,
  );
}

/** The rules that are in force. @param {Rules} rules @param {(key: keyof Rules) => string} [remark] Marks a rule if not empty. */
export function rulesList(rules, remark = () => "") {
  const applying = declaredRules.filter((rule) => applies(rule, rules));
  const marked = applying.filter(({ key }) => remark(key));
  return html`<div>${[...marked, ...applying.filter((one) => !marked.includes(one))].map(
    ({ key }) => html`<div class="row ${remark(key) ? "changed" : ""}">
      <div class="row-text">${ruleWords[key].name}${remark(key) ? html`<small>${remark(key)}</small>` : nothing}</div>
      <b>${valueText(key, rules[key])}</b>
    </div>`,
  )}</div>`;
}

/** @param {string} note */
export const rulesNote = (note) =>
  note ? html`<p class="rules-note marked" dir="auto">${note}</p>` : nothing;
