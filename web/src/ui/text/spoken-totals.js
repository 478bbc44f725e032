import { common, statusWords as t } from "#words";
import { figure } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { isKnockedOut, ranked } from "../../session/players.js";

export function spokenTotals() {
  if (!store.view || store.record?.queue.length) return "";
  const totals = ranked(store.view).map(
    (one) =>
      `${one.name} ${figure(one.total)}${isKnockedOut(one) ? ` (${common.knockedOut})` : ""}`,
  );
  return `${t.totals}: ${totals.join(", ")}.`;
}
