// What other phones have said that they have, and this one lacks.

import { MOST_STAMPS, readStamp, shortId, stampOf } from "../data/parcel.js";

/** @import { Contents } from "../data/parcel.js" */

/**
 * @typedef {{id: string, facts?: number, deleted?: boolean | undefined}} Held
 * @typedef {{held: Held[], days: string[]}} Here The records of all groups, and the days on which this one played.
 */

/** @param {{record: Held, day: string}[]} played The latest first. @returns {Contents} */
export function contentsOf(played) {
  /** @type {Contents["days"]} */
  const days = {};
  for (const { record, day } of played.slice(0, MOST_STAMPS))
    days[day] = [...(days[day] ?? []), stampOf(record)];
  const rest = [...new Set(played.map(({ day }) => day))].filter((day) => !(day in days));
  return { days, earlier: rest.length > 0 ? [rest[0], rest.length] : null };
}

/** @param {Contents["earlier"] | undefined} earlier @param {Here} here */
const earlierLack = (earlier, { days }) =>
  earlier ? Math.max(0, earlier[1] - new Set(days.filter((day) => day <= earlier[0])).size) : 0;

/** What is lacking of all that was said. @param {(Contents | undefined)[]} said @param {Here} here */
export function lacking(said, here) {
  const held = new Map(here.held.map((one) => [shortId(one.id), one]));
  /** @type {Contents} */
  const rest = { days: {}, earlier: null };
  const absent = new Set();
  for (const { days, earlier } of said.flatMap((one) => one ?? [])) {
    for (const [day, stamps] of Object.entries(days)) {
      for (const stamp of stamps) {
        const { id, facts } = readStamp(stamp);
        const own = held.get(id);
        if (own && (own.deleted || (own.facts ?? facts) >= facts)) continue;
        if (!own) absent.add(day);
        rest.days[day] = [...new Set([...(rest.days[day] ?? []), stamp])];
      }
    }
    if (earlierLack(earlier, here) > earlierLack(rest.earlier, here)) rest.earlier = earlier;
  }
  // An old link may have named an evening that a later one only counts.
  const named = [...absent].filter((day) => !rest.earlier || day > rest.earlier[0]);
  return {
    rest,
    /** How many evenings are missing, wholly or in part. */
    missing: named.length + Math.max(absent.size - named.length, earlierLack(rest.earlier, here)),
    /** How many more have been changed on another phone. */
    behind: Object.keys(rest.days).length - absent.size,
  };
}
