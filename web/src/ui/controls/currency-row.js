import { moneyWords as t } from "#words";
import { prefer } from "../../session/preferences.js";
import { CURRENCIES, currency } from "../text/money.js";
import { choiceRow } from "./controls.js";

export const currencyRow = () =>
  choiceRow(
    { id: "currency", label: t.currency, about: t.aboutCurrency },
    CURRENCIES.map((code) => [code, code]),
    currency(),
    (chosen) => prefer({ currency: chosen }),
  );
