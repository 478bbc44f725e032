// A match with all its deals, over as many pages as it takes.

import { html, nothing } from "lit-html";
import { common, grammar, markWords, ruleWords, printWords as t } from "#words";
import { figure } from "../../locales/phrases.js";
import { wasIn } from "../../session/players.js";
import { chart } from "../../ui/chart/chart.js";
import { icon } from "../../ui/controls/icons.js";
import { labelledCells } from "../../ui/layout/number-table.js";
import { headline, standingNote } from "../../ui/layout/standings.js";
import { matchDay } from "../../ui/text/dates.js";
import { figureOn, hasStruck, howOut, isStarred, STARRED, workingOf } from "../../ui/text/marks.js";
import { heldAndMarks, settlement } from "../share/describe.js";
import { factLine, heading, houseRules, seatName } from "./parts.js";

/** @import { PlayerView, SheetCell, View } from "#bridge" */

/** @param {SheetCell} cell @param {boolean} out @param {number} total */
function figureCell(cell, out, total) {
  const notes = [workingOf(cell, common.satOut), ...heldAndMarks(cell)].filter(Boolean);
  const sign = html`<span role="img" aria-label=${howOut(cell, common.wentOut)}>${icon(isStarred(cell) ? "star" : "check")}</span>`;
  return html`<td>
    <div class="figures"><b>${out ? sign : nothing} ${figureOn(cell)}</b> <small>${cell.struck ? "" : figure(total)}</small></div>
    ${notes.length > 0 ? html`<i>${notes.join(", ")}</i>` : nothing}
  </td>`;
}

/** @param {View} view */
const legend = (view) =>
  html`${view.rows.some(({ out }) => out !== null) ? html`<span>${icon("check")} ${common.wentOut}</span> <span>${icon("star")} ${markWords[STARRED].name}</span>` : nothing}
    <span>${t.smallFigures}</span> ${hasStruck(view) ? html`<span>${common.aboutStruck}</span>` : nothing}`;

/** @param {View} view */
export function matchPage(view) {
  const { players, rows, created, note, totalsOnly } = view;
  const owed = settlement(view);
  const howItRanks = view.goal.knockout ? t.knockout : ruleWords.scoring.each?.[view.rules.scoring];
  const date = matchDay(created);
  /** @param {string} label @param {(player: PlayerView) => unknown} value */
  const perPlayer = (label, value) => labelledCells(label, players.map(value));
  const content = html`<p class="page-result">${view.over ? headline(view) : t.after(rows.length)}</p>
    ${note ? html`<p class="page-note" dir="auto">${note}</p>` : nothing}
    ${owed ? factLine(owed.title, owed.lines) : nothing}
    ${totalsOnly ? nothing : houseRules(view)}
    <table class="ruled" .style=${`--columns: ${players.length}`}>
      <thead>
        <tr class="seat-names">
          <th scope="col">${totalsOnly ? html`<span class="unseen">${common.totalsOnly}</span>` : common.dealHeading}</th>
          ${players.map(({ name }) => html`<th scope="col">${seatName(name)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${!totalsOnly && players.some(({ start }) => start) ? perPlayer(common.start, ({ start }) => (start ? figure(start) : "")) : nothing}
        ${rows.map(
          (row, index) => html`<tr>
            <th scope="row">${index + 1}</th>
            ${players.map((player, seat) => {
              const cell = row.cells[seat];
              if (!cell) return html`<td>${wasIn(player, index) ? "–" : ""}</td>`;
              return figureCell(cell, row.out === player.id, player.runningTotals[index + 1] ?? 0);
            })}
          </tr>`,
        )}
      </tbody>
      <tbody class="sums">
        ${perPlayer(common.total, ({ total }) => figure(total))}
        ${rows.length > 0 && players[0].held !== null ? perPlayer(t.held, ({ held }) => held) : nothing}
        ${perPlayer(common.place, (player) => html`${player.rank} <i>${standingNote(player, players)}</i>`)}
      </tbody>
    </table>
    <p class="facts">
      ${totalsOnly ? html`<span>${common.totalsOnly}</span>` : legend(view)}
      <span>${howItRanks}</span>
    </p>
    ${rows.length > 1 ? chart(view) : nothing}`;
  return html`<div class="paged">
    <div class="paged-head">
      ${heading("Rommé", date)}
      <p class="facts">${grammar.listed(players.map(({ name }) => name))}</p>
    </div>
    <div class="paged-body">${content}</div>
  </div>`;
}
