// The periods of the season table. Python takes each as what its days begin with, or as a span of days.

import { common, seasonWords as t } from "#words";
import { today } from "../../session/time.js";
import { dateOf, dateText, dayOf, nearDay } from "../../ui/text/dates.js";
import { isRunningDay, matchesIn } from "../history/archive-item.js";

/** @import { ArchiveItem } from "../history/archive-item.js" */

const QUARTERS = [
  ["01-01", "03-31"],
  ["04-01", "06-30"],
  ["07-01", "09-30"],
  ["10-01", "12-31"],
];
// Earlier ones can be had as a span.
const MOST_QUARTERS = 8;

/** @param {string} period */
export const isOneDay = (period) => /^\d{4}-\d\d-\d\d$/.test(period);

/** @param {string} day */
const quarterNumber = (day) => Math.ceil(Number(day.slice(5, 7)) / 3);

/** @param {string} day */
const quarterOf = (day) =>
  (QUARTERS[quarterNumber(day) - 1] ?? []).map((end) => `${day.slice(0, 4)}-${end}`).join("/");

/** @param {string} day @param {string} period */
export function isWithin(day, period) {
  const [first, last = first] = period.split("/");
  return first <= day && day.slice(0, last.length) <= last;
}

/** A day that lies ahead comes from a clock that was wrong. @param {ArchiveItem[]} matches */
const lastDayOf = (matches) =>
  matches.reduce((last, { summary }) => {
    const day = summary.lastDay ?? "";
    return summary.over && day > last && day <= today() && !isRunningDay(summary) ? day : last;
  }, "");

/** What each choice of a period stands for now, the shortest first. Who plays tournaments has more. @param {ArchiveItem[]} items @param {string} span @returns {Map<string, string>} */
export function periodsOf(items, span) {
  const matches = matchesIn(items).filter(({ summary }) => summary.counts);
  const [day, days] = [lastDayOf(matches), matches.flatMap(({ summary }) => summary.lastDay ?? [])];
  const each = (/** @type {(day: string) => string} */ periodOf) =>
    [...new Set(days.map(periodOf))].sort().reverse();
  const hasTables = matches.some(({ summary }) => summary.table);
  const periods = new Map(day ? [["day", day]] : []);
  for (const quarter of hasTables ? each(quarterOf).slice(0, MOST_QUARTERS) : [])
    periods.set(isWithin(day, quarter) ? "quarter" : quarter, quarter);
  for (const year of each((one) => one.slice(0, 4)))
    periods.set(day.startsWith(year) ? "year" : year, year);
  periods.set("", "");
  return hasTables
    ? periods.set(
        "span",
        span
          ? span.split("/").sort().join("/")
          : `${(day || today()).slice(0, 4)}-01-01/${today()}`,
      )
    : periods;
}

/** As a choice says it. @param {string} period */
export function periodName(period) {
  const [first, last] = period.split("/");
  if (isOneDay(period)) return period === today() ? common.today : nearDay(period, "short");
  if (!last) return period || t.allTime;
  if (period === quarterOf(first)) return t.quarter(quarterNumber(first), first.slice(0, 4));
  return [first, last].map((day) => dateText(dateOf(day), { dateStyle: "medium" })).join(" – ");
}

/** A printout is read on later days too, so it has the date of "Today". @param {string} period */
export const periodOnPaper = (period) => (isOneDay(period) ? dayOf(period) : periodName(period));
