// How a match stands or ended, for the result, the scoreboard and what is shared.

import { grammar, outcomeWords as t } from "#words";
import { isolated } from "../../locales/phrases.js";
import { leaders, ranked } from "../../session/players.js";
import { nameOf } from "./names.js";

/** @import { View } from "#bridge" */

const STEPS = 3;

/** @param {View} view */
export function headline(view) {
  const first = leaders(view).map(({ name }) => name);
  if (!view.counts) return view.over ? t.nothingPlayed : t.notStarted;
  if (first.length > STEPS) return (view.over ? t.shareWin : t.level)(first.length);
  return (view.over ? t.wins : t.leads)(grammar.listed(first), first.length);
}

/** Empty where there is none. @param {View} view */
export function highlightText({ highlight, players }) {
  if (!highlight) return "";
  const { kind, player, deal, figure } = highlight;
  return isolated(t.highlights[kind](nameOf(players, player), deal, figure));
}

/** How many stand on the podium. Those who share a rank go up together or not at all. @param {View} view */
export function onPodium(view) {
  const ranks = view.counts ? ranked(view).map(({ rank }) => rank) : [];
  return ranks.slice(0, STEPS).filter((rank) => rank && rank !== ranks[STEPS]).length;
}
