// A match in words, for previews, messages and the picture.

import { common } from "../../i18n/common-words.js";
import { dayOf, figure, isolated, listed } from "../../i18n/language.js";
import { ranked } from "../../state/view.js";
import { headline } from "../../ui/outcome.js";
import { shareWords as t } from "./share-words.js";

/** @import { View } from "#bridge" */

/** @param {{name: string}[]} players */
export const whoPlayed = (players) => listed(players.map(({ name }) => name));

/** @param {{created: string | null, rows: {length: number}}} view */
export const whenAndHowLong = (view) =>
  [dayOf(view.created), t.deals(view.rows.length)].filter(Boolean).join(" · ");

/** @param {View} view */
export function resultText(view) {
  const lines = ranked(view).map(({ rank, name, total }) =>
    rank ? `${rank}. ${name}: ${figure(total)}` : `${name} (${common.hasLeft}): ${figure(total)}`,
  );
  return [`Rommé: ${headline(view)}`, whenAndHowLong(view), "", ...lines.map(isolated)].join("\n");
}
