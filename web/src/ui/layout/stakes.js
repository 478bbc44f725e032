// Who pays whom at the end of a match.

import { html, nothing } from "lit-html";
import { moneyWords as t } from "#words";
import { money, whoPays } from "../text/money.js";
import { wholeWords } from "../text/text-width.js";
import "./stakes.css";

/** @param {string} text @param {number} cents */
const line = (text, cents) =>
  html`<li><span>${wholeWords(text)}</span> <b>${money(cents)}</b></li>`;

/** Nothing where the match is not played for money. @param {import("#bridge").View} view */
export function stakes({ rules, payments, players, counts }) {
  if (!rules.stake || !counts) return nothing;
  const inKitty = payments.filter(({ receiver }) => receiver === null);
  const sum = inKitty.reduce((cents, one) => cents + one.cents, 0);
  return html`<ul class="card stakes" aria-label=${t.stakes}>
    ${payments.map((one) => line(whoPays(one, players), one.cents))}
    ${inKitty.length > 1 ? line(t.intoKitty, sum) : nothing}
    ${payments.length === 0 ? html`<li>${t.nobodyPays}</li>` : nothing}
  </ul>`;
}
