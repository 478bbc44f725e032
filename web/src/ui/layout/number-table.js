import { html } from "lit-html";
import "./number-table.css";

/** A table's row, led by its name. @param {unknown} label @param {unknown[]} cells */
export const labelledCells = (label, cells) =>
  html`<tr><th scope="row">${label}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;

/**
 * Figures under column heads, each row led by its name. Where it cannot fit, it scrolls sideways.
 * @param {string} label
 * @param {unknown[]} heads
 * @param {unknown[][]} rows
 */
export const numberTable = (label, heads, rows) =>
  html`<div class="numbers" role="group" aria-label=${label} tabindex="0">
    <table aria-label=${label}>
      <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
      <tbody>${rows.map(([name, ...cells]) => labelledCells(name, cells))}</tbody>
    </table>
  </div>`;
