// The reading of a book as controls: what a row is, where a match starts, which tabs count.

import { html, nothing } from "lit-html";
import { choiceWords, bookWords as t } from "#words";
import { dropDownRow, linkRow, optionsFor, switchRow } from "../../ui/controls/controls.js";
import { cellTable, openCells } from "./cells.js";

/** @import { BookSection, BookSetting } from "#bridge" */
/** @import { Reading } from "./reading.js" */

const PREVIEW_ROWS = 4;
const ALWAYS_SHOWN = ["rows", "split"];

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
  // What was asked about, or is not the usual, stays in sight.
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
  // In an order that a switch does not change.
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
