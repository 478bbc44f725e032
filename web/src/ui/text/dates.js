// The one place that reads a match's `created`: a time, a bare day, or null for an undated match.

import { dateWords as t } from "#words";
import { language, locale } from "../../locales/language.js";
import { longDay } from "../../locales/phrases.js";
import { timestamp } from "../../session/time.js";

/** @typedef {string | null} Created */

export const DAY_MS = 86_400_000;
const DAY_LENGTH = "2019-01-12".length;

/** @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/** @param {Created} created */
export const hasTime = (created) => (created?.length ?? 0) > DAY_LENGTH;

/** A bare day is read as local time. `Date` alone would take it for UTC, which is the day before in America. @param {Created} created */
export function dateOf(created) {
  const date = new Date(created ? created + (hasTime(created) ? "" : "T00:00") : Number.NaN);
  return Number.isNaN(+date) ? null : date;
}

/** As a date field holds it, on the reader's clock. */
export const isoDay = (date = new Date()) => timestamp(date).slice(0, DAY_LENGTH);

/** @param {Date | null} date @param {Intl.DateTimeFormatOptions} options */
export function dateText(date, options) {
  // Making a format takes far longer than using it.
  const key = locale() + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale(), options);
  formats.set(key, format);
  return date ? format.format(date) : t.undated;
}

/** "12 January 2019": the day where it was played, whatever the reader's time zone. @param {Created} stamp */
export const dayOf = (stamp) => longDay(stamp, language);

/** The same, or "No date". @param {Created} created */
export const matchDay = (created) => (created ? dayOf(created) : t.undated);

/** With the time of day where there is one, on the reader's clock. @param {Created} created @param {"medium" | "long"} dateStyle */
export const matchDayAndTime = (created, dateStyle) =>
  dateText(dateOf(created), hasTime(created) ? { dateStyle, timeStyle: "short" } : { dateStyle });
