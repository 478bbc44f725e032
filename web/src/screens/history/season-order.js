// The order in which the season table shows its rows. It changes nobody's place.

import { locale } from "../../locales/language.js";
import { figureOf, GROUPS, smallSample } from "./season-columns.js";

/** @import { SeasonRow } from "#bridge" */
/** @import { Head } from "./season-columns.js" */
/** @typedef {{by: Head, rising: boolean}} Order */

/** @type {Order} */
export const BY_PLACE = { by: "place", rising: true };

/** @type {Head[]} */
const LOWEST_FIRST = ["place", "name", ...GROUPS.penalty];

/** A first tap on a head puts the best first, and another reverses that. @param {Order} order @param {Head} by @returns {Order} */
export const afterTap = (order, by) => ({
  by,
  rising: order.by === by ? !order.rising : LOWEST_FIRST.includes(by),
});

/** Figures, then small samples, then those with nothing. @param {SeasonRow} row @param {Exclude<Head, "name">} by */
function sortKey(row, by) {
  if (by === "place") return { tier: 0, value: row.place };
  const value = figureOf(row, by);
  if (value !== null) return { tier: 0, value };
  const sample = smallSample(row, by);
  return sample ? { tier: 1, value: sample.amount / sample.count } : { tier: 2, value: 0 };
}

/** Equal rows stay in the order of their places. @param {SeasonRow[]} rows @param {Order} order */
export function sorted(rows, { by, rising }) {
  const sign = rising ? 1 : -1;
  return [...rows].sort((one, other) => {
    if (by === "name") return sign * one.name.localeCompare(other.name, locale());
    const [first, second] = [sortKey(one, by), sortKey(other, by)];
    return first.tier - second.tier || sign * (first.value - second.value);
  });
}
