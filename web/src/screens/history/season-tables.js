// The season's figures: a table for each group, and one with them all for wide windows and paper.

import { html, nothing } from "lit-html";
import { wholeName } from "../../ui/names.js";
import { keptWhole } from "../../ui/text-width.js";
import { GROUPS, shown } from "./season-columns.js";
import { afterTap, sorted } from "./season-order.js";
import { seasonWords as t } from "./season-words.js";
import "../../ui/number-table.css";
import "./season-tables.css";

/** @import { PlacedStats } from "#bridge" */
/** @import { Group } from "./season-columns.js" */
/** @import { Head, Order } from "./season-order.js" */

const ALL_GROUPS = /** @type {Group[]} */ (Object.keys(GROUPS));

/** Styles show either the three or the one. @param {PlacedStats[]} rows @param {Order} order @param {(order: Order) => void} reorder */
export function seasonTables(rows, order, reorder) {
  const inOrder = sorted(rows, order);
  const longestWord = keptWhole(rows.map(({ name }) => name).join(" "));
  const direction = order.rising ? "ascending" : "descending";

  /** @param {Head} by */
  const head = (by) =>
    html`<th scope="col" data-column=${by} aria-sort=${by === order.by ? direction : nothing}>
      <button @click=${() => reorder(afterTap(order, by))}>${t.short[by]}</button>
    </th>`;

  /** @param {string} label @param {Group[]} groups */
  function table(label, groups) {
    const columns = groups.flatMap((group) => GROUPS[group]);
    return html`<div class="numbers season-table" .style=${longestWord}>
      <table aria-label=${label}>
        <thead>
          ${groups.length > 1 ? groupHeads(groups) : nothing}
          <tr>${head("place")}${head("name")}${columns.map(head)}</tr>
        </thead>
        <tbody>
          ${inOrder.map(
            (row) => html`<tr class=${row.place === 1 ? "first-place" : nothing}>
              <th scope="row" data-column="place">${row.place}</th>
              <th scope="row" data-column="name">${wholeName(row.name)}</th>
              ${columns.map((one) => html`<td data-column=${one}>${shown(row, one)}</td>`)}
            </tr>`,
          )}
        </tbody>
      </table>
    </div>`;
  }

  return html`${ALL_GROUPS.map(
    (group) => html`<div class="season-group season-${group}">
      <h2 class="heading">${t.groups[group]}</h2>
      ${table(t.groups[group], [group])}
    </div>`,
  )}
    <div class="season-whole">${table(t.allFigures, ALL_GROUPS)}</div>`;
}

/** @param {Group[]} groups */
const groupHeads = (groups) =>
  html`<tr class="group-heads">
    <td colspan="2"></td>
    ${groups.map((one) => html`<th scope="col" colspan=${GROUPS[one].length}>${t.groups[one]}</th>`)}
  </tr>`;
