// A tournament and its tables in words.

import { html, nothing } from "lit-html";
import { common, counts, grammar, tournamentWords as t, tableWords } from "#words";
import { locale } from "../../locales/language.js";
import { dotted, figure } from "../../locales/phrases.js";
import { wholeName } from "../../ui/text/names.js";
import { current } from "./current.js";

/** @import { SeatView, SeriesView, TableView, TournamentView } from "#bridge" */

/** Unless one is `chosen`, the first that lacks a result, or else the last. @param {TournamentView} view @param {number | null} [chosen] */
export const seriesInPlay = ({ series }, chosen) =>
  series[(chosen ?? 0) - 1] ?? series.find(({ missing }) => missing.length > 0) ?? series.at(-1);

/** @param {TournamentView} view @returns {[number, string][]} */
export const seriesOptions = ({ series }) =>
  series.map(({ number }) => [number, tableWords.series(number)]);

/** Each set of entrants or tandems for whom lots decide the final ranking. @param {TournamentView} view */
export function ties({ over, tieBreak, ranking, tandemRanking }) {
  const levels = [ranking, tandemRanking].flatMap((lines) =>
    [...new Set(lines.flatMap(({ level }) => level ?? []))].map((level) => {
      const tied = lines.filter((one) => one.level === level);
      return { level, tied, isOpen: tied.every(({ place }) => place === level) };
    }),
  );
  return over && tieBreak === "lots" ? levels.filter(({ tied }) => tied.length > 1) : [];
}

/** @param {TournamentView} view */
const openTies = (view) => ties(view).filter(({ isOpen }) => isOpen);

/** "after series 2 of 3". @param {TournamentView} view */
export function progress(view) {
  const series = seriesInPlay(view);
  if (!series) return t.someSeries(view.planned);
  if (view.over && openTies(view).length === 0) return t.final;
  return (series.missing.length > 0 ? t.during : t.after)(series.number, view.planned);
}

/** @param {TournamentView} view */
export const overview = (view) => `${counts.players(view.ranking.length)} · ${progress(view)}`;

/** "Missing: tables 2 and 4." @param {SeriesView} series */
export const missingText = ({ missing, tables }) =>
  missing.length === tables.length
    ? t.noResultYet
    : t.missing(grammar.listed(missing.map(String)), missing.length);

/** @param {TableView} table */
export function statusOf({ source, over, deals, length, handedOut }) {
  if (over && source) return t.sources[source];
  if (deals > 0) return t.dealsOf(deals, length);
  // Only where the dealer sits out do the tables differ in length.
  const ownLength = length !== current.view?.deals && t.deals(length);
  return dotted(handedOut ? t.handedOut : t.noResult, ownLength);
}

/** @template {{name: string}} T @param {T[]} people */
export function byName(people) {
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  return [...people].sort((one, other) => compare(one.name, other.name));
}

/** Everyone in a series with the number of their table, by name. @param {SeriesView} series */
export const seatedByName = ({ tables }) =>
  byName(tables.flatMap(({ seats, number }) => seats.map((seat) => ({ ...seat, table: number }))));

/** @param {SeatView} seat @param {boolean} isOver */
function seatResult({ total, left }, isOver) {
  if (total !== null) return html`<b>${figure(total)}</b>`;
  return left || isOver
    ? html`<small>${left ? t.leftAfter(left) : common.didNotPlay}</small>`
    : nothing;
}

/** @param {TableView} table */
export const seatLines = ({ seats, over }) =>
  html`<span class="seat-lines gap-4 column">${seats.map(
    (seat) => html`<span class="spread">${wholeName(seat.name)} ${seatResult(seat, over)}</span> `,
  )}</span>`;

/** How a table's match departs from the tournament's. @param {TableView} table */
export const departures = (table) =>
  table.departures.map(
    (one) => html`<p class="panel marked">${t.departures[one](table.deals, table.length)}</p>`,
  );

/** @param {SeriesView} series */
export const isComingIn = ({ missing, tables }) =>
  missing.length > 0 && missing.length < tables.length;

/** @param {TournamentView} view */
export const missingNotes = (view) => [
  ...view.series.filter(isComingIn).map((one) => t.provisional(one.number, missingText(one))),
  ...(openTies(view).length > 0 ? [t.lotsOpen] : []),
];
