// The sheet where its columns do not fit: a line for each player, with one deal beside the totals.

import { html, nothing } from "lit-html";
import { common, sheetWords as t } from "#words";
import { figure } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { isKnockedOut } from "../../session/players.js";
import { icon } from "../../ui/controls/icons.js";
import { go } from "../../ui/layout/routes.js";
import { bareCell } from "../../ui/text/bare-hand.js";
import { nearDay } from "../../ui/text/dates.js";
import { fittedName } from "../../ui/text/names.js";
import { scoredCell } from "./cells.js";
import { standingText } from "./head.js";

/** @import { Seat } from "../../data/match-file.js" */

// In rem: a digit of a figure, and the gaps and the tick beside them.
const DIGIT = 0.56;
const GAPS = 2.3;

/**
 * @param {Seat[]} players
 * @param {number} width In rem.
 * @param {{index: number, played: number, turnTo: (index: number) => void, edit: (index: number) => void}} deal The one that is shown.
 */
export function list(players, width, { index, played, turnTo, edit }) {
  const { view } = store;
  const row = view?.rows[index];
  const day = view?.days.findLast(({ first }) => first <= index)?.day;
  const bare = row ? undefined : store.facts?.deals[index];
  const totals = (view?.players ?? []).map(({ total }) => figure(total));
  const figures = (row?.cells ?? []).map((cell) => figure(cell?.value ?? 0));
  const digitsOf = (/** @type {string[]} */ all) => Math.max(2, ...all.map((one) => one.length));
  const nameRoom = width - GAPS - DIGIT * (1.15 * digitsOf(totals) + digitsOf(figures));

  /** @param {number} to @param {string} label @param {string} kind */
  const turn = (to, label, kind) =>
    html`<button class="bare ${kind}" aria-label=${label} ?disabled=${to < 0 || to >= played} @click=${() => turnTo(to)}>${icon("back")}</button>`;

  /** @param {Seat} one @param {number} seat */
  function line(one, seat) {
    const player = view?.players[seat];
    const standing = view && player ? standingText(player, view) : "";
    const isGone = one.leftAfter !== null || (player && isKnockedOut(player));
    return html`<tr class=${isGone ? `quiet ${player?.rank === 1 ? "" : "knocked-out"}` : ""}>
      <th scope="row" class="name">${fittedName(one.name, players, nameRoom)}</th>
      <td @click=${() => played && edit(index)}>${row && player ? scoredCell(row, index, player, seat, 0) : bare ? bareCell(bare, one.id) : nothing}</td>
      <td @click=${go.scoreboard}><b class="total ${standing && player?.rank === 1 ? "first" : ""}">${totals[seat] ?? "…"}</b>
        <span class="unseen">${standing}</span></td>
    </tr>`;
  }

  return html`<div class="listed">
    ${
      played > 0
        ? html`<div class="pager">
            ${turn(index - 1, t.dealBefore, "")}
            <button class="plain" aria-label=${row ? t.editDeal(index + 1) : t.unscored(index + 1)} @click=${() => edit(index)}>${common.deal(index + 1)}${day ? html` <small class="below">${nearDay(day, "short")}</small>` : nothing}</button>
            ${turn(index + 1, t.dealAfter, "onward")}
          </div>`
        : nothing
    }
    <table aria-label=${t.sheet}>
      <thead class="unseen"><tr>${[common.name, played ? common.deal(index + 1) : common.dealHeading, common.total].map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>${players.map(line)}</tbody>
    </table>
  </div>`;
}
