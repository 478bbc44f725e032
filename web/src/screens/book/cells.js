// All the cells of a book, a page at a time. A row can be given another role, and a cell retyped.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { choiceWords, bookWords as t } from "#words";
import { redraw } from "../../session/redraw.js";
import { dropDown, labelledRow } from "../../ui/controls/controls.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { cellTable } from "./cell-table.js";
import { doubtBox } from "./doubts.js";
import { rereading, undoButton } from "./status.js";

/** @import { CellsRow } from "#bridge" */
/** @import { Reading } from "./reading.js" */

const PAGE_ROWS = 24;

/** @param {Reading} reading @param {CellsRow} row */
function rowEditor(reading, { name, key, role }) {
  const label = t.rowIs(name);
  const choose = (/** @type {string} */ to) => reading.choose({ [key]: to });
  const options = Object.entries(choiceWords.row);
  return labelledRow(
    { id: "row-role", label },
    dropDown(label, options, reading.choices[key] ?? role, choose),
  );
}

/** @param {Reading} reading @param {CellsRow["cells"][number]} cell @param {() => void} done */
function cellEditor(reading, [text, name, key], done) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    const typed = String(new FormData(event.target).get("text"));
    if (typed !== text) reading.choose({ [key]: typed });
    done();
  }
  return keyed(
    key + text,
    html`<form class="retype" @submit=${submit}>
      <label>${t.cell(name)} <input name="text" value=${text} autocomplete="off" enterkeyhint="done" /></label>
      <button class="primary">${t.change}</button>
    </form>`,
  );
}

/** @param {Reading} reading @param {string} tab @param {number | null} [row] To look at. @param {string | null} [cell] */
export function openCells(reading, tab, row = null, cell = null) {
  let around = row;
  let picked = { row, cell };
  /** What to scroll to once it is drawn. */
  let wanted = row === null ? "" : "[aria-pressed=true]";

  /** @param {number | null} row @param {string | null} cell */
  function pick(row, cell) {
    picked = { row, cell };
    redraw();
  }

  /** @param {string} to @param {number | null} row */
  function turn(to, row) {
    [tab, around, wanted] = [to, row, "thead"];
    pick(null, null);
  }

  function render() {
    const cells = reading.cells(tab, around, PAGE_ROWS, true);
    const tabs = reading.view.sections.flatMap((one) => one.tabs.map(([name]) => name));
    const line = cells?.rows.find(({ row }) => row === picked.row);
    const chosen = line?.cells.find(([, name]) => name === picked.cell);
    const doubts = reading.view.doubts.filter((one) => one.tab === tab && one.row === line?.row);
    /** @param {number | null | undefined} row @param {string} label */
    const pager = (row, label) =>
      html`<button ?disabled=${!row} @click=${() => turn(tab, row ?? null)}>${label}</button>`;
    /** @type {[string, string][]} */
    const options = tabs.map((name) => [name, name]);
    const tabChoice = dropDown(t.tab, options, tab, (to) => turn(to, null));
    const editor = chosen
      ? cellEditor(reading, chosen, () => pick(null, null))
      : line && rowEditor(reading, line);
    return frame({
      title: t.cells,
      subtitle: t.found(reading.matches.length, ""),
      kind: "panels book split",
      actions: undoButton(reading),
      body: html`${tabs.length > 1 ? labelledRow({ id: "tab", label: t.tab }, tabChoice) : nothing}
        <p class="quiet how-to">${t.aboutCells}</p>
        ${cells ? cellTable(reading, cells, { ...picked, pick }) : nothing}
        ${
          cells?.earlier || cells?.later
            ? html`<div class="stack"><div class="buttons">${pager(cells.earlier, t.earlier)}${pager(cells.later, t.later)}</div></div>`
            : nothing
        }`,
      notices: rereading(reading),
      dock: html`${doubts.slice(0, 1).map((doubt) => doubtBox(reading, doubt))}
        ${editor}
        ${chosen ? nothing : html`<button @click=${back}>${t.done}</button>`}`,
    });
  }

  /** @param {HTMLElement} element */
  function drawn(element) {
    const target = wanted && element.querySelector(wanted);
    if (!target) return;
    target.scrollIntoView({ block: "center", inline: picked.cell ? "center" : "start" });
    wanted = "";
  }

  open({ name: "book-cells", render, drawn });
}
