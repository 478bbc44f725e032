// The guide's example deal: what each hand comes to, and what its player records and pays.

import { html, nothing } from "lit-html";
import { headings } from "#words";
import { figure, SEATS } from "../../locales/phrases.js";
import { cardRow } from "../../ui/cards/cards.js";
import { arithmetic } from "../../ui/text/arithmetic.js";
import { paymentText } from "../../ui/text/money.js";

/** @import { CountedHand, Examples } from "#bridge" */

/** "In hand: 23", or "Flat figure: 100 × 2". @param {CountedHand} hand */
function worth({ costs, held, times, value }) {
  const sum = times.length > 0 ? arithmetic({ base: held, times, value }) : `${held}`;
  return `${costs.length > 0 ? headings.inHand : headings.flat} ${sum}`;
}

/** @param {Examples} x */
export function workedDeal({ deal }) {
  const remarks = { out: headings.wentOut, plain: "", joker: "", unmelded: headings.neverMelded };
  return SEATS.map((who) => {
    const { cards, costs, value } = deal[who];
    return html`<figure>
      <figcaption class="counted-hand">
        <span><b>${headings.players[who]}</b> ${remarks[who]}</span>
        <span>${headings.records} <b>${figure(value)}</b></span>
      </figcaption>
      ${
        cards.length > 0
          ? html`${cardRow({ cards, values: costs.length > 0 ? costs : undefined })}<p>${worth(deal[who])}</p>`
          : nothing
      }
    </figure>`;
  });
}

/** @param {Examples} x */
export function workedPayments({ payments }) {
  const players = SEATS.map((id) => ({ id, name: headings.players[id] }));
  if (payments.length === 0) return nothing;
  return html`<ul>${payments.map((one) => html`<li>${paymentText(one, players)}</li>`)}</ul>`;
}
