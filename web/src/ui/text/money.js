// Stakes, in the currency that this device prefers.

import { html, nothing } from "lit-html";
import { moneyWords as t } from "#words";
import { locale } from "../../locales/language.js";
import { prefer, preferences } from "../../session/preferences.js";
import { choiceRow, optionsFor } from "../controls/controls.js";
import { briefName, wholeWords } from "./names.js";
import "../layout/stakes.css";

/** @import { Payment } from "#bridge" */

const CURRENCIES = ["EUR", "CHF", "GBP", "USD"];
/** @type {Record<string, string>} */
const BY_REGION = { CH: "CHF", LI: "CHF", GB: "GBP", US: "USD" };

function currency() {
  const chosen = preferences().currency;
  return CURRENCIES.includes(chosen) ? chosen : (BY_REGION[locale().slice(-2)] ?? "EUR");
}

/** @param {number} cents @param {"auto" | "exceptZero"} [signDisplay] */
export const money = (cents, signDisplay = "auto") =>
  (cents / 100)
    .toLocaleString(locale(), { style: "currency", currency: currency(), signDisplay })
    .replace("-", "−");

/** "Ben pays Anna", without the amount. @param {Payment} payment @param {{id: string, name: string}[]} players */
const whoPays = ({ payer, receiver }, players) =>
  receiver === null
    ? t.paysKitty(briefName(players, payer))
    : t.pays(briefName(players, payer), briefName(players, receiver));

/** @param {Payment} payment @param {{id: string, name: string}[]} players */
export const paymentText = (payment, players) =>
  `${whoPays(payment, players)}: ${money(payment.cents)}`;

export const currencyRow = () =>
  choiceRow(
    { id: "currency", label: t.currency, about: t.aboutCurrency },
    optionsFor(CURRENCIES),
    currency(),
    (chosen) => prefer({ currency: chosen }),
  );

/** @param {string} text @param {number} cents */
const line = (text, cents) =>
  html`<li class="item"><span>${wholeWords(text)}</span> <b>${money(cents)}</b></li>`;

/** Who pays whom at the end, if the match is played for money. @param {import("#bridge").View} view */
export function stakes({ rules, payments, players, counts }) {
  if (!rules.stake || !counts) return nothing;
  const inKitty = payments.filter(({ receiver }) => receiver === null);
  const sum = inKitty.reduce((cents, one) => cents + one.cents, 0);
  // In a knock-out even the last may have a better total than the winner.
  const spared = players.filter(
    ({ id, rank, knockedOutAfter }) =>
      rank !== 1 && knockedOutAfter !== null && !payments.some(({ payer }) => payer === id),
  );
  return html`<ul class="card stakes gap-4 stack" aria-label=${t.stakes}>
    ${payments.map((one) => line(whoPays(one, players), one.cents))}
    ${spared.map(({ id }) => html`<li><small>${wholeWords(t.spared(briefName(players, id)))}</small></li>`)}
    ${inKitty.length > 1 ? line(t.intoKitty, sum) : nothing}
    ${payments.length === 0 ? html`<li class="item">${t.nobodyPays}</li>` : nothing}
  </ul>`;
}
