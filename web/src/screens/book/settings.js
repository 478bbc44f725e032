// The controls for how a book is read: its first cells, its settings and its tabs.

import { html, nothing } from "lit-html";
import { choiceWords, bookWords as t } from "#words";
import { dropDownRow, linkRow, optionsFor, switchRow } from "../../ui/controls/controls.js";
import { grid, openCells } from "./cells.js";
import { leftOutList } from "./doubts.js";

/** @import { BookSection, BookSetting } from "#bridge" */
/** @import { Reading } from "./reading.js" */

const PREVIEW_ROWS = 5;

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
  // What was answered stays in view, so that it can be changed.
  const chosen = settings.filter(({ key }) => key in reading.choices);
  const folded = settings.filter((one) => !chosen.includes(one));
  const cells = reading.cells(tab, null, PREVIEW_ROWS);
  return html`<section>
    ${tab && hasTabs ? html`<h2 class="tab-names">${t.tabsRead(tabs.map(([name]) => name))}</h2>` : nothing}
    ${cells ? grid(cells, (place) => openCells(reading, tab, place)) : nothing}
    ${linkRow(t.allCells, () => openCells(reading, tab))}
    ${chosen.map((one) => settingRow(reading, one))}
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
  html`${leftOutList(reading.view.notes)}${reading.view.sections.map((one) => sectionOf(reading, one))}${tabSwitches(reading)}`;
