// A hand as it was entered, and the signs that a scored one shares with it.

import { html, nothing } from "lit-html";
import { common, sheetWords as t } from "#words";
import { cards, dealMarks, handMarks } from "../../engine/declared.js";
import { figure, signed } from "../../locales/phrases.js";
import { own } from "../../session/draft.js";
import { howOut, isStarred, notedMarks } from "./marks.js";

/** @import { DealData, MarkKey } from "#bridge" */

/** @param {string} mark @param {string} meaning */
export const symbol = (mark, meaning) =>
  html`<span role="img" aria-label=${meaning}>${mark}</span>`;

/** @param {{marks?: MarkKey[]}} cell */
export const outSign = (cell) => symbol(isStarred(cell) ? "★" : "✓", howOut(cell, t.wentOut));

/** @param {unknown[]} notes */
export const small = (notes) =>
  notes.map((note) => (note ? html`<small>${note}</small>` : nothing));

/** @param {DealData} deal @param {string} id */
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
