// A group's matches by the evening on which they ended.

import { groupIdOf } from "../../session/current-group.js";
import { today } from "../../session/time.js";
import { later, summaries } from "./summaries.js";

/** @import { ArchiveItem } from "./archive-item.js" */

// So many matches and tournaments show what a group usually plays.
const LATELY = 6;

/** @param {ArchiveItem} item */
export const dayOfItem = ({ summary }) => summary.lastDay ?? summary.day ?? "";

/** The latest first. One that cannot be read would make the other phone refuse them all. @param {string} group */
export const itemsIn = (group) =>
  (summaries.all ?? [])
    .filter(({ record, problem }) => !problem && groupIdOf(record) === group)
    .sort((one, other) => later(dayOfItem(one), dayOfItem(other)));

/** @param {ArchiveItem} item */
export const counts = ({ summary, isDouble }) => Boolean(summary.counts) && !isDouble;

/** A tournament goes with its tables' matches. @param {Pick<ArchiveItem, "record" | "local">} item */
export const idsOf = ({ record, local }) => [record, ...local].map(({ id }) => id);

/** What the home needs of the tournament that a group has played last. @param {ArchiveItem[]} items The latest first. */
export function clubOf(items) {
  const { summary } = items.find((one) => one.summary.tournament && !one.problem) ?? {};
  const lately = items.slice(0, LATELY);
  const isRare = 2 * lately.filter((one) => one.summary.tournament).length < lately.length;
  return summary && { day: summary.day ?? "", over: Boolean(summary.over), isRare };
}

/** The matches of one day: this one and then the others, or else those of the last day. @param {ArchiveItem[]} items @param {string} [id] */
export function eveningIn(items, id) {
  const played = items.filter(counts);
  const first =
    items.find(({ record }) => record.id === id) ??
    played.find((one) => dayOfItem(one) <= today()) ??
    items[0];
  const day = first && dayOfItem(first);
  return first
    ? [first, ...played.filter((one) => one !== first && day && dayOfItem(one) === day)]
    : [];
}
