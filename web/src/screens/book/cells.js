// A book's cells, and the controls for how they are read: roles, settings, tabs and retyped cells.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { choiceWords, common, bookWords as t } from "#words";
import { redrawing } from "../../session/redraw.js";
import {
  dropDown,
  dropDownRow,
  linkRow,
  optionsFor,
  optionsOf,
  submitting,
  switchRow,
} from "../../ui/controls/controls.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { doubtBox, rereading, undoButton } from "./doubts.js";

/** @import { BookSection, BookSetting, Cells, CellsColumn, CellsRow } from "#bridge" */
/** @import { Reading } from "./reading.js" */

/** @typedef {{row: number | null, cell: string | null, pick: (row: number, cell: string | null) => void}} Picking */

const PAGE_ROWS = 24;
const PREVIEW_ROWS = 4;
const ALWAYS_SHOWN = ["rows", "split"];

/** @param {Reading} reading @param {Cells} cells @param {Picking} [picking] Makes rows and cells tappable. */
function cellTable(reading, { roles, columns, rows }, picking) {
  const options = optionsFor(roles, (role) => choiceWords.column[role]);
  const isLeftOut = (/** @type {CellsColumn | undefined} */ one) => one?.key && one.role === "skip";

  /** @param {CellsColumn} column */
  function head(column) {
    const { letter, title, key, role } = column;
    const choose = (/** @type {string} */ to) => key && reading.choose({ [key]: to });
    return html`<th scope="col" class=${isLeftOut(column) ? "left-out" : ""}>
      <small class="below">${letter}</small>
      ${
        key
          ? html`<div class="role centred" data-role=${choiceWords.column[role]}>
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

  return html`<div class="book-cells card" role="group" aria-label=${t.cells} tabindex="0"><table>
    <thead><tr><td></td>${columns.map(head)}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table></div>`;
}

/** @param {Reading} reading @param {CellsRow} row */
function rowEditor(reading, { name, key, role }) {
  const row = { id: "row-role", label: t.rowIs(name) };
  const choose = (/** @type {string} */ to) => reading.choose({ [key]: to });
  return dropDownRow(row, optionsOf(choiceWords.row), reading.choices[key] ?? role, choose);
}

/** @param {Reading} reading @param {CellsRow["cells"][number]} cell @param {() => void} done */
function cellEditor(reading, [text, name, key], done) {
  const submit = submitting((form) => {
    const typed = String(new FormData(form).get("text"));
    if (typed !== text) reading.choose({ [key]: typed });
    done();
  });
  return keyed(
    key + text,
    html`<form class="retype gap-8 strip" @submit=${submit}>
      <label class="strip gap-8">${t.cell(name)} <input name="text" value=${text} autocomplete="off" enterkeyhint="done" /></label>
      <button class="primary">${common.change}</button>
    </form>`,
  );
}

/** @param {Reading} reading @param {string} tab @param {number | null} [row] To look at. @param {string | null} [cell] */
export function openCells(reading, tab, row = null, cell = null) {
  let around = row;
  const picked = redrawing({ row, cell });
  /** What to scroll to once it is drawn. */
  let wanted = row === null ? "" : "[aria-pressed=true]";

  /** @param {number | null} row @param {string | null} cell */
  const pick = (row, cell) => picked.set({ row, cell });

  /** @param {string} to @param {number | null} row */
  function turn(to, row) {
    [tab, around, wanted] = [to, row, "thead"];
    pick(null, null);
  }

  function render() {
    const cells = reading.cells(tab, around, PAGE_ROWS, true);
    const tabs = reading.view.sections.flatMap((one) => one.tabs.map(([name]) => name));
    const line = cells?.rows.find(({ row }) => row === picked.value.row);
    const chosen = line?.cells.find(([, name]) => name === picked.value.cell);
    const doubts = reading.view.doubts.filter((one) => one.tab === tab && one.row === line?.row);
    /** @param {number | null | undefined} row @param {string} label */
    const pager = (row, label) =>
      html`<button ?disabled=${!row} @click=${() => turn(tab, row ?? null)}>${label}</button>`;

    const editor = chosen
      ? cellEditor(reading, chosen, () => pick(null, null))
      : line && rowEditor(reading, line);
    return frame({
      title: t.cells,
      subtitle: t.found(reading.matches.length, ""),
      kind: "panels book split",
      actions: undoButton(reading),
      body: html`${tabs.length > 1 ? dropDownRow({ id: "tab", label: t.tab }, optionsFor(tabs), tab, (to) => turn(to, null)) : nothing}
        <p class="quiet how-to">${t.aboutCells}</p>
        ${cells ? cellTable(reading, cells, { ...picked.value, pick }) : nothing}
        ${
          cells?.earlier || cells?.later
            ? html`<div class="stack"><div class="buttons">${pager(cells.earlier, t.earlier)}${pager(cells.later, t.later)}</div></div>`
            : nothing
        }`,
      notices: rereading(reading),
      dock: html`${doubts.slice(0, 1).map((doubt) => doubtBox(reading, doubt))}
        ${editor}
        ${chosen ? nothing : html`<button @click=${back}>${common.done}</button>`}`,
    });
  }

  /** @param {HTMLElement} element */
  function drawn(element) {
    const target = wanted && element.querySelector(wanted);
    if (!target) return;
    target.scrollIntoView({ block: "center", inline: picked.value.cell ? "center" : "start" });
    wanted = "";
  }

  open({ name: "book-cells", render, drawn });
}

/** @param {Reading} reading @param {BookSetting} one */
function settingRow(reading, { setting, key, value, values }) {
  const row = { id: encodeURIComponent(key), label: t.settings[setting] };
  const options = optionsFor(values, (one) => choiceWords[setting][one]);
  return dropDownRow(row, options, reading.choices[key] ?? value, (to) =>
    reading.choose({ [key]: to }),
  );
}

/** @param {Reading} reading @param {BookSection} section */
function sectionOf(reading, { tabs, settings }) {
  const [[tab]] = tabs;
  const hasTabs = tabs.length + reading.view.sections.length + reading.view.leftOut.length > 2;
  // A setting is folded away unless it was chosen or has an unusual value.
  const isShown = (/** @type {BookSetting} */ { setting, key, value, values }) =>
    ALWAYS_SHOWN.includes(setting) || key in reading.choices || value !== values[0];
  const folded = settings.filter((one) => !isShown(one));
  const cells = reading.cells(tab, null, PREVIEW_ROWS);
  return html`<section>
    ${tab && hasTabs ? html`<h2 class="tab-names">${t.tabsRead(tabs.map(([name]) => name))}</h2>` : nothing}
    ${settings.filter(isShown).map((one) => settingRow(reading, one))}
    ${cells ? cellTable(reading, cells) : nothing}
    ${linkRow(t.allCells, () => openCells(reading, tab))}
    ${
      folded.length
        ? html`<details><summary>${t.moreSettings}</summary>${folded.map((one) => settingRow(reading, one))}</details>`
        : nothing
    }
  </section>`;
}

/** @param {Reading} reading */
function tabSwitches(reading) {
  const { sections, leftOut } = reading.view;
  const tabs = [...sections.flatMap((one) => one.tabs), ...leftOut];
  if (tabs.length < 2) return nothing;
  // Sorting by name keeps a tab in its place when it is switched.
  tabs.sort(([one], [other]) => one.localeCompare(other, undefined, { numeric: true }));
  const rows = tabs.map(([name, key]) =>
    switchRow(
      { id: encodeURIComponent(key), label: name },
      !leftOut.some(([out]) => out === name),
      (on) => reading.choose({ [key]: on ? "read" : "skip" }),
    ),
  );
  return html`<details>
    <summary>${t.whichTabs(tabs.length - leftOut.length, tabs.length)}</summary>${rows}
  </details>`;
}

/** @param {Reading} reading */
export const readingControls = (reading) =>
  html`${reading.view.sections.map((one) => sectionOf(reading, one))}${tabSwitches(reading)}`;
