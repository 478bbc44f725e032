// The season's figures: a table for each group. Wide windows and paper join the first three in one.

import { html, nothing } from "lit-html";
import { seasonWords as t } from "#words";
import { locale } from "../../locales/language.js";
import { money } from "../../ui/text/money.js";
import { keptWhole, wholeName } from "../../ui/text/names.js";
import { direction, figureOf, GROUPS, shortHead, shown, smallSample } from "./season-columns.js";
import { hasStakes } from "./season-sums.js";
import "./season-tables.css";

/** @import { SeasonRow } from "#bridge" */
/** @import { Group, Head } from "./season-columns.js" */
/** @import { Season } from "./season-sums.js" */

/** @typedef {{by: Head, rising: boolean}} Order */

/** @type {Order} */
export const BY_PLACE = { by: "place", rising: true };
/** @type {Head[]} */
const LOWEST_FIRST = [
  "place",
  "name",
  ...GROUPS.penalty,
  ...GROUPS.lowest.filter((one) => one !== "lowest.dealsPlayed"),
];
const JOINED = 3;

/** A first tap on a head puts the best first, and another reverses that. @param {Order} order @param {Head} by @returns {Order} */
const afterTap = (order, by) => ({
  by,
  rising: order.by === by ? !order.rising : LOWEST_FIRST.includes(by),
});

/** Rows with a figure come first, then those with a small sample, and then those with neither. @param {SeasonRow} row @param {Exclude<Head, "name">} by */
function sortKey(row, by) {
  if (by === "place") return { tier: 0, value: row.place };
  const value = figureOf(row, by);
  if (value !== null) return { tier: 0, value };
  const sample = smallSample(row, by);
  return sample ? { tier: 1, value: sample.amount / sample.count } : { tier: 2, value: 0 };
}

/** Equal rows stay in the order of their places. @param {SeasonRow[]} rows @param {Order} order */
function sorted(rows, { by, rising }) {
  const sign = rising ? 1 : -1;
  return [...rows].sort((one, other) => {
    if (by === "name") return sign * one.name.localeCompare(other.name, locale());
    const [first, second] = [sortKey(one, by), sortKey(other, by)];
    return first.tier - second.tier || sign * (first.value - second.value);
  });
}

/** Both the separate tables and the joined one are drawn, and the styles choose. @param {Season} season @param {Order} wanted @param {(order: Order) => void} reorder */
export function seasonTables(season, wanted, reorder) {
  const { rows, scorings, kitty } = season;
  /** @type {Group[]} */
  const groups = ["matches", "deals", ...scorings];
  if (hasStakes(season)) groups.push("stakes");
  /** @type {Head[]} */
  const heads = ["place", "name", ...groups.flatMap((group) => GROUPS[group])];
  // Another period or set may lack the column that was sorted by.
  const order = heads.includes(wanted.by) ? wanted : BY_PLACE;
  const inOrder = sorted(rows, order);
  const longestWord = keptWhole(rows.map(({ name }) => name).join(" "));
  const sorting = order.rising ? "ascending" : "descending";

  /** @param {Head} by */
  const head = (by) =>
    html`<th scope="col" data-column=${by} aria-sort=${by === order.by ? sorting : nothing}>
      <button @click=${() => reorder(afterTap(order, by))}>${shortHead(by)}</button>
    </th>`;

  /** @param {Group} group */
  function title(group) {
    const better = direction(group, scorings);
    return html`${t.groups[group]}${better ? html` <small class="better">${better}</small>` : nothing}`;
  }

  /** @param {Group[]} together */
  const groupHeads = (together) =>
    html`<tr class="group-heads">
      <td colspan="2"></td>
      ${together.map((one) => html`<th scope="col" colspan=${GROUPS[one].length}>${title(one)}</th>`)}
    </tr>`;

  /** @param {string} label @param {Group[]} together @param {SeasonRow[]} people */
  function table(label, together, people) {
    const columns = together.flatMap((group) => GROUPS[group]);
    // Under "more is better", a marked row would pass for the one with the most.
    const marksLeader = together[0] !== "stakes" && !direction(together[0], scorings);
    return html`<div class="numbers season-table" .style=${longestWord}>
      <table aria-label=${label}>
        <thead>
          ${together.length > 1 ? groupHeads(together) : nothing}
          <tr>${head("place")}${head("name")}${columns.map(head)}</tr>
        </thead>
        <tbody>
          ${people.map(
            (
              row,
            ) => html`<tr class=${marksLeader && row.place === 1 ? "first-place marked" : nothing}>
              <th scope="row" data-column="place">${row.place}</th>
              <th scope="row" data-column="name">${wholeName(row.name)}</th>
              ${columns.map((one) => html`<td data-column=${one}>${shown(row, one)}</td>`)}
            </tr>`,
          )}
        </tbody>
      </table>
    </div>`;
  }

  /** With several scorings, a group lists only the people who have a figure in it. @param {Group} group */
  function peopleIn(group) {
    if (group !== "stakes" && scorings.length === 1) return inOrder;
    return inOrder.filter((row) => GROUPS[group].some((one) => figureOf(row, one) !== null));
  }

  /** @param {Group} group @param {"joined" | "apart"} onPaper */
  const section = (group, onPaper) =>
    html`<div class="season-group season-${group} ${onPaper}">
      <h2 class="heading">${title(group)}</h2>
      ${table(t.groups[group], [group], peopleIn(group))}
      ${group === "stakes" && kitty ? html`<p class="kitty spread"><span>${t.inKitty}</span> <b>${money(kitty)}</b></p>` : nothing}
    </div>`;

  const present = groups.filter((group) => peopleIn(group).length > 0);
  const joined = present.slice(0, JOINED).filter((group) => group !== "stakes");
  return html`${joined.map((group) => section(group, "joined"))}
    <div class="season-whole">${table(t.allFigures, joined, inOrder)}</div>
    ${present.slice(joined.length).map((group) => section(group, "apart"))}`;
}
