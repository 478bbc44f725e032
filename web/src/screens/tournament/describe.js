// A tournament in a few words.

import { html, nothing } from "lit-html";
import { grammar, tournamentWords as t, tableWords } from "#words";
import { locale } from "../../locales/language.js";
import { figure } from "../../locales/phrases.js";
import { wholeName } from "../../ui/text/names.js";

/** @import { SeriesView, TableView, TournamentView } from "#bridge" */

/** Unless one is `chosen`, the first that lacks a result, or else the last. @param {TournamentView} view @param {number | null} [chosen] */
export const seriesInPlay = ({ series }, chosen) =>
  series[(chosen ?? 0) - 1] ?? series.find(({ missing }) => missing.length > 0) ?? series.at(-1);

/** @param {TournamentView} view @returns {[number, string][]} */
export const seriesOptions = ({ series }) =>
  series.map(({ number }) => [number, tableWords.series(number)]);

/** "after series 2 of 3". @param {TournamentView} view */
export function progress(view) {
  const series = seriesInPlay(view);
  if (!series) return t.someSeries(view.planned);
  if (view.over) return t.final;
  return (series.missing.length > 0 ? t.during : t.after)(series.number, view.planned);
}

/** @param {TournamentView} view */
export const overview = (view) => `${t.players(view.ranking.length)} · ${progress(view)}`;

/** "Missing: tables 2 and 4." @param {SeriesView} series */
export const missingText = ({ missing, tables }) =>
  missing.length === tables.length
    ? t.noResultYet
    : t.missing(grammar.listed(missing.map(String)), missing.length);

/** @param {TableView} table @param {TournamentView} view */
export function statusOf({ source, over, deals }, view) {
  if (over && source) return t.sources[source];
  return deals > 0 ? t.dealsOf(deals, view.deals) : t.noResult;
}

/** @template {{name: string}} T @param {T[]} people */
export function byName(people) {
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  return [...people].sort((one, other) => compare(one.name, other.name));
}

/** Everyone in a series with the number of their table, by name. @param {SeriesView} series */
export const seatedByName = ({ tables }) =>
  byName(tables.flatMap(({ seats, number }) => seats.map((seat) => ({ ...seat, table: number }))));

/** @param {TableView} table */
export const seatLines = ({ seats, over }) =>
  html`<span class="seat-lines">${seats.map(
    ({ name, total }) =>
      html`<span>${wholeName(name)} ${total === null ? (over ? html`<small>${t.didNotPlay}</small>` : nothing) : html`<b>${figure(total)}</b>`}</span> `,
  )}</span>`;

/** How a table's match departs from the tournament's. @param {TableView} table @param {TournamentView} view */
export const departures = (table, view) =>
  table.departures.map(
    (one) => html`<p class="panel marked">${t.departures[one](table.deals, view.deals)}</p>`,
  );

/** @param {TournamentView} view */
export const unevenWarning = ({ isUneven }) =>
  isUneven ? html`<p class="remark">${t.uneven}</p>` : nothing;
