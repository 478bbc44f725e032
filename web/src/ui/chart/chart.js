// Running totals over the deals. The lines stretch with the screen, but the labels keep their size.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { common, chartWords as t } from "#words";
import { language } from "../../locales/language.js";
import { figure, joined } from "../../locales/phrases.js";
import { ranked } from "../../session/players.js";
import { redrawing } from "../../session/redraw.js";
import { numberTable } from "../layout/number-table.js";
import { whyGone } from "../layout/standings.js";
import { shortName } from "../text/cut-name.js";
import { layOut } from "./layout.js";
import "./chart.css";

/** @import { PlayerView, View } from "#bridge" */
/** @import { Line } from "./layout.js" */

export const DASHES = ["none", "8 5", "0.1 5.5", "12 5 0.1 5", "3 5", "18 6"];
const MARKS = [
  "M-5 0a5 5 0 1010 0a5 5 0 10-10 0",
  "M-4.5-4.5h9v9h-9z",
  "M0-6l6 10h-12z",
  "M0-6l6 6-6 6-6-6z",
  "M0 6l6-10h-12z",
  "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
];

// A longer name takes two lines, so that more than its first letters tell it from the others.
const ONE_LINE = 9;

const tableOpen = redrawing(false);

/** @param {View} view @param {number} [height] In em, where there is room to fill. @returns {unknown} */
export function chart(view, height) {
  if (view.rows.length === 0)
    return html`<p class="empty">${view.totalsOnly ? common.totalsOnly : t.empty}</p>`;
  /** @param {Event & {target: HTMLDetailsElement}} event */
  const toggle = ({ target }) => tableOpen.set(target.open);
  return html`<div class="chart">
    ${guard([view, language, height], () => picture(view, height))}
    <details .open=${tableOpen.value} @toggle=${toggle}>
      <summary>${t.asTable}</summary>
      ${tableOpen.value ? totalsTable(view) : nothing}
    </details>
  </div>`;
}

/** @param {PlayerView} player */
function nameWithStatus(player) {
  const gone = whyGone(player);
  return gone ? `${player.name} (${gone})` : player.name;
}

/** @param {PlayerView} player @param {PlayerView[]} players */
function labelLines({ name: whole, rank }, players) {
  const name = shortName(whole, players, 2 * ONE_LINE - 3);
  if (rank === null) return [`(${name})`];
  const split = name.length > ONE_LINE ? name.trim().match(/^(.+?[ -])(.+)$/) : null;
  return split ? split.slice(1) : [name];
}

/** @param {number} y */
const down = (y) => `top:${y}em`;

/** @param {View} view @param {number} [wanted] */
function picture(view, wanted) {
  const tallest = Math.max(
    ...view.players.map((player) => labelLines(player, view.players).length),
  );
  const { height, lines, limit, lastDeal, levels, deals } = layOut(view, tallest, wanted);
  const totals = ranked(view).map((player) => `${nameWithStatus(player)} ${figure(player.total)}`);
  const described = joined(
    t.described(view.rows.length, totals.join(", ")),
    view.goal.limit && `${t.limit} ${view.goal.limit}.`,
    view.goal.deals && `${common.lastDeal} ${view.goal.deals}.`,
  );
  return html`<div class="chart-picture" role="img" aria-label=${described} .style=${`--height:${height}em`}>
    <div class="chart-levels column">
      ${levels.map(({ value, y }) => html`<span .style=${down(y)}>${figure(value)}</span>`)}
      ${limit ? html`<b .style=${down(limit.y)}>${limit.value}</b>` : nothing}
    </div>
    <svg class="chart-plot">
      ${levels.map(({ value, y }) => across(y, value === 0 ? "zero" : "level"))}
      ${limit ? across(limit.y, "end") : nothing}
      ${
        lastDeal
          ? svg`<line class="end" x1="${lastDeal.x}%" x2="${lastDeal.x}%" y2="100%" />
            <text x="${lastDeal.x}%" y="-0.6em" text-anchor=${lastDeal.x > 50 ? "end" : "start"}>${common.lastDeal}</text>`
          : nothing
      }
      ${lines.map((line) => drawnLine(line, height))}
      ${lines.map(marks)}
      ${limit ? svg`<text y="${limit.y - 0.4}em">${t.limit}</text>` : nothing}
    </svg>
    <svg class="chart-leads" viewBox="0 0 1 ${height}" preserveAspectRatio="none">
      ${lines.map(({ seat, end, label }) => svg`<path class="lead ${ink(seat)}" d="M0 ${end.y}L1 ${label}" />`)}
    </svg>
    <div class="chart-names column">${lines.map((line) => label(line, view.players))}</div>
    <div class="chart-deals column quiet">
      ${deals.map(({ value, x }) => html`<span .style=${`left:${x}%`}>${value}</span>`)}
    </div>
    <span class="chart-unit quiet">${common.dealHeading}</span>
  </div>`;
}

/** @param {number} y @param {string} kind */
const across = (y, kind) => svg`<line class=${kind} x2="100%" y1="${y}em" y2="${y}em" />`;

/** @param {number} seat */
const ink = (seat) => `ink-${seat % DASHES.length}`;

/** Beyond six seats the dashes repeat, so those seats get other marks. @param {number} seat */
const shape = (seat) =>
  svg`<path class="mark" d=${MARKS[(seat + Math.floor(seat / MARKS.length)) % MARKS.length]} />`;

/** @param {Line} line @param {number} height */
const drawnLine = ({ seat, points, end }, height) =>
  svg`<svg class=${ink(seat)} viewBox="0 0 100 ${height}" preserveAspectRatio="none">
    <path class="lead" d="M${end.x} ${end.y}H100" />
    <polyline stroke-dasharray=${DASHES[seat % DASHES.length]} points=${points.map(({ x, y }) => `${x},${y}`).join(" ")} />
  </svg>`;

/** A mark stands at the end of each line, and at the start of a latecomer's. @param {Line} line */
const marks = ({ seat, points, end }) =>
  (points[0].x > 0 ? [points[0], end] : [end]).map(
    ({ x, y }) => svg`<svg class=${ink(seat)} x="${x}%" y="${y}em">${shape(seat)}</svg>`,
  );

/** @param {Line} line @param {PlayerView[]} players */
const label = ({ player, seat, label }, players) =>
  html`<span class=${ink(seat)} .style=${down(label)}>
    <svg viewBox="-7 -7 14 14">${shape(seat)}</svg>
    <span>${labelLines(player, players).map((text) => html`<bdi class="fitted">${text}</bdi>`)}</span>
  </span>`;

/** @param {View} view */
function totalsTable(view) {
  const columns = view.players.map((player) => player.runningTotals);
  const rows = columns[0].map((_, played) => [
    played || common.start,
    ...columns.map(({ [played]: total }) => (total === null ? "–" : figure(total))),
  ]);
  return numberTable(t.asTable, [common.dealHeading, ...view.players.map(nameWithStatus)], rows);
}
