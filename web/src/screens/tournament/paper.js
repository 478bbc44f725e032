// The seating plan, a slip for each table, and the ranking, for the browser's print dialogue.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { placeWords, printWords, tournamentWords as t, tableWords } from "#words";
import { call } from "../../engine/engine.js";
import { language } from "../../locales/language.js";
import { redrawing } from "../../session/redraw.js";
import { optionsOf, segments } from "../../ui/controls/controls.js";
import { open } from "../../ui/layout/navigation.js";
import { dayOf } from "../../ui/text/dates.js";
import { blankGrid, paginated } from "../print/blank-page.js";
import { heading, houseRules, paperFrame, paperPage } from "../print/parts.js";
import { linkTo, qrCode } from "../share/send-link.js";
import { current, given } from "./current.js";
import { missingNotes, progress, seatedByName, seriesInPlay, seriesOptions } from "./describe.js";
import { published, rankingNotes, rankingTables } from "./rankings.js";
import "./paper.css";

/** @import { SeriesView, TableView, TournamentView } from "#bridge" */

/** @typedef {keyof typeof t.papers} Paper */

// Up to this many deals, two slips share a page and still leave room to write.
const HALF_A_PAGE = 8;
// With more tables than this, the list by name has a page of its own.
const TABLES_BESIDE_NAMES = 8;

/** @param {TournamentView} view @param {SeriesView} series */
function plan(view, series) {
  const head = heading(view.name, `${tableWords.series(series.number)} · ${dayOf(view.day)}`);
  const tables = html`<div class="plan">${series.tables.map(
    ({ number, seats }) =>
      html`<div><h3>${tableWords.table(number)}</h3>${seats.map(({ name }) => html`<p><bdi>${name}</bdi></p>`)}</div>`,
  )}</div>`;
  const names = html`<h3>${tableWords.whoWhere(series.number)}</h3>
    <div class="plan-names">${seatedByName(series).map(({ name, table }) => html`<p><bdi>${name}</bdi> <b>${table}</b></p>`)}</div>`;
  const pages = series.tables.length > TABLES_BESIDE_NAMES ? [tables, names] : [[tables, names]];
  return pages.map((content) => html`<div class="paged-body">${head}${content}</div>`);
}

/** @param {TournamentView} view @param {TableView} table */
function slipsOf(view, { id, number, series, seats, length }) {
  const code = qrCode(linkTo(call("tournament.hand_out", { ...given(), table: id })));
  const house = {
    ...view.house,
    rules: call("tournament.table_rules", { file: given().file, players: seats.length }),
  };
  const parts = paginated(length);
  return parts.map(
    (numbers, at) => html`<div class="slip ${view.deals > HALF_A_PAGE ? "" : "half"}">
      <div class="slip-head">
        <div>
          <h2>${placeWords.inSeries(number, series)}</h2>
          <p><bdi>${view.name}</bdi> · ${dayOf(view.day)}${parts.length > 1 ? ` · ${printWords.page(at + 1, parts.length)}` : ""}</p>
          ${houseRules(house)}
          <p class="small-print">${tableWords.onSlip}</p>
        </div>
        ${code?.(tableWords.table(number))}
      </div>
      ${blankGrid(
        seats.map(({ name }) => name),
        numbers,
        house.rules,
        at + 1 < parts.length,
      )}
    </div>`,
  );
}

/** @param {TournamentView} view @param {SeriesView} series */
function slips(view, series) {
  const all = series.tables.flatMap((table) => slipsOf(view, table));
  const each = view.deals > HALF_A_PAGE ? 1 : 2;
  return Array.from({ length: Math.ceil(all.length / each) }, (_, page) =>
    all.slice(page * each, (page + 1) * each),
  );
}

/** @param {TournamentView} view */
const ranking = (view) => [
  html`<div class="paged-body">
    ${heading(view.name, `${progress(view)} · ${dayOf(view.day)}`)}
    ${missingNotes(view).map((note) => html`<p><b>${note}</b></p>`)}${rankingTables(published(view), true)}
    <p class="small-print">${rankingNotes(view).join(" ")}</p>
  </div>`,
];

/** @param {Paper} first @param {number} [number] Of the series. */
export function openPaper(first, number) {
  const chosen = redrawing({ paper: first, number });

  function render() {
    const { view } = current;
    const series = view && seriesInPlay(view, chosen.value.number);
    if (!view || !series) return nothing;
    const { paper } = chosen.value;
    const all = seriesOptions(view);
    const options = html`<div class="stack">
      ${segments({ id: "page", label: printWords.what }, optionsOf(t.papers), paper, (paper) => chosen.set({ paper, number: series.number }))}
      ${all.length > 1 && paper !== "ranking" ? segments({ id: "series", label: tableWords.whichSeries }, all, series.number, (number) => chosen.set({ paper, number })) : nothing}
    </div>`;
    const pages = () => ({ plan, slips, ranking })[paper](view, series).map(paperPage);
    // The slips' codes take too long to make at every drawing.
    return paperFrame(options, guard([view, series, paper, language], pages));
  }

  open({ name: "paper", render, stale: () => !current.view?.series.length });
}
