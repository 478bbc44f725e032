import { common } from "../../i18n/common-words.js";
import { figure } from "../../i18n/language.js";
import { store } from "../../session/device.js";
import { isKnockedOut, ranked } from "../../session/players.js";
import { t } from "../status-words.js";

export function spokenTotals() {
  if (!store.view || store.record?.queue.length) return "";
  const totals = ranked(store.view).map(
    (one) =>
      `${one.name} ${figure(one.total)}${isKnockedOut(one) ? ` (${common.knockedOut})` : ""}`,
  );
  return `${t.totals}: ${totals.join(", ")}.`;
}
