// A stretch of the book as a spreadsheet shows it, with each column's role above it.

import { html, nothing } from "lit-html";
import { choiceWords, bookWords as t } from "#words";
import { dropDown } from "../../ui/controls/controls.js";

/** @import { Cells, CellsColumn, CellsRow } from "#bridge" */
/** @import { Reading } from "./reading.js" */
/** @typedef {{row: number | null, cell: string | null, pick: (row: number, cell: string | null) => void}} Picking */

/** @param {Reading} reading @param {Cells} cells @param {Picking} [picking] Makes rows and cells tappable. */
export function cellTable(reading, { roles, columns, rows }, picking) {
  /** @type {[string, string][]} */
  const options = roles.map((role) => [role, choiceWords.column[role]]);
  const isLeftOut = (/** @type {CellsColumn | undefined} */ one) => one?.key && one.role === "skip";

  /** @param {CellsColumn} column */
  function head(column) {
    const { letter, title, key, role } = column;
    const choose = (/** @type {string} */ to) => key && reading.choose({ [key]: to });
    return html`<th scope="col" class=${isLeftOut(column) ? "left-out" : ""}>
      <small>${letter}</small>
      ${
        key
          ? html`<div class="role" data-role=${choiceWords.column[role]}>
              ${dropDown(t.roleOf(title || letter), options, reading.choices[key] ?? role, choose)}
            </div>`
          : nothing
      }
    </th>`;
  }

  /** @param {CellsRow} line */
  function row({ row, name, role, doubted, cells }) {
    /** @param {string | null} cell @param {string} text @param {string} label */
    const content = (cell, text, label) =>
      picking
        ? html`<button aria-label=${label} aria-pressed=${picking.row === row && picking.cell === cell}
            @click=${() => picking.pick(row, cell)}><bdi>${text}</bdi></button>`
        : html`<bdi>${text}</bdi>`;
    const hasRoles = columns.some(({ key }) => key);
    return html`<tr class="${hasRoles ? `is-${role}` : ""} ${doubted ? "doubted" : ""}">
      <th scope="row">${content(null, name, t.row(name))}</th>
      ${cells.map(
        ([text, cell], at) =>
          html`<td class=${isLeftOut(columns[at]) ? "left-out" : ""}>${content(cell, text, `${cell}: ${text}`)}</td>`,
      )}
    </tr>`;
  }

  return html`<div class="book-cells" role="group" aria-label=${t.cells} tabindex="0"><table>
    <thead><tr><td></td>${columns.map(head)}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table></div>`;
}
