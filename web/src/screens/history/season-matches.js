// Which stored matches a period holds, and how they go to Python.

import { call } from "../../engine/engine.js";
import { timestamp } from "../../session/time.js";
import { dateOf, hasTime } from "../../ui/text/dates.js";

/** @import { Calls } from "#bridge" */
/** @import { ArchiveItem } from "./archive-item.js" */
/** @typedef {Calls["history.choose"]["args"]["period"]} Period */

/** @param {Date} date */
const wallClock = (date) => timestamp(date).slice(0, 19);

/** A bare day has no time to put on the reader's clock. @param {string | null} started */
function startOf(started) {
  const date = dateOf(started);
  return date && (hasTime(started) ? wallClock(date) : started);
}

/**
 * Those in the period, and when tonight began. They need not have been scored.
 * @template {Pick<ArchiveItem, "record"> & {summary: {started: string | null}}} Dated
 * @param {Dated[]} matches
 * @param {Period} period
 */
export function inPeriod(matches, period) {
  const { indexes, tonight } = call("history.choose", {
    period,
    starts: matches.map(({ summary }) => startOf(summary.started)),
    played: matches.map(({ record: { played } }) => (played ? wallClock(new Date(played)) : null)),
    now: wallClock(new Date()),
  });
  return { chosen: indexes.map((at) => matches[at]), tonight: new Date(tonight) };
}

/**
 * Each match with the copies that were kept beside it. Of two that are equally far on, the first
 * counts, so the one changed last leads.
 * @param {ArchiveItem[]} items
 */
export function withCopies(items) {
  /** @type {Map<string, ArchiveItem[]>} */
  const matches = new Map();
  for (const item of items) {
    const origin = item.summary.origin ?? item.record.id;
    matches.set(origin, [...(matches.get(origin) ?? []), item]);
  }
  return [...matches.values()].map((copies) =>
    copies.sort((one, other) => other.record.revision - one.record.revision),
  );
}

/** A digest for each copy of one match, in which no deal counts twice. @param {ArchiveItem[]} copies */
export const digestsOfCopies = (copies) =>
  copies.length > 1
    ? call("history.copies", { files: copies.map(({ record }) => record.file) })
    : [copies[0].summary.digest ?? []];

/** Oldest first, which is the order that streaks follow within one second. @param {ArchiveItem[]} items */
export const digests = (items) => withCopies(items).reverse().flatMap(digestsOfCopies);
