// The open match as a day of a running tally.

import { digestOf } from "../data/digest.js";
import { store } from "./device.js";
import { remembered } from "./remembered.js";
import { playDay, today } from "./time.js";

/** @import { Calls, Overall } from "#bridge" */

/**
 * @typedef {object} Carried What the other days of the tally add to one `match`.
 * @property {string} match
 * @property {string} latest The id of the tally's last day.
 * @property {Calls["tally.carried"]["result"] | null} others Null until they have been added up.
 * @property {string} file The digest of the file that `overall` is for.
 * @property {Overall | null} overall
 * @property {boolean} [hasGaps] This device lacks some of the days, so the overall totals are unknown.
 */

/** A cache, so that the sheet starts as quickly after years as on the first day. */
export const carried = remembered(
  "tally",
  /** @type {Carried | null} */ (null),
  (value) => value === null || typeof value?.match === "string",
);

/** The totals over all days, as far as the sheet is scored. Null while they are not known. */
export function overall() {
  const [{ record }, kept] = [store, carried.value];
  const fits =
    record?.id === kept?.match && [record?.since, digestOf(store.file)].includes(kept?.file);
  return (fits && kept?.overall) || null;
}

export const hasGaps = () =>
  carried.value?.match === store.record?.id && Boolean(carried.value?.hasGaps);

export const isEarlierDay = () =>
  Boolean(store.facts?.tally) && playDay(store.facts?.created) !== today();

/** Whether the tally is about to go on to today. An earlier day that was opened today stays. */
export const isNewDayDue = () => isEarlierDay() && today(store.record?.touched ?? 0) !== today();
