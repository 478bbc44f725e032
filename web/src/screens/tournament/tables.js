// The tables of a series, by table or by name, and which of them still lack a result.

import { html, nothing } from "lit-html";
import { common, tableWords as t, titles, tournamentWords } from "#words";
import { redrawing } from "../../session/redraw.js";
import { eitherOr, segments } from "../../ui/controls/controls.js";
import { icon } from "../../ui/controls/icons.js";
import { numberTable } from "../../ui/layout/number-table.js";
import { go } from "../../ui/layout/routes.js";
import { wholeName } from "../../ui/text/names.js";
import { printButton } from "../share/sending.js";
import { current } from "./current.js";
import {
  missingText,
  seatedByName,
  seatLines,
  seriesInPlay,
  seriesOptions,
  statusOf,
} from "./describe.js";
import { openPaper } from "./paper.js";
import { openProjector } from "./projector.js";
import {
  isBetweenSeries,
  nextSeriesButtons,
  openSwap,
  seatButton,
  seatingRemark,
} from "./seating.js";
import { openTable } from "./table.js";

/** @import { SeriesView, TableView, TournamentView } from "#bridge" */
/** @import { Show } from "./seating.js" */

const isByName = redrawing(false);

/** @param {TableView} table */
const card = (table) =>
  html`<li><button class="card table-card gap-6 column ${table.over ? "done" : ""}" @click=${() => openTable(table.id)}>
    <span class="table-head spread">
      <b>${t.table(table.number)}</b>
      <small>${table.over ? icon("check") : nothing} ${statusOf(table)}${table.departures.length ? ` · ${t.departs}` : ""}</small>
    </span>
    ${seatLines(table)}
  </button></li>`;

/** @param {SeriesView} series */
const nameList = (series) =>
  numberTable(
    t.byName,
    [common.name, t.tableHead],
    seatedByName(series).map(({ name, table }) => [wholeName(name), html`<b>${table}</b>`]),
  );

/** @param {TournamentView} view @param {SeriesView} series @param {Show} show */
function tools(view, series, show) {
  const { number, hasBegun, tables } = series;
  const isOpen = number === view.series.length && !hasBegun;
  return html`<div class="buttons tools-row gap-6">
    <button @click=${() => openProjector(number)}>${tournamentWords.large}</button>
    ${printButton(() => openPaper("plan", number))}
    ${tables.some((one) => !one.isFixed) ? html`<button @click=${() => openSwap(number)}>${t.swap}</button>` : nothing}
    ${isOpen ? seatButton(number, "draw", t.drawAgain, show) : nothing}
  </div>`;
}

/** @param {TournamentView} view @param {SeriesView} series @param {Show} show */
function rareWays(view, { number, hasBegun, seating }, show) {
  if (number < view.series.length) return nothing;
  const isEarly = number < view.planned && !isBetweenSeries(view);
  return html`${!hasBegun && number > 1 && seating === "draw" ? seatButton(number, "ranking", t.byRankingInstead, show, "plain") : nothing}
    ${isEarly ? seatButton(number + 1, "draw", t.drawEarly(number + 1), show, "plain") : nothing}`;
}

/** @param {TournamentView} view @param {Show} show */
function dock(view, show) {
  if (isBetweenSeries(view))
    return html`<div class="buttons">${nextSeriesButtons(view, show)}</div>`;
  if (view.over)
    return html`<button class="primary" @click=${() => show("ranking")}>${t.toRanking}</button>`;
  return html`<button @click=${() => go.scan(current.id)}>${icon("camera")} ${titles.scanResult}</button>`;
}

/** @param {TournamentView} view @param {number | null} chosen @param {Show} show */
export function tablesTab(view, chosen, show) {
  const series = seriesInPlay(view, chosen);
  if (!series) return { body: html`<p class="empty">${t.noneYet}</p>`, dock: dock(view, show) };
  const all = seriesOptions(view);
  return {
    body: html`<div class="stack">
        ${all.length > 1 ? segments({ id: "series", label: t.whichSeries }, all, series.number, (number) => show("tables", number)) : nothing}
        ${segments({ id: "order", label: t.order }, eitherOr(t.byTable, t.byName), isByName.value, isByName.set)}
        ${tools(view, series, show)}
        <p role="status"><b>${series.missing.length ? missingText(series) : t.allIn}</b>
          ${series.hasBegun || isByName.value ? nothing : html`<span class="quiet">${t.tapTable}</span>`}</p>
        ${series === view.series.at(-1) ? seatingRemark(view, show) : nothing}
        ${isByName.value ? nameList(series) : html`<ul class="table-cards gap-8" aria-label=${t.series(series.number)}>${series.tables.map(card)}</ul>`}
        ${rareWays(view, series, show)}
      </div>`,
    dock: dock(view, show),
  };
}
