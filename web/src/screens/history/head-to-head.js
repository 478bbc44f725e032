// Any two people, compared in the matches that they shared.

import { html, nothing } from "lit-html";
import { seasonWords as t } from "#words";
import { dropDown } from "../../ui/controls/controls.js";
import { icon } from "../../ui/controls/icons.js";
import { labelledCells } from "../../ui/layout/number-table.js";
import { wholeName } from "../../ui/text/names.js";
import { direction, headInGroup, shown } from "./season-columns.js";
import "./head-to-head.css";

/** @import { HeadToHead, PlayerStats } from "#bridge" */
/** @import { Column, Scoring } from "./season-columns.js" */

/** @typedef {[PlayerStats, PlayerStats]} Pair */

/** @type {Column[]} */
const COUNTS = ["wins", "dealsWon", "handRommes"];

/** Sums are left out, since the two may have played different deals. @param {Scoring} kind @returns {Column[]} */
const compared = (kind) =>
  kind === "penalty"
    ? ["averagePenalty", "averageLostPenalty", "worstDeal"]
    : [`${kind}.average`, `${kind}.bestDeal`];

/** The two who were chosen, filled up from the top of the table. @param {PlayerStats[]} rows @param {string[]} keys @returns {Pair | null} */
export function pairOf(rows, keys) {
  const chosen = keys.flatMap((key) => rows.find((row) => row.key === key) ?? []);
  const [one, other] = new Set([...chosen, ...rows]);
  return other ? [one, other] : null;
}

/** @param {PlayerStats[]} rows @param {Pair} pair @param {HeadToHead | null} duel @param {(keys: string[]) => void} choose */
export function headToHead(rows, pair, duel, choose) {
  /** @type {[string, string][]} */
  const options = rows.map(({ key, name }) => [key, name]);
  const [one, other] = pair;

  /** A drop-down list would cut a long name off, so it lies invisibly over a name that can wrap. @param {string} label @param {PlayerStats} person @param {(key: string) => void} change */
  const picker = (label, { key, name }, change) =>
    html`<div class="rival gap-4 one-line">
      <span aria-hidden="true">${wholeName(name)}</span>${icon("down")}
      ${dropDown(label, options, key, change)}
    </div>`;

  // Choosing the opponent's name swaps the two.
  return html`<div class="duel">
    <h2 class="heading">${t.headToHead}</h2>
    <div class="rivals wrap">
      ${picker(t.first, one, (key) => choose([key, key === other.key ? one.key : other.key]))}
      ${picker(t.second, other, (key) => choose([key === one.key ? other.key : one.key, key]))}
    </div>
    ${duel ? comparison(pair, duel) : html`<p class="empty">${t.neverMet(one.name, other.name)}</p>`}
  </div>`;
}

/** @param {Pair} pair @param {HeadToHead} duel */
function comparison(pair, { ahead, level, records, scorings }) {
  /** @param {Column} column */
  const figures = (column) =>
    labelledCells(
      headInGroup(column),
      records.map((row) => shown(row, column)),
    );

  /** @param {Scoring} kind */
  function points(kind) {
    const better = direction(kind, scorings);
    const title = html`<tr class="scoring">
      <th scope="rowgroup" colspan="3">${t.groups[kind]} <small class="better">${better}</small></th>
    </tr>`;
    return html`<tbody>${better ? title : nothing}${compared(kind).map(figures)}</tbody>`;
  }

  return html`<table aria-label=${t.headToHead}>
    <thead>
      <tr>
        <th scope="col">${t.together(ahead[0] + ahead[1] + level)}</th>
        ${pair.map(({ name }) => html`<th scope="col"><span class="unseen">${name}</span></th>`)}
      </tr>
    </thead>
    <tbody>
      ${labelledCells(
        t.ahead,
        ahead.map((count) => html`<b>${count}</b>`),
      )}
      ${level > 0 ? labelledCells(t.level, [level, level]) : nothing}
      ${COUNTS.map(figures)}
    </tbody>
    ${scorings.map(points)}
  </table>`;
}
