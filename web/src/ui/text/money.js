// Stakes, in the currency that this device prefers.

import { moneyWords as t } from "#words";
import { locale } from "../../locales/language.js";
import { preferences } from "../../session/preferences.js";
import { briefName } from "./names.js";

/** @import { Payment } from "#bridge" */

export const CURRENCIES = ["EUR", "CHF", "GBP", "USD"];
/** @type {Record<string, string>} */
const BY_REGION = { CH: "CHF", LI: "CHF", GB: "GBP", US: "USD" };

export function currency() {
  const chosen = preferences().currency;
  return CURRENCIES.includes(chosen) ? chosen : (BY_REGION[locale().slice(-2)] ?? "EUR");
}

/** @param {number} cents @param {"auto" | "exceptZero"} [signDisplay] */
export const money = (cents, signDisplay = "auto") =>
  (cents / 100)
    .toLocaleString(locale(), { style: "currency", currency: currency(), signDisplay })
    .replace("-", "−");

/** "Ben pays Anna", without the amount. @param {Payment} payment @param {{id: string, name: string}[]} players */
export const whoPays = ({ payer, receiver }, players) =>
  receiver === null
    ? t.paysKitty(briefName(players, payer))
    : t.pays(briefName(players, payer), briefName(players, receiver));

/** @param {Payment} payment @param {{id: string, name: string}[]} players */
export const paymentText = (payment, players) =>
  `${whoPays(payment, players)}: ${money(payment.cents)}`;
