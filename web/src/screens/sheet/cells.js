// What the sheet shows for one player in one deal.

import { html, nothing } from "lit-html";
import { markWords, sheetWords as t } from "#words";
import { wasIn } from "../../session/players.js";
import { outSign, small, symbol } from "../../ui/text/bare-hand.js";
import { figureOn, isStarred, notedMarks, STARRED, workingOf } from "../../ui/text/marks.js";
import { heldNote } from "./head.js";

/** @import { PlayerView, SheetRow } from "#bridge" */

/** @param {SheetRow} row @param {number} index @param {PlayerView} player @param {number} seat @param {number} column In rem. */
export function scoredCell(row, index, player, seat, column) {
  const [cell, out] = [row.cells[seat], player.id === row.out];
  if (!cell) return wasIn(player, index) ? symbol("–", t.satOut) : nothing;
  const notes = [
    workingOf(cell, t.satOut),
    cell.held !== undefined && heldNote(cell.held, column),
    isStarred(cell) && html`<span aria-hidden="true">${markWords[STARRED].note}</span>`,
    ...notedMarks(cell),
  ];
  return html`<span class=${out && !cell.struck ? "out" : ""}>${figureOn(cell)}${out ? html` ${outSign(cell)}` : nothing}</span>
    ${small(notes)}`;
}
