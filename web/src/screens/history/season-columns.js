// The figures of the season table, as the screen words them.

import { html } from "lit-html";
import { figure, locale } from "../../i18n/language.js";
import { seasonWords as t } from "./season-words.js";

/** @import { Stats } from "#bridge" */
/** @typedef {Exclude<keyof Stats, "key" | "name" | "penalty" | "lost_penalty" | "deals_lost">} Column */
/** @typedef {"matches" | "deals" | "points"} Group */

/** @type {Record<Group, Column[]>} */
export const GROUPS = {
  matches: ["matches", "wins", "win_rate", "longest_streak"],
  deals: ["deals_played", "deals_won", "hand_rommes", "longest_deal_streak"],
  points: ["recorded", "average_penalty", "average_lost_penalty", "worst_deal"],
};

/** @type {Partial<Record<Column, (stats: Stats) => [amount: number, count: number]>>} */
const SAMPLES = {
  win_rate: (stats) => [stats.wins, stats.matches],
  average_penalty: (stats) => [stats.penalty, stats.deals_played],
  average_lost_penalty: (stats) => [stats.lost_penalty, stats.deals_lost],
};

/** What stands in for a rate while its sample is small. @param {Stats} stats @param {Column} column */
export function smallSample(stats, column) {
  const [amount, count] = SAMPLES[column]?.(stats) ?? [0, 0];
  return stats[column] === null && count > 0 ? { amount, count } : null;
}

/** Someone known only by final totals has no sum of deals, rather than the best. @param {Stats} stats @param {Column} column */
export const figureOf = (stats, column) =>
  column === "recorded" && !stats.recorded && !stats.deals_played ? null : stats[column];

/** @param {Stats} stats @param {Column} column */
export function shown(stats, column) {
  const sample = smallSample(stats, column);
  if (sample) {
    const { amount, count } = sample;
    const text = column === "win_rate" ? t.outOf(amount, count) : t.inDeals(figure(amount), count);
    return html`<small>${text}</small>`;
  }
  const value = figureOf(stats, column);
  if (value === null) return "–";
  if (column === "win_rate") return value.toLocaleString(locale(), { style: "percent" });
  if (!(column in SAMPLES)) return figure(value);
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return value.toLocaleString(locale(), digits).replace("-", "−");
}
