// The one place that reads a match's `created`: a time, a bare day, or null for an undated match.
// Do not pass it to `new Date` elsewhere, which takes a bare day for midnight in UTC.

import { dateWords as t } from "#words";
import { language, locale } from "../../locales/language.js";
import { longDay } from "../../locales/phrases.js";
import { hasPainted } from "../../session/redraw.js";
import { playDay, timestamp, today } from "../../session/time.js";

/** @typedef {string | null} Created */

export const DAY_MS = 86_400_000;
const DAY_LENGTH = "2019-01-12".length;

/** @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/** @param {Created} created */
export const hasTime = (created) => (created?.length ?? 0) > DAY_LENGTH;

/** The day that it counts for and the time on the table's clock, whatever the reader's time zone. @param {Created} created */
export function dateOf(created) {
  const time = /^.{11}(\d\d:\d\d)/.exec(created ?? "")?.[1] ?? "12:00";
  const date = new Date(`${playDay(created)}T${time}`);
  return playDay(created) && !Number.isNaN(+date) ? date : null;
}

/** As a date field holds it, on the reader's clock. */
export const isoDay = (date = new Date()) => timestamp(date).slice(0, DAY_LENGTH);

/** @param {Date | null} date @param {Intl.DateTimeFormatOptions} options */
export function dateText(date, options) {
  // Making a format takes far longer than using it, and the first one longer than a frame.
  if (!hasPainted.value) return "…";
  const key = locale() + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale(), options);
  formats.set(key, format);
  return date ? format.format(date) : t.undated;
}

/** "12 January 2019": the day where it was played, whatever the reader's time zone. @param {Created} stamp */
export const dayOf = (stamp) => longDay(playDay(stamp), language);

/** The same, or "No date". @param {Created} created */
export const matchDay = (created) => (created ? dayOf(created) : t.undated);

/** "Thursday 24 December", with the year if that is not this one. @param {Created} created @param {"long" | "short"} [length] */
export const nearDay = (created, length = "long") =>
  dateText(dateOf(created), {
    weekday: length,
    day: "numeric",
    month: length,
    ...(playDay(created)?.slice(0, 4) !== today().slice(0, 4) && { year: "numeric" }),
  });

/** With the time of day where there is one. @param {Created} created @param {"medium" | "long"} dateStyle */
export const matchDayAndTime = (created, dateStyle) =>
  dateText(dateOf(created), hasTime(created) ? { dateStyle, timeStyle: "short" } : { dateStyle });
