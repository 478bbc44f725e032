// Pages to fill in by hand.

import { html, nothing } from "lit-html";
import { common, headings, ruleWords, printWords as t } from "#words";
import { breaksTies, inForce } from "../../engine/declared.js";
import { cardCosts, OUTCOME, runningText } from "../guide/passages.js";
import { factLine, heading, houseRules, seatName } from "./parts.js";

/** @import { Examples, RuleKey, RuleSet, Rules } from "#bridge" */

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

/** @param {string[]} names @param {number[]} numbers @param {Rules | undefined} rules @param {boolean} goesOn */
export function blankGrid(names, numbers, rules, goesOn) {
  // Where the hands' values part equal totals, they are written down beside the points.
  const heads = [...(rules && breaksTies(rules) ? [t.held] : []), t.points, common.total];
  const kind = (/** @type {number} */ at) =>
    `${at < heads.length - 1 ? "points" : ""} ${at > 0 ? "lighter" : ""}`;
  const pairs = names.map(() => heads.map((_, at) => html`<td class=${kind(at)}></td>`));
  const lastDeal = rules && inForce(rules).deals;
  /** @param {string} label */
  const wide = (label) =>
    html`<tr><th scope="row">${label}</th>${names.map(() => html`<td colspan=${heads.length}></td>`)}</tr>`;
  return html`<table class="ruled ruled-blank" .style=${`--rows: ${numbers.length}; --columns: ${names.length}; --parts: ${names.length * heads.length}`}>
    <thead>
      <tr class="seat-names">
        <th scope="col" rowspan="2">${common.dealHeading}</th>
        ${names.map((name) => (name ? html`<th scope="colgroup" colspan=${heads.length}>${seatName(name)}</th>` : html`<td colspan=${heads.length}></td>`))}
      </tr>
      <tr class="subheads">
        ${names.map(() => heads.map((text, at) => html`<th scope="col" class=${kind(at)}>${text}</th>`))}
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
const costLine = (x) =>
  factLine(
    headings.card,
    cardCosts(x).map((pair) => pair.join(": ")),
  );

/** @param {Examples} x */
const legend = (x) =>
  html`${x.isFree ? nothing : costLine(x)}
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
      ${blankGrid(names, numbers, house?.rules, at + 1 < pages.length)}
      ${house && x ? legend(x) : nothing}
    </div>`,
  );
}
