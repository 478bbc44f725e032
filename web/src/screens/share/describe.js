// A match in words, for previews, messages and the picture.

import { common } from "../../i18n/common-words.js";
import { dayOf, figure, isolated, listed } from "../../i18n/language.js";
import { ruleWords } from "../../i18n/rule-words.js";
import { ranked } from "../../state/view.js";
import { headline } from "../../ui/outcome.js";
import { shareWords as t } from "./share-words.js";

/** @import { RuleKey, Rules, View } from "#bridge" */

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

/** @param {Rules} rules @param {RuleKey} key */
export function ruleValue(rules, key) {
  const value = rules[key];
  if (typeof value === "boolean") return value ? common.on : common.off;
  return typeof value === "number" ? figure(value) : (ruleWords[key].choices?.[value] ?? value);
}
