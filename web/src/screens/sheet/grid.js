// The table of deals, with the totals pinned above it.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { common, sheetWords as t } from "#words";
import { language } from "../../locales/language.js";
import { figure } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { preferences } from "../../session/preferences.js";
import { today } from "../../session/time.js";
import { loadedRoutes } from "../../ui/layout/routes.js";
import { bareCell, symbol } from "../../ui/text/bare-hand.js";
import { nearDay } from "../../ui/text/dates.js";
import { isStarred } from "../../ui/text/marks.js";
import { scoredCell } from "./cells.js";
import { head } from "./head.js";

/** @import { Day, DealData, PlayerView, SheetRow } from "#bridge" */
/** @import { Question } from "../../data/record.js" */
/** @import { Seat } from "../../data/match-file.js" */

/** @param {SheetRow} row @param {number} index @param {PlayerView[]} players @param {number} column @param {(index: number) => void} edit */
function scoredRow(row, index, players, column, edit) {
  const cells = players.map((player, seat) => {
    const shown = scoredCell(row, index, player, seat, column);
    const total =
      preferences().runningTotals && !row.cells[seat]?.struck
        ? player.runningTotals[index + 1]
        : null;
    return html`<td>${shown}
      ${shown === nothing || total === null ? nothing : html`<small class="running">${symbol("=", t.runningTotal)} ${figure(total)}</small>`}</td>`;
  });
  // The whole row takes the tap; the button is for keyboards and screen readers.
  return html`<tr class="deal ${isStarred(row) ? "marked" : ""}" @click=${() => edit(index)}>
    <th scope="row"><button class="bare" aria-label=${t.editDeal(index + 1)}>${index + 1}</button></th>
    ${cells}
  </tr>`;
}

/** @param {DealData} deal @param {number} index @param {Seat[]} players @param {(index: number) => void} edit */
const bareRow = (deal, index, players, edit) =>
  html`<tr class="deal absent" @click=${() => edit(index)}>
    <th scope="row"><button class="bare" aria-label=${t.unscored(index + 1)}>${index + 1}…</button></th>
    ${players.map(({ id }) => html`<td>${bareCell(deal, id)}</td>`)}
  </tr>`;

/** Where a day begins, or goes on at the top of the sheet, with its subtotals. @param {Day[]} days @param {number} index @param {boolean} isTop @param {Seat[]} players */
function dayRow(days, index, isTop, players) {
  const found = days.findLast(({ first }) => first === index || (isTop && first < index));
  if (!found) return nothing;
  const { day, totals } = found;
  return html`<tr class="day"><th scope="rowgroup" colspan=${players.length + 1}>${day === today() ? common.today : nearDay(day)}</th></tr>
    <tr class="day subtotals"><th scope="row">${symbol("=", t.thatDay)}</th>${players.map(({ id }) => html`<td>${id in totals ? figure(totals[id]) : ""}</td>`)}</tr>`;
}

/** The last of the deals that a question is about, or -1. @param {Question | null} question */
export const placeOf = (question) =>
  store.facts?.deals.findLastIndex(({ id = "" }) => question?.deals?.includes(id)) ?? -1;

/** @param {number} index @param {number} seats */
function questionRow(index, seats) {
  const isHere = (/** @type {Question | null} */ question) => placeOf(question) === index;
  if (!loadedRoutes || !store.record?.questions.some(isHere)) return nothing;
  return html`<tr class="asking"><td colspan=${seats + 1}>${loadedRoutes.sheetQuestions(isHere)}</td></tr>`;
}

/** @param {Seat[]} players @param {import("./head.js").Columns} columns @param {number} from The first deal to show. @param {(index: number) => void} edit */
export function grid(players, columns, from, edit) {
  const { view, waiting: bare } = store;
  const scored = view?.rows ?? [];
  // A row is drawn again only if something that it shows has changed.
  const running = preferences().runningTotals ? view?.players : undefined;
  const around = JSON.stringify([
    language,
    columns.column,
    players.map((one) => [one.id, one.joinedAfter, one.leftAfter, one.knockedOutAfter]),
  ]);
  const digits = Math.max(3, ...(view?.players ?? []).map(({ total }) => figure(total).length));
  return html`<table class="grid" aria-label=${t.sheet}
    .style=${`--seats:${players.length};--column:${columns.column}rem;--digits:${digits}`}>
    ${head(players, view && store.asks ? { ...view, over: false } : view, columns)}
    <tbody>
      ${
        !view?.totalsOnly && players.some(({ start }) => start)
          ? html`<tr><th scope="row"><small>${common.start}</small></th>${players.map(({ start }) => html`<td>${start ? figure(start) : ""}</td>`)}</tr>`
          : nothing
      }
      ${repeat(
        scored.slice(from),
        (_, at) => from + at,
        (row, at) => [
          dayRow(view?.days ?? [], from + at, at === 0, players),
          guard(
            [
              around,
              JSON.stringify(row),
              running?.map((one) => one.runningTotals[from + at + 1]).join(),
            ],
            () => scoredRow(row, from + at, view?.players ?? [], columns.column, edit),
          ),
          questionRow(from + at, players.length),
        ],
      )}
      ${bare.map((deal, at) => (scored.length + at < from ? nothing : bareRow(deal, scored.length + at, players, edit)))}
    </tbody>
  </table>`;
}
