// The tables of a preview.

import { html, nothing } from "lit-html";
import { figure } from "../../i18n/language.js";
import { ruleWords } from "../../i18n/rule-words.js";
import { settings } from "../../state/declared.js";
import { icon } from "../../ui/icons.js";
import { shortName } from "../../ui/names.js";
import { ruleValue } from "./describe.js";
import { shareWords as t } from "./share-words.js";

/** @import { Rules } from "../../state/declared.js" */
/** @import { Row, View } from "../../state/view.js" */

/** One player's figure in a deal. @param {View} view @param {Row} row @param {string | null} id */
export function figureIn(view, row, id) {
  const cell = row.cells[view.players.findIndex((player) => player.id === id)];
  if (!cell) return html`<span aria-hidden="true">–</span><span class="unseen">${t.satOut}</span>`;
  if (row.out !== id) return figure(cell.value);
  return html`<span class="went-out">${figure(cell.value)}${icon(row.handRomme ? "star" : "check")}<span
    class="unseen">${row.handRomme ? "Hand-Rommé" : t.wentOut}</span></span>`;
}

/** A table with a column for each name, which scrolls sideways if it must. @param {string} label @param {{name: string}[]} players @param {unknown} groups */
export const playersTable = (label, players, groups) =>
  html`<div class="figures" role="group" aria-label=${label} tabindex="0"><table>
    <thead><tr><td></td>${players.map(({ name }) => html`<th scope="col"><bdi title=${name}>${shortName(name, players)}</bdi></th>`)}</tr></thead>
    ${groups}
  </table></div>`;

/** @param {string} label @param {unknown[]} cells */
export const labelledCells = (label, cells) =>
  html`<tr><th scope="row">${label}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;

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
    html`<tbody>${players.some(({ start }) => start) ? labelledCells(t.start, starts) : nothing}${deals}</tbody>
      <tfoot>${labelledCells(t.total, totals)}</tfoot>`,
  );
}

/** The rules that are in force. @param {Rules} rules @param {(key: keyof Rules) => string} [remark] Marks a rule if not empty. */
export function rulesList(rules, remark = () => "") {
  const inForce = settings.filter(({ needs }) =>
    Object.entries(needs).every(([key, value]) => Reflect.get(rules, key) === value),
  );
  const marked = inForce.filter(({ key }) => remark(key));
  return html`<div>${[...marked, ...inForce.filter((one) => !marked.includes(one))].map(
    ({ key }) => html`<div class="row ${remark(key) ? "changed" : ""}">
      <div class="row-text">${ruleWords[key].name}${remark(key) ? html`<small>${remark(key)}</small>` : nothing}</div>
      <b>${ruleValue(rules, key)}</b>
    </div>`,
  )}</div>`;
}
