// Any two people, compared in the matches that they shared.

import { html } from "lit-html";
import { dropDown } from "../../ui/controls.js";
import { numberTable } from "../../ui/number-table.js";
import { shown } from "./season-columns.js";
import { seasonWords as t } from "./season-words.js";

/** @import { Duel, Stats } from "#bridge" */
/** @import { Column } from "./season-columns.js" */
/** @typedef {[Stats, Stats]} Pair */

/** @type {Column[]} */
const COMPARED = ["wins", "deals_won", "hand_rommes", "average_penalty", "worst_deal"];

/** The two who were chosen, filled up from the top of the table. @param {Stats[]} rows @param {string[]} keys @returns {Pair | null} */
export function pairOf(rows, keys) {
  const chosen = keys.flatMap((key) => rows.find((row) => row.key === key) ?? []);
  const [one, other] = new Set([...chosen, ...rows]);
  return other ? [one, other] : null;
}

/** @param {Stats[]} rows @param {Pair} pair @param {Duel | null} duel @param {(keys: string[]) => void} choose */
export function headToHead(rows, pair, duel, choose) {
  /** @type {[string, string][]} */
  const options = rows.map(({ key, name }) => [key, name]);
  const [one, other] = pair.map(({ key }) => key);
  // Choosing the opponent's name swaps the two.
  return html`<h2 class="heading">${t.headToHead}</h2>
    <div class="choices">
      ${dropDown(t.first, options, one, (key) => choose([key, key === other ? one : other]))}
      ${dropDown(t.second, options, other, (key) => choose([key === one ? other : one, key]))}
    </div>
    ${duel ? comparison(pair, duel) : html`<p class="empty">${t.neverMet(pair[0].name, pair[1].name)}</p>`}`;
}

/** @param {Pair} pair @param {Duel} duel */
function comparison(pair, { ahead, level, rows }) {
  const together = ahead[0] + ahead[1] + level;
  return numberTable(
    t.headToHead,
    [t.together(together), ...pair.map(({ name }) => html`<bdi>${name}</bdi>`)],
    [
      [t.ahead, ...ahead.map((count) => html`<b>${count}</b>`)],
      ...(level > 0 ? [[t.level, level, level]] : []),
      ...COMPARED.map((column) => [t.long[column], ...rows.map((row) => shown(row, column))]),
    ],
    "duel names",
  );
}
