// The table of deals, with the totals pinned above it.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { common, markWords, sheetWords as t } from "#words";
import { cards, dealMarks, handMarks } from "../../engine/declared.js";
import { language } from "../../locales/language.js";
import { figure, signed } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { own } from "../../session/draft.js";
import { wasIn } from "../../session/players.js";
import { preferences } from "../../session/preferences.js";
import { howOut, isStarred, notedMarks, STARRED, workingOf } from "../../ui/text/marks.js";
import { head, heldNote } from "./head.js";

/** @import { DealData, MarkKey, PlayerView, SheetCell, SheetRow } from "#bridge" */
/** @import { Seat } from "../../storage/match-file.js" */

/** @param {string} mark @param {string} meaning */
const symbol = (mark, meaning) => html`<span role="img" aria-label=${meaning}>${mark}</span>`;

/** @param {{marks?: MarkKey[]}} cell */
const outSign = (cell) => symbol(isStarred(cell) ? "★" : "✓", howOut(cell, t.wentOut));

/** @param {SheetCell} cell @param {boolean} out @param {number} column */
function figureWithNotes(cell, out, column) {
  const notes = [
    workingOf(cell, t.satOut),
    cell.held !== undefined && heldNote(cell.held, column),
    isStarred(cell) && html`<span aria-hidden="true">${markWords[STARRED].note}</span>`,
    ...notedMarks(cell),
  ];
  return html`<span class=${out ? "out" : ""}>${figure(cell.value)}${out ? html` ${outSign(cell)}` : nothing}</span>
    ${notes.map((note) => (note ? html`<small>${note}</small>` : nothing))}`;
}

/** @param {SheetRow} row @param {number} index @param {PlayerView[]} players @param {number} column @param {(index: number) => void} edit */
function scoredRow(row, index, players, column, edit) {
  const cells = players.map((player, seat) => {
    const { id, runningTotals } = player;
    const cell = row.cells[seat];
    if (!cell && !wasIn(player, index)) return html`<td></td>`;
    return html`<td>${cell ? figureWithNotes(cell, id === row.out, column) : symbol("–", t.satOut)}
      ${preferences().runningTotals ? html`<small class="running">${symbol("Σ", t.runningTotal)} ${figure(runningTotals[index + 1] ?? 0)}</small>` : nothing}</td>`;
  });
  // The whole row takes the tap; the button is for keyboards and screen readers.
  return html`<tr class="deal ${isStarred(row) ? "marked" : ""}" @click=${() => edit(index)}>
    <th scope="row"><button class="bare" aria-label=${t.editDeal(index + 1)}>${index + 1}</button></th>
    ${cells}
  </tr>`;
}

/** A deal as it was entered, for as long as Python has not scored it. @param {DealData} deal @param {number} index @param {Seat[]} players */
function bareRow(deal, index, players) {
  const cells = players.map(({ id }) => {
    const [hand, adjust] = [own(deal.hands, id), own(deal.adjust, id)];
    const held = hand?.cards?.map((card) =>
      card === cards.joker ? common.joker : (common.courts[card] ?? card),
    );
    const marks = [
      ...dealMarks.filter(({ key }) => id === deal.out && deal[key]),
      ...handMarks.filter(({ key }) => hand?.[key]),
    ].map(({ key }) => key);
    const notes = [
      held?.join(" "),
      hand?.jokers && `+ ${hand.jokers} ${common.joker}`,
      ...notedMarks({ marks, average: hand?.average ?? false }),
      adjust && signed(adjust),
    ];
    return html`<td>${id === deal.out ? outSign({ marks }) : (hand?.points ?? nothing)}
      ${notes.map((note) => (note ? html`<small>${note}</small>` : nothing))}</td>`;
  });
  return html`<tr class="absent"><th scope="row">${index + 1} ${symbol("…", t.unscored)}</th>${cells}</tr>`;
}

/** @param {Seat[]} players @param {import("./head.js").Columns} columns @param {number} from The first deal to show. @param {(index: number) => void} edit */
export function grid(players, columns, from, edit) {
  const { view, record } = store;
  const scored = view?.rows ?? [];
  const bare = [...(view ? [] : (store.facts?.deals ?? [])), ...(record?.queue ?? [])];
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
    ${head(players, view, columns)}
    <tbody>
      ${
        !view?.totalsOnly && players.some(({ start }) => start)
          ? html`<tr><th scope="row"><small>${common.start}</small></th>${players.map(({ start }) => html`<td>${start ? figure(start) : ""}</td>`)}</tr>`
          : nothing
      }
      ${repeat(
        scored.slice(from),
        (_, at) => from + at,
        (row, at) =>
          guard(
            [
              around,
              JSON.stringify(row),
              running?.map((one) => one.runningTotals[from + at + 1]).join(),
            ],
            () => scoredRow(row, from + at, view?.players ?? [], columns.column, edit),
          ),
      )}
      ${bare.map((deal, at) => (scored.length + at < from ? nothing : bareRow(deal, scored.length + at, players)))}
    </tbody>
  </table>`;
}
