// A person's figures, as their screen and the season's CSV file word them.

import { html } from "lit-html";
import { seasonWords as t } from "#words";
import { locale } from "../../locales/language.js";
import { figure } from "../../locales/phrases.js";
import { money } from "../../ui/text/money.js";

/** @import { PlayerStats, Rules, ScoringStats } from "#bridge" */

/**
 * @typedef {Rules["scoring"]} Scoring
 * @typedef {"matches" | "deals" | Scoring | "stakes"} Group
 * @typedef {Exclude<keyof ScoringStats, "points" | "dealsWon">} PointFigure
 * @typedef {Exclude<keyof typeof t.long, "place" | "name">} OwnFigure
 * @typedef {OwnFigure | `${Exclude<Scoring, "penalty">}.${PointFigure}`} Column
 * @typedef {Column | "place" | "name"} Head
 */

/** @param {Exclude<Scoring, "penalty">} kind @returns {Column[]} */
const pointColumns = (kind) => [
  `${kind}.recorded`,
  `${kind}.dealsPlayed`,
  `${kind}.average`,
  `${kind}.bestDeal`,
];

/** @type {Record<Group, Column[]>} */
export const GROUPS = {
  matches: ["matches", "wins", "winRate", "longestStreak"],
  deals: ["dealsPlayed", "dealsWon", "handRommes", "longestDealStreak"],
  penalty: ["recorded", "averagePenalty", "averageLostPenalty", "worstDeal"],
  plus_minus: pointColumns("plus_minus"),
  plus: pointColumns("plus"),
  club: pointColumns("club"),
  lowest: pointColumns("lowest"),
  highest: pointColumns("highest"),
  stakes: ["balance"],
};

/** A column names either a figure of one kind of scoring, or one of the record's own. @param {Head} head */
function parts(head) {
  const [kind, key] = /** @type {[Scoring, PointFigure?]} */ (head.split("."));
  return { kind, key, own: /** @type {OwnFigure} */ (head) };
}

/** The long form, without the kind of scoring. @param {Head} head */
export function headInGroup(head) {
  const { key, own } = parts(head);
  return key ? t.longPoints[key] : t.long[own];
}

/** @param {Head} head */
export function longHead(head) {
  const { kind, key } = parts(head);
  return (key ? `${t.groups[kind]}: ` : "") + headInGroup(head);
}

/** What a rate is made of; nothing for any other figure. @param {PlayerStats} stats @param {Column} column */
function sampleOf(stats, column) {
  const { kind, key } = parts(column);
  const points = stats.otherScorings[kind];
  if (key === "average") return { amount: points?.points ?? 0, count: points?.dealsPlayed ?? 0 };
  if (column === "winRate") return { amount: stats.wins, count: stats.matches };
  if (column === "averagePenalty") return { amount: stats.penalty, count: stats.penaltyDeals };
  if (column !== "averageLostPenalty") return null;
  return { amount: stats.lostPenalty, count: stats.penaltyDealsLost };
}

/** What stands in for a rate while its sample is small. @param {PlayerStats} stats @param {Column} column */
function smallSample(stats, column) {
  const sample = sampleOf(stats, column);
  return sample?.count && figureOf(stats, column) === null ? sample : null;
}

/** Someone with no deal under a scoring gets null, since 0 could pass for the best sum. @param {PlayerStats} stats @param {Column} column */
function figureOf(stats, column) {
  const { kind, key, own } = parts(column);
  if (!key) return own === "recorded" && !stats.recorded && !stats.penaltyDeals ? null : stats[own];
  const points = stats.otherScorings[kind];
  return points?.recorded || points?.dealsPlayed ? points[key] : null;
}

/** Not a zero, a streak of one, or a rate that only repeats two other figures. @param {PlayerStats} stats @param {Column} column */
export function isWorthShowing(stats, column) {
  const value =
    figureOf(stats, column) ?? (column === "winRate" ? 0 : smallSample(stats, column)?.amount);
  return column.startsWith("longest") ? Number(value) > 1 : Boolean(value);
}

/** @param {number} value */
export const average = (value) =>
  value
    .toLocaleString(locale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 })
    .replace("-", "−");

/** @param {PlayerStats} stats @param {Column} column */
export function shown(stats, column) {
  const sample = smallSample(stats, column);
  if (sample) {
    const { amount, count } = sample;
    return html`<span class="early quiet">${average(amount / count)} <small class="below">${t.fromDeals(count)}</small></span>`;
  }
  const value = figureOf(stats, column);
  if (value === null) return "–";
  if (column === "winRate") return value.toLocaleString(locale(), { style: "percent" });
  if (column === "balance") return money(value, "exceptZero");
  return sampleOf(stats, column) ? average(value) : figure(value);
}
