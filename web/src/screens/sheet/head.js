// The names and totals over the sheet's columns.

import { html, nothing } from "lit-html";
import { common, sheetWords as t, tallyWords, titles } from "#words";
import { figure } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { isKnockedOut, tieBreak } from "../../session/players.js";
import { hasGaps, overall } from "../../session/tally.js";
import { icon } from "../../ui/controls/icons.js";
import { READABLE, room, WIDEST_SHEET } from "../../ui/layout/room.js";
import { go } from "../../ui/layout/routes.js";
import { symbol } from "../../ui/text/bare-hand.js";
import { fittedName, inTwoLines, SMALLEST_NAME, widthOf } from "../../ui/text/names.js";

/** @import { PlayerView, View } from "#bridge" */
/** @import { Seat } from "../../data/match-file.js" */

/** @typedef {ReturnType<typeof columnsOf>} Columns */

// All in rem. Below the narrowest, the sheet becomes a list.
const NUMBERS = 2;
const NARROWEST = 2.95;
const ROOM_FOR_WORDS = 4.5;
const GAP = 0.5;
// Over a wider column, the first name would reach beyond the edge of the sheet.
const WIDEST_IN_TURNS = 2 * NUMBERS + GAP;

/** Names wrap. If that is not enough, they take turns on two lines, which gives each twice the width. @param {Seat[]} players */
export function columnsOf(players) {
  const { width, pane } = room();
  const sheet = Math.min(width - pane, players.length > 4 ? WIDEST_SHEET : READABLE);
  const column = (sheet - NUMBERS) / players.length;
  /** @param {(text: string) => number} emsOf */
  const overflows = (emsOf) =>
    players.some(({ name }) => emsOf(name) * SMALLEST_NAME > column - GAP);
  const isTight = overflows(widthOf);
  const inTurns =
    isTight && players.length > 3 && column <= WIDEST_IN_TURNS && overflows(inTwoLines);
  return {
    sheet,
    column,
    inTurns,
    wraps: isTight && !inTurns,
    fit: column >= NARROWEST,
  };
}

/** What was left in hand, as a bare figure where the words would not fit. @param {number} held @param {number} column */
export const heldNote = (held, column) =>
  column < ROOM_FOR_WORDS
    ? html`<span role="img" aria-label=${common.inHand(held)}>(${held})</span>`
    : common.inHand(held);

/** @param {PlayerView} player @param {View} view */
export function standingText(player, view) {
  const { rank } = player;
  if (rank === null) return player.leftAfter === null ? t.tooLate : t.left;
  if (isKnockedOut(player) && rank > 1) return t.knockedOut;
  if (!view.counts) return "";
  return rank > 1 ? t.rank(rank) : view.over ? t.wins : common.leads;
}

/** @param {PlayerView} player @param {View} view @param {number} column */
function standing(player, view, column) {
  const { total, toLimit } = player;
  const text = standingText(player, view);
  // While the match runs, the gold says who leads, and the totals say the rest.
  const isWorthSaying = view.over || player.rank === null || isKnockedOut(player);
  const held = tieBreak(player, view.players);
  const share = view.goal.limit && Math.max(0, Math.min(100, (100 * total) / view.goal.limit));
  return html`<b class="total ${text && player.rank === 1 ? "first" : ""}">${figure(total)}</b>
    ${toLimit === null ? nothing : html`<span class="meter" .style=${`--share:${share}%`}></span>`}
    <small class=${isWorthSaying ? "rank" : "unseen"}>${text}</small>
    ${held === null ? nothing : html`<small>${heldNote(held, column)}</small>`}`;
}

/** @param {string} player @param {number} column */
function overallTotal(player, column) {
  const sum = overall()?.totals[player];
  const text = sum === undefined ? (hasGaps() ? "?" : "…") : figure(sum);
  const isWorded = column >= 2 * ROOM_FOR_WORDS;
  const letters = text.length + (isWorded ? tallyWords.overall : tallyWords.inShort).length + 1;
  return html`<small class="overall" .style=${`--letters:${letters}`}>${isWorded ? tallyWords.overall : symbol(tallyWords.inShort, tallyWords.overall)} ${text}</small>`;
}

/** The whole row takes the tap, as a deal's does. @param {Seat[]} players @param {View | null} view @param {Columns} columns */
export function head(players, view, { column, inTurns, wraps }) {
  // The last name can spread to one side only, so it gets less width.
  const span = (/** @type {number} */ seat) =>
    inTurns ? (seat < players.length - 1 ? 2 : 1.55) : 1;
  return html`<thead class=${inTurns ? "in-turns" : wraps ? "wraps" : ""}><tr @click=${go.scoreboard}>
    <th scope="col"><span class="unseen">${common.dealHeading}</span>
      <button class="bare" aria-label=${titles.scoreboard}>${icon("enlarge")}</button></th>
    ${players.map(({ id, name, leftAfter }, seat) => {
      const player = view?.players[seat];
      return html`<th scope="col" class=${player && isKnockedOut(player) && player.rank !== 1 ? "quiet knocked-out" : leftAfter !== null ? "quiet" : ""}>
        <span class="name column">${fittedName(name, players, column * span(seat) - GAP, wraps ? inTwoLines : widthOf)}</span>
        ${view && player ? standing(player, view, column) : html`<b class="total">…</b>`}
        ${store.facts?.tally ? overallTotal(id, column) : nothing}
      </th>`;
    })}
  </tr></thead>`;
}
