// Each person's place on each of a club's evenings, beside their place in the season.

import { html, nothing } from "lit-html";
import { common, seasonWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { personKey } from "../../session/same-name.js";
import { called, csvFile, csvSeparator } from "../../ui/device/files.js";
import { saveFiles } from "../../ui/device/save-files.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { dateOf, dateText, dayOf } from "../../ui/text/dates.js";
import { wholeName } from "../../ui/text/names.js";
import { printButton } from "../share/sending.js";
import {
  measureName,
  printedHeading,
  rankingNote,
  scopeOf,
  tournamentsIn,
  valueText,
} from "./report.js";
import { fileNameOf } from "./sharing.js";

/** @import { Sums } from "./report.js" */
/** @typedef {{id: string, day: string, places: Map<string, number | null | undefined>}} Evening */

// A quarter's evenings fit across a page.
const ON_A_PAGE = 14;

/** The earliest first. @param {Sums} sums @returns {Evening[]} */
const eveningsOf = (sums) =>
  tournamentsIn(sums)
    .reverse()
    .map(({ id, day, people }) => ({
      id,
      day: day ?? "",
      places: new Map(people.map(({ name, rank }) => [personKey(name), rank])),
    }));

/** @param {Sums} sums @param {Evening[]} evenings */
function grid({ season: { rows, measure } }, evenings, isOnPaper = false) {
  /** @param {Evening} evening */
  function head({ id, day }) {
    const date = dateText(dateOf(day), { day: "numeric", month: "numeric" });
    return html`<th scope="col">${isOnPaper ? date : html`<button class="bare" aria-label=${dayOf(day)} @click=${() => go.tournament(id)}>${date}</button>`}</th>`;
  }
  /** @param {(typeof rows)[number]} row */
  function line({ rank, name, value, days }) {
    const own = evenings.map(({ places }) => places.get(personKey(name)));
    return html`<tr>
      <th scope="row">${rank ? `${rank}.\u00a0` : nothing}${wholeName(name)}</th>
      ${isOnPaper ? html`<td><b>${valueText(value, measure.by)}</b></td><td>${days}</td>` : nothing}
      ${own.map((place) => html`<td class=${place === 1 ? "first" : nothing}>${place ?? "–"}</td>`)}
    </tr>`;
  }
  return html`<div class="numbers ${isOnPaper ? "" : "evenings"}" role="group" aria-label=${t.byEvening} tabindex="0">
    <table aria-label=${t.byEvening}>
      <thead><tr>
        ${[common.name, ...(isOnPaper ? [t.heads[measure.by], t.present] : [])].map((text) => html`<th scope="col">${text}</th>`)}
        ${evenings.map(head)}
      </tr></thead>
      <tbody>${rows.map(line)}</tbody>
    </table>
  </div>`;
}

/** @param {Sums} sums */
export function exportChampionship(sums) {
  const [{ season }, evenings] = [sums, eveningsOf(sums)];
  const rows = [
    [
      common.place,
      common.name,
      t.attendance,
      t.series,
      measureName(season.measure, season),
      ...evenings.map(({ day }) => dayOf(day)),
    ],
    ...season.rows.map(({ rank, name, days, matches, value }) => [
      ...[rank, name, days, matches, Math.round(100 * value) / 100],
      ...evenings.map(({ places }) => places.get(personKey(name)) ?? null),
    ]),
  ];
  const text = call("formats.spreadsheet", { rows, separator: csvSeparator() });
  saveFiles([called(csvFile(text), fileNameOf(sums, "csv", t.eveningsFileName))]);
}

/** @param {Sums} sums */
export function openEvenings(sums) {
  const evenings = eveningsOf(sums);
  const each = Math.ceil(evenings.length / Math.ceil(evenings.length / ON_A_PAGE));
  const pages = evenings.flatMap((_, at) => (at % each ? [] : [evenings.slice(at, at + each)]));
  const titles = () => ({ title: t.byEvening, subtitle: scopeOf(sums) });
  const note = () => html`<p class="season-note quiet">${rankingNote(sums.season)}</p>`;
  open({
    name: "evenings",
    render: () =>
      frame({
        kind: "history season",
        ...titles(),
        body: html`${grid(sums, evenings.toReversed())}
          ${pages.map((some) => html`<div class="evenings-on-paper">${printedHeading(titles())}${grid(sums, some, true)}${note()}</div>`)}`,
        dock: html`<div class="buttons">
          ${printButton(() => print())}
          <button @click=${() => exportChampionship(sums)}>${t.export}</button>
        </div>`,
      }),
  });
}
