// Pages to fill in by hand.

import { html, nothing } from "lit-html";
import { common, headings, ruleWords, printWords as t } from "#words";
import { inForce } from "../../engine/declared.js";
import { cardCosts, OUTCOME, runningText } from "../guide/passages.js";
import { factLine, heading, houseRules, seatName } from "./parts.js";

/** @import { Examples, RuleKey, RuleSet } from "#bridge" */

const FEWEST_ROWS = 20;
// More rows on one page would leave no room to write.
const MOST_ROWS = 30;
/** @type {RuleKey[]} */
const TO_FILL_IN = ["limit", "deals", "first_meld", "joker"];

const line = html`<span class="write-here"></span>`;

/** The deals' numbers, shared out evenly over as few pages as hold them. @param {number} count */
export function paginated(count) {
  const pages = Math.ceil(count / MOST_ROWS);
  const each = Math.ceil(count / pages);
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  return Array.from({ length: pages }, (_, page) => numbers.slice(page * each, (page + 1) * each));
}

/** @param {string[]} names @param {number[]} numbers @param {number} lastDeal @param {boolean} goesOn */
export function blankGrid(names, numbers, lastDeal, goesOn) {
  const pairs = names.map(() => html`<td class="points"></td><td class="lighter"></td>`);
  /** @param {string} label */
  const wide = (label) =>
    html`<tr><th scope="row">${label}</th>${names.map(() => html`<td colspan="2"></td>`)}</tr>`;
  return html`<table class="ruled ruled-blank" .style=${`--rows: ${numbers.length}; --columns: ${names.length}`}>
    <thead>
      <tr class="seat-names">
        <th scope="col" rowspan="2">${common.dealHeading}</th>
        ${names.map((name) => (name ? html`<th scope="colgroup" colspan="2">${seatName(name)}</th>` : html`<td colspan="2"></td>`))}
      </tr>
      <tr class="subheads">
        ${names.map(() => html`<th scope="col" class="points">${t.points}</th><th scope="col" class="lighter">${common.total}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${numbers[0] > 1 ? wide(t.carried) : nothing}
      ${numbers.map((number) => html`<tr class=${number === lastDeal ? "last-deal" : ""}><th scope="row">${number}</th>${pairs}</tr>`)}
    </tbody>
    <tbody class="sums">${wide(common.total)}${goesOn ? nothing : wide(common.place)}</tbody>
  </table>`;
}

/** @param {Examples} x */
const legend = (x) =>
  html`${factLine(
    headings.card,
    cardCosts(x).map((pair) => pair.join(": ")),
  )}
    <p class="small-print">${runningText(OUTCOME, x)}</p>`;

/** @param {string[]} names Empty ones leave room to write. @param {RuleSet | null} house @param {Examples | null} x */
export function blankPages(names, house, x) {
  const lastDeal = (house && inForce(house.rules).deals) ?? 0;
  const pages = paginated(Math.max(FEWEST_ROWS, lastDeal));
  const toFillIn = TO_FILL_IN.map((key) => html`${ruleWords[key].name} ${line}`);
  const rules = house ? houseRules(house) : factLine(common.houseRules, toFillIn);
  return pages.map(
    (numbers, at) => html`<div class="one-page">
      ${heading("Rommé", html`${pages.length > 1 ? `${t.page(at + 1, pages.length)} · ` : ""}${t.date} ${line}`)}
      ${at === 0 ? rules : nothing}
      ${blankGrid(names, numbers, lastDeal, at + 1 < pages.length)}
      ${house && x ? legend(x) : nothing}
    </div>`,
  );
}
