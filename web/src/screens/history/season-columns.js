// The figures of the season table, as the screen words them.

import { html } from "lit-html";
import { figure, locale } from "../../i18n/language.js";
import { seasonWords as t } from "./season-words.js";

/** @import { Stats } from "#bridge" */
/** @typedef {Exclude<keyof Stats, "key" | "name" | "penalty">} Column */

/** @type {Record<"matches" | "deals" | "points", Column[]>} */
export const GROUPS = {
  matches: ["matches", "wins", "win_rate", "longest_streak"],
  deals: ["deals_played", "deals_won", "hand_rommes", "longest_deal_streak"],
  points: ["recorded", "average_penalty", "worst_deal"],
};

/** @param {Stats} stats @param {Column} column */
export function shown(stats, column) {
  const value = stats[column];
  if (column === "win_rate") {
    if (value !== null) return value.toLocaleString(locale(), { style: "percent" });
    return stats.matches > 0 ? html`<small>${t.outOf(stats.wins, stats.matches)}</small>` : "–";
  }
  if (column === "average_penalty" && stats.deals_played > 0) {
    if (value === null)
      return html`<small class="wraps">${t.inDeals(figure(stats.penalty), stats.deals_played)}</small>`;
    const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
    return value.toLocaleString(locale(), digits).replace("-", "−");
  }
  return value === null ? "–" : figure(value);
}
