import { prefer } from "../state/preferences.js";
import { choiceRow } from "./controls.js";
import { CURRENCIES, currency } from "./money.js";
import { t } from "./money-words.js";

export const currencyRow = () =>
  choiceRow(
    { id: "currency", label: t.currency, about: t.aboutCurrency },
    CURRENCIES.map((code) => [code, code]),
    currency(),
    (chosen) => prefer({ currency: chosen }),
  );
