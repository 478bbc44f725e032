// Times and days. The first screen needs the day before Python is up; a test holds it to Python's.

import { limits } from "../engine/declared.js";

const HOUR_MS = 3_600_000;
// An evening that runs past the end of the day goes on, unless there is a pause this long.
const PAUSE_MS = 3 * HOUR_MS;

/** Now, in ISO 8601 with the local offset, so that an evening keeps its date anywhere. */
export function timestamp(now = new Date()) {
  const offset = -now.getTimezoneOffset();
  const clock = (/** @type {number} */ ms) => new Date(ms).toISOString();
  const zone = (offset < 0 ? "-" : "+") + clock(Math.abs(offset) * 60_000).slice(11, 16);
  return clock(now.getTime() + offset * 60_000).slice(0, 19) + zone;
}

/** To the minute, since every link carries the time of each deal. */
export const dealTime = () => timestamp().replace(/:\d\d(?=[+-])/, "");

/** The day that a time belongs to, by its own clock. A bare day stays as it is. @param {string | null | undefined} stamp */
export function playDay(stamp) {
  const [, day, hour = "12"] = /^(\d{4}-\d\d-\d\d)(?:.(\d\d))?/.exec(stamp ?? "") ?? [];
  const date = new Date(Date.parse(day) + (Number(hour) - limits.dayEnds) * HOUR_MS);
  return Number.isNaN(+date) ? null : date.toISOString().slice(0, 10);
}

export const today = (now = Date.now()) => playDay(timestamp(new Date(now))) ?? "";

/** @param {number | undefined} time */
export const isThisEvening = (time = 0, now = Date.now()) =>
  today(time) === today(now) || Math.abs(now - time) < PAUSE_MS;
