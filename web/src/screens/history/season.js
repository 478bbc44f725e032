// The season screen: everyone's record for all time, a year or tonight.

import { html, nothing } from "lit-html";
import { common, historyWords, seasonWords as t, titles } from "#words";
import { breathe } from "../../data/browser.js";
import { engine, engineReady } from "../../engine/engine.js";
import { redraw, redrawing } from "../../session/redraw.js";
import { dropDown, optionsFor, segments } from "../../ui/controls/controls.js";
import { HISTORY, historyTabs } from "../../ui/controls/tabs.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { dateText } from "../../ui/text/dates.js";
import { headToHead, pairOf } from "./head-to-head.js";
import { openPeople } from "./people.js";
import { setDropDown, setFilter, setName } from "./rule-sets.js";
import { duelOf, exportSeason, hasStakes, seasonOf, withCopies } from "./season-sums.js";
import { BY_PLACE, seasonTables } from "./season-tables.js";
import { following, missingMatches, scoring, summaries, yearsOf } from "./summaries.js";
import "./season.css";

/** @import { HeadToHead } from "#bridge" */
/** @import { Pair } from "./head-to-head.js" */
/** @import { Period, Season } from "./season-sums.js" */
/** @import { ArchiveItem } from "./archive-item.js" */

// With more matches than this, a progress bar is drawn before they are added up.
const AT_ONCE = 200;

/** @param {Period} period @param {(period: Period) => void} choose @param {unknown} sets The filter that stands beside it. */
function periods(period, choose, sets) {
  const years = yearsOf(summaries.items ?? []);
  const year = typeof period === "number" ? period : (years[0] ?? new Date().getFullYear());
  /** @type {[Period, string][]} */
  const kinds = [
    ["tonight", t.tonight],
    [year, historyWords.year],
    ["all", t.allTime],
  ];
  const options = optionsFor([...new Set([...years, year])]);
  return html`<div class="choices wrap periods">
    ${segments({ id: "period", label: t.period }, kinds, period, choose)}
    ${period === year ? dropDown(t.whichYear, options, period, choose) : nothing}
    ${sets}
  </div>`;
}

/** @param {Season} season */
function matchCount({ items }) {
  const matches = withCopies(items);
  const unfinished = matches.filter((copies) => !copies.some(({ summary }) => summary.over)).length;
  return historyWords.matches(matches.length) + (unfinished ? t.ofThemUnfinished(unfinished) : "");
}

/** @param {Season} season */
function emptyText({ period, set, tonight }) {
  if (set) return historyWords.noneFound;
  const since = dateText(tonight, { weekday: "long", hour: "numeric", minute: "2-digit" });
  return period === "tonight" ? t.emptyTonight(since) : t.empty;
}

/** A printout is read on later days too, so it has a date where the screen says "Tonight". @param {Season} season */
function printedHeading(season) {
  const { period, set, tonight } = season;
  const periodNames = { all: t.allMatches, tonight: dateText(tonight, { dateStyle: "full" }) };
  return html`<div class="season-heading">
    <h1>${titles.season}</h1>
    <p>Rommé · ${t.asOf(dateText(new Date(), { dateStyle: "long" }))}</p>
    <p>${set ? html`<b><bdi>${setName(set)}</bdi></b> · ` : nothing}<b>${typeof period === "number" ? period : periodNames[period]}</b> · ${matchCount(season)}</p>
  </div>`;
}

function openSeason() {
  /** @type {Period} */
  let period = "all";
  const order = redrawing(BY_PLACE);
  /** @type {string[]} */
  let comparing = [];
  /** @type {{season: Season, comparing: string[], pair: Pair | null, duel: HeadToHead | null} | null} */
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
      const pair = pairOf(season.rows, comparing);
      sums = { season, comparing, pair, duel: pair && duelOf(season, pair) };
    } finally {
      busy = false;
    }
    redraw();
    update();
  }

  /** Add up again if the matches or the choices have changed. */
  function update() {
    if (busy || !summaries.settled || !summaries.items || engine.phase !== "ready") return;
    if (!isCurrent() || sums?.comparing !== comparing) addUp(summaries.items);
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
  function compare(keys) {
    comparing = keys;
    changed();
  }

  function figures() {
    if (!sums) return scoring();
    const { season, pair, duel } = sums;
    if (season.rows.length === 0) return html`<p class="empty">${emptyText(season)}</p>`;
    return html`${printedHeading(season)}
      <div class="season-figures column">
        ${seasonTables(season, order.value, order.set)}
        ${pair ? headToHead(season.rows, pair, duel, compare) : nothing}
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
      actions: printable && html`<button @click=${() => print()}>${common.print}</button>`,
      body:
        summaries.items && !any
          ? html`${missingMatches()}<p class="empty">${t.empty}</p>`
          : html`${missingMatches()}${periods(period, setPeriod, setDropDown(sets(), changed))}${figures()}`,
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
      <button @click=${openPeople}>${common.names}</button>
      <button @click=${() => exportSeason(season)}>${t.export}</button>
    </div>
  </div>`;

addRoutes({ season: openSeason });
