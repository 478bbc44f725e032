// The user's own grid, coloured by the role of each cell. A tap changes a role or the text.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { choiceWords, common, bookWords as t } from "#words";
import { redrawing } from "../../session/redraw.js";
import { dropDownRow, optionsFor, submitting, withText } from "../../ui/controls/controls.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { doubtBox, rereading, undoButton } from "./doubts.js";

/** @import { Cells, PickedCell, ShownRow } from "#bridge" */
/** @import { Reading } from "./reading.js" */

/** @typedef {number[] | null} Place A row and a column. */

const PAGE_ROWS = 24;
const ROLES = /** @type {const} */ (["figure", "name", "date", "total", "label", "note", "skip"]);

/** @param {Place} one @param {Place} other */
const isSame = (one, other) => one !== null && String(one) === String(other);

/** @param {Cells} cells @param {(place: number[]) => void} pick @param {Place} [picked] */
export function grid({ columns, rows }, pick, picked = null) {
  /** @param {ShownRow} line */
  function row({ row, begins, cells }) {
    // A title runs on over the empty cells beside it, as it does in a spreadsheet.
    const isTitle = cells.findLastIndex(({ text }) => text) === 0 && cells[0].role !== "figure";
    const shown = cells.slice(0, isTitle ? 1 : undefined).map(({ text, role, doubted }, at) => {
      const [column, letter] = columns[at];
      const label = t.cellIs(`${letter}${row}`, text, role ? t.roles[role] : "");
      return html`<td colspan=${isTitle ? cells.length : 1}><button class="is-${role} ${doubted ? "doubted" : ""}" aria-label=${label}
        aria-pressed=${isSame(picked, [row, column])} @click=${() => pick([row, column])}><bdi>${text}</bdi></button></td>`;
    });
    return html`<tr class=${begins ? "begins" : ""}><th scope="row">${row}</th>${shown}</tr>`;
  }

  const used = ROLES.filter((one) =>
    rows.some(({ cells }) => cells.some(({ role }) => role === one)),
  );
  return html`<div class="book-cells card" role="group" aria-label=${t.cells}><table>
      <thead><tr><td></td>${columns.map(([, letter]) => html`<th scope="col">${letter}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table></div>
    <p class="book-roles wrap" aria-hidden="true">${used.map((one) => html`<span class="is-${one}">${t.roles[one]}</span>`)}</p>`;
}

/** @param {Reading} reading @param {PickedCell} cell @param {(retyped: Record<string, string> | null) => void} onType @param {() => void} done */
function editor(reading, { called, key, text, roles }, onType, done) {
  const type = withText((typed) => onType(typed === text ? null : { [key]: typed }));
  const choices = roles.map(({ topic, called, key, value, values }) =>
    dropDownRow(
      { id: `${topic}-role`, label: t.lineIs(called) },
      optionsFor(values, (one) => choiceWords[topic][one]),
      reading.choices[key] ?? value,
      (to) => reading.choose({ [key]: to }),
    ),
  );
  return html`${choices}${keyed(
    key + text,
    html`<form class="retype gap-8 strip" @submit=${submitting(done)}>
      <label class="strip gap-8">${t.cell(called)} <input value=${text} autocomplete="off" enterkeyhint="done" @input=${type} /></label>
      <button class="primary">${common.done}</button>
    </form>`,
  )}`;
}

/** @param {Reading} reading @param {string} tab @param {Place} [around] What to look at. @param {Place} [first] The cell to pick. */
export function openCells(reading, tab, around = null, first = around) {
  const picked = redrawing(first);
  /** What to scroll to once it is drawn. */
  let wanted = around ? "[aria-pressed=true], .begins" : "";
  /** The last that were drawn, which stay while the book is read again. @type {Cells | undefined} */
  let cells;

  /** What was typed into the picked cell. @type {Record<string, string> | null} */
  let retyped = null;

  /** Moving on keeps what was typed, as it does in a spreadsheet. @param {Place} place */
  function moveTo(place) {
    if (retyped) reading.choose(retyped);
    retyped = null;
    picked.set(place);
  }

  /** @param {number[]} place */
  function pick(place) {
    wanted = "[aria-pressed=true]";
    moveTo(place);
  }

  /** @param {string} to @param {number | null} row */
  function turn(to, row) {
    [tab, around, wanted] = [to, row ? [row, 0] : null, "thead"];
    moveTo(null);
  }

  function render() {
    const { sections, leftOut, doubts } = reading.view;
    cells = reading.cells(tab, around, PAGE_ROWS, picked.value) ?? cells;
    const tabs = [...sections.flatMap((one) => one.tabs), ...leftOut].map(([name]) => name);
    const doubt = doubts.find((one) => one.tab === tab && isSame(one.place, picked.value));
    /** @param {number | null} row @param {string} label */
    const pager = (row, label) =>
      html`<button ?disabled=${!row} @click=${() => turn(tab, row)}>${label}</button>`;

    return frame({
      title: t.cells,
      subtitle: t.found(reading.matches.length, ""),
      kind: "panels book split",
      actions: undoButton(reading),
      body: html`${tabs.length > 1 ? dropDownRow({ id: "tab", label: t.tab }, optionsFor(tabs), tab, (to) => turn(to, null)) : nothing}
        ${doubt ? html`<div class="stack">${doubtBox(reading, doubt)}</div>` : html`<p class="quiet how-to">${t.aboutCells}</p>`}
        ${cells ? grid(cells, pick, picked.value) : nothing}
        ${
          cells?.earlier || cells?.later
            ? html`<div class="stack"><div class="buttons">${pager(cells.earlier, t.earlier)}${pager(cells.later, t.later)}</div></div>`
            : nothing
        }`,
      notices: rereading(reading),
      dock:
        cells?.picked && picked.value
          ? editor(
              reading,
              cells.picked,
              (typed) => (retyped = typed),
              () => moveTo(null),
            )
          : html`<button @click=${back}>${common.done}</button>`,
    });
  }

  /** @param {HTMLElement} element */
  function drawn(element) {
    const [first, second = first] = wanted.split(", ");
    const target = wanted && (element.querySelector(first) ?? element.querySelector(second));
    if (!target) return;
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
    // With large text the dock stands below the cells.
    if (picked.value) element.querySelector(".retype")?.scrollIntoView({ block: "nearest" });
    wanted = "";
  }

  open({ name: "book-cells", render, drawn });
}
