// What the sheet shows for one player in one deal.

import { html, nothing } from "lit-html";
import { common, markWords, sheetWords as t } from "#words";
import { cards, dealMarks, handMarks } from "../../engine/declared.js";
import { figure, signed } from "../../locales/phrases.js";
import { own } from "../../session/draft.js";
import { wasIn } from "../../session/players.js";
import {
  figureOn,
  howOut,
  isStarred,
  notedMarks,
  STARRED,
  workingOf,
} from "../../ui/text/marks.js";
import { heldNote } from "./head.js";

/** @import { DealData, MarkKey, PlayerView, SheetRow } from "#bridge" */

/** @param {string} mark @param {string} meaning */
export const symbol = (mark, meaning) =>
  html`<span role="img" aria-label=${meaning}>${mark}</span>`;

/** @param {{marks?: MarkKey[]}} cell */
const outSign = (cell) => symbol(isStarred(cell) ? "★" : "✓", howOut(cell, t.wentOut));

/** @param {unknown[]} notes */
const small = (notes) => notes.map((note) => (note ? html`<small>${note}</small>` : nothing));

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

/** A hand as it was entered, for as long as Python has not scored it. @param {DealData} deal @param {string} id */
export function bareCell(deal, id) {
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
  const points = hand?.points === undefined ? nothing : figure(hand.points);
  return html`${id === deal.out ? outSign({ marks }) : points} ${small(notes)}`;
}
