// The season screen: everyone's record for all time, a year or tonight.

import { html, nothing } from "lit-html";
import { historyWords, seasonWords as t, titles } from "#words";
import { engine, engineReady } from "../../engine/engine.js";
import { redraw } from "../../session/redraw.js";
import { HISTORY, historyTabs } from "../../ui/controls/history-tabs.js";
import { breathe } from "../../ui/device/slices.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { headToHead, pairOf } from "./head-to-head.js";
import { openPeople } from "./people.js";
import { exportSeason } from "./season-export.js";
import { BY_PLACE } from "./season-order.js";
import { emptyText, matchCount, periods, printedHeading } from "./season-period.js";
import { duelOf, hasStakes, seasonOf } from "./season-sums.js";
import { seasonTables } from "./season-tables.js";
import { setChoice, setFilter } from "./set-filter.js";
import { following, summaries } from "./summaries.js";
import { missingMatches, scoring } from "./summaries-status.js";
import "./season.css";

/** @import { HeadToHead } from "#bridge" */
/** @import { Pair } from "./head-to-head.js" */
/** @import { Period } from "./season-matches.js" */
/** @import { Order } from "./season-order.js" */
/** @import { Season } from "./season-sums.js" */
/** @import { ArchiveItem } from "./archive-item.js" */

// Adding up more matches than this takes long enough to deserve a sign of life.
const AT_ONCE = 200;

export function openSeason() {
  /** @type {Period} */
  let period = "all";
  let order = BY_PLACE;
  /** @type {string[]} */
  let rivals = [];
  /** @type {{season: Season, rivals: string[], pair: Pair | null, duel: HeadToHead | null} | null} */
  let sums = null;
  let busy = false;

  const sets = () => setFilter(summaries.items ?? []);

  const isCurrent = () =>
    sums?.season.source === summaries.items &&
    sums.season.period === period &&
    sums.season.set === sets().chosen;

  /** @param {ArchiveItem[]} items */
  async function addUp(items) {
    busy = true;
    try {
      if (items.length > AT_ONCE) {
        redraw();
        await breathe();
      }
      const season = sums && isCurrent() ? sums.season : seasonOf(items, period, sets().chosen);
      const pair = pairOf(season.rows, rivals);
      sums = { season, rivals, pair, duel: pair && duelOf(season, pair) };
    } finally {
      busy = false;
    }
    redraw();
    update();
  }

  /** Add up again if the matches or the choices have changed. */
  function update() {
    if (busy || !summaries.settled || !summaries.items || engine.phase !== "ready") return;
    if (!isCurrent() || sums?.rivals !== rivals) addUp(summaries.items);
  }

  function changed() {
    redraw();
    update();
  }

  /** @param {Period} chosen */
  function setPeriod(chosen) {
    period = chosen;
    changed();
  }

  /** @param {string[]} keys */
  function setRivals(keys) {
    rivals = keys;
    changed();
  }

  /** @param {Order} chosen */
  function setOrder(chosen) {
    order = chosen;
    redraw();
  }

  function figures() {
    if (!sums) return scoring();
    const { season, pair, duel } = sums;
    if (season.rows.length === 0) return html`<p class="empty">${emptyText(season)}</p>`;
    return html`${printedHeading(season)}
      <div class="season-figures">
        ${seasonTables(season, order, setOrder)}
        ${pair ? headToHead(season.rows, pair, duel, setRivals) : nothing}
        ${notes(season)}
      </div>`;
  }

  function render() {
    const any = Boolean(summaries.items?.length);
    const printable = any && sums?.season.rows.length;
    const slow = busy || summaries.progress !== null;
    return frame({
      title: titles.season,
      subtitle: sums && any && matchCount(sums.season),
      kind: "history season",
      tabs: historyTabs("season"),
      actions: printable && html`<button @click=${() => print()}>${t.print}</button>`,
      body:
        summaries.items && !any
          ? html`${missingMatches()}<p class="empty">${t.empty}</p>`
          : html`${missingMatches()}${periods(period, setPeriod, setChoice(sets(), changed))}${figures()}`,
      notices: sums && slow ? scoring() : nothing,
    });
  }

  open({ name: "season", group: HISTORY, render, ...following(update) });
  engineReady.then(update);
}

/** @param {Season} season */
const notes = (season) =>
  html`<div class="stack season-notes">
    <small><span class="how-to-sort">${t.howToSort}</span> ${t.placing}</small>
    <small>${t.counting(season.smallestSample)}</small>
    ${season.scorings.length > 1 ? html`<small>${t.keptApart}</small>` : nothing}
    ${hasStakes(season) ? html`<small>${t.aboutBalance}</small>` : nothing}
    <div class="buttons">
      <button @click=${openPeople}>${historyWords.names}</button>
      <button @click=${() => exportSeason(season)}>${t.export}</button>
    </div>
  </div>`;

addRoutes({ season: openSeason });
