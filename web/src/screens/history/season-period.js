// Choosing the season table's period, and saying what it holds.

import { html, nothing } from "lit-html";
import { historyWords, seasonWords as t, titles } from "#words";
import { dropDown, segments } from "../../ui/controls/controls.js";
import { dateText } from "../../ui/text/dates.js";
import { setName } from "./rule-sets.js";
import { withCopies } from "./season-matches.js";
import { summaries, yearsOf } from "./summaries.js";

/** @import { Period } from "./season-matches.js" */
/** @import { Season } from "./season-sums.js" */

/** @param {Period} period @param {(period: Period) => void} choose @param {unknown} sets The filter that stands beside it. */
export function periods(period, choose, sets) {
  const years = yearsOf(summaries.items ?? []);
  const year = typeof period === "number" ? period : (years[0] ?? new Date().getFullYear());
  /** @type {[Period, string][]} */
  const kinds = [
    ["tonight", t.tonight],
    [year, historyWords.year],
    ["all", t.allTime],
  ];
  /** @type {[Period, string][]} */
  const options = [...new Set([...years, year])].map((one) => [one, `${one}`]);
  return html`<div class="choices periods">
    ${segments({ id: "period", label: t.period }, kinds, period, choose)}
    ${period === year ? dropDown(t.whichYear, options, period, choose) : nothing}
    ${sets}
  </div>`;
}

/** @param {Season} season */
export function matchCount({ items }) {
  const matches = withCopies(items);
  const unfinished = matches.filter((copies) => !copies.some(({ summary }) => summary.over)).length;
  return historyWords.matches(matches.length) + (unfinished ? t.ofThemUnfinished(unfinished) : "");
}

/** @param {Season} season */
export function emptyText({ period, set, tonight }) {
  if (set) return historyWords.noneFound;
  const since = dateText(tonight, { weekday: "long", hour: "numeric", minute: "2-digit" });
  return period === "tonight" ? t.emptyTonight(since) : t.empty;
}

/** Paper outlasts the day, so it has dates where the screen says "Tonight". @param {Season} season */
export function printedHeading(season) {
  const { period, set, tonight } = season;
  const named = { all: t.allMatches, tonight: dateText(tonight, { dateStyle: "full" }) };
  return html`<div class="season-heading">
    <h1>${titles.season}</h1>
    <p>Rommé · ${t.asOf(dateText(new Date(), { dateStyle: "long" }))}</p>
    <p>${set ? html`<b><bdi>${setName(set)}</bdi></b> · ` : nothing}<b>${typeof period === "number" ? period : named[period]}</b> · ${matchCount(season)}</p>
  </div>`;
}
