// A tournament in words, and its ranking as a table, for the screens, paper and pictures.

import { html, nothing } from "lit-html";
import { common, counts, grammar, tournamentWords as t, tableWords } from "#words";
import { locale } from "../../locales/language.js";
import { dotted, figure } from "../../locales/phrases.js";
import { wholeName } from "../../ui/text/names.js";

/** @import { RankingLine, SeriesView, TableView, TournamentView } from "#bridge" */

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
export const overview = (view) => `${counts.players(view.ranking.length)} · ${progress(view)}`;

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
  html`<span class="seat-lines gap-4 column">${seats.map(
    ({ name, total }) =>
      html`<span class="spread">${wholeName(name)} ${total === null ? (over ? html`<small>${common.didNotPlay}</small>` : nothing) : html`<b>${figure(total)}</b>`}</span> `,
  )}</span>`;

/** How a table's match departs from the tournament's. @param {TableView} table @param {TournamentView} view */
export const departures = (table, view) =>
  table.departures.map(
    (one) => html`<p class="panel marked">${t.departures[one](table.deals, view.deals)}</p>`,
  );

/** @param {TournamentView} view */
export const unevenWarning = ({ isUneven }) =>
  isUneven ? html`<p class="remark gap-8 marked outlined">${t.uneven}</p>` : nothing;

/** @param {TournamentView} view */
export const hasResults = ({ ranking }) => ranking.some(({ place }) => place);

/** The series that have begun and are not complete. @param {TournamentView} view */
export const missingNotes = ({ series }) =>
  series
    .filter(({ missing, tables }) => missing.length > 0 && missing.length < tables.length)
    .map((one) => t.provisional(one.number, missingText(one)));

/** The notes that explain how this ranking came about. @param {TournamentView} view */
export function rankingNotes({ ranking, highestWins, dropWorst, planned }) {
  const lengths = new Set(ranking.map(({ counted }) => counted).filter(Boolean));
  return [
    highestWins ? t.highestWins : t.lowestWins,
    dropWorst && t.bestCount(planned - 1, planned),
    lengths.size > 1 && t.moreSeriesFirst,
    ranking.some(({ held }) => held !== null) && t.heldParts,
  ].flatMap((note) => note || []);
}

/** What stands beside a name. @param {RankingLine} line */
export const remarkOn = ({ lantern, held }) =>
  dotted(lantern && t.lantern, held !== null && common.inHand(held));

/** @param {RankingLine} line */
function row(line) {
  const { place, name, scores, dropped, total, lantern } = line;
  /** @param {number | null} score @param {number} at */
  function cell(score, at) {
    if (score === null)
      return html`<span aria-hidden="true">–</span><span class="unseen">${t.noResult}</span>`;
    return at === dropped
      ? html`<s class="quiet">${figure(score)}</s><span class="unseen"> ${t.dropped}</span>`
      : figure(score);
  }
  return html`<tr class="${place === 1 ? "first" : ""} ${lantern ? "lantern" : ""}">
    <td>${place ?? nothing}</td>
    <th scope="row">${wholeName(name)}${remarkOn(line) ? html` <small>${remarkOn(line)}</small>` : nothing}</th>
    ${scores.map((score, at) => html`<td>${cell(score, at)}</td>`)}
    <td><b>${place ? figure(total) : nothing}</b></td>
  </tr>`;
}

/** @param {TournamentView} view */
export const rankingTable = ({ ranking, series }, isOnPaper = false) =>
  html`<table class="ranking" aria-label=${t.tabs.ranking}>
    <thead><tr>
      <th scope="col"><span class="unseen">${common.place}</span></th>
      <th scope="col">${common.name}</th>
      ${series.map(({ number }) => html`<th scope="col"><span class=${isOnPaper ? "" : "unseen"}>${t.series} </span>${number}</th>`)}
      <th scope="col">${common.total}</th>
    </tr></thead>
    <tbody>${ranking.map(row)}</tbody>
  </table>`;
