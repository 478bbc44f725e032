import { html, nothing } from "lit-html";
import { common, grammar, outcomeWords as t } from "#words";
import { figure, isolated } from "../../locales/phrases.js";
import { isKnockedOut, leaders, ranked, tieBreak } from "../../session/players.js";
import { nameOf, wholeName } from "../text/names.js";
import "./standings.css";

/** @import { PlayerView, View } from "#bridge" */

const STEPS = 3;

/** Why they no longer play; empty if they do. @param {PlayerView} player */
export function whyGone(player) {
  if (player.rank === null) return player.leftAfter === null ? common.tooLate : common.hasLeft;
  return isKnockedOut(player) ? common.knockedOut : player.leftAfter === null ? "" : common.hasLeft;
}

/** The reason for a place that the total does not explain. It is usually empty. @param {PlayerView} player @param {PlayerView[]} players */
export function standingNote(player, players) {
  const held = tieBreak(player, players);
  if (player.rank === null) return whyGone(player);
  if (player.knockedOutAfter !== null) return t.outInDeal(player.knockedOutAfter);
  return held === null ? "" : common.inHand(held);
}

/** @param {PlayerView} player @param {PlayerView[]} players @param {unknown} [name] */
export function standingRow(player, players, name = wholeName(player.name), kind = "") {
  const { rank, total } = player;
  const note = standingNote(player, players);
  return html`<li class=${kind || `standing strip ${rank === 1 ? "first" : ""}`}>
    <span class="place">${rank ?? "–"}</span>
    <span class="name">${name}${note ? html` <small class="below">${note}</small>` : nothing}</span>
    <b>${figure(total)}</b>
  </li>`;
}

/** Ranks, names and totals. @param {View} view @param {string} label */
export const standings = (view, label) =>
  html`<ol class="standings" aria-label=${label}>${ranked(view).map((player) => standingRow(player, view.players))}</ol>`;

/** @param {View} view */
export function headline(view) {
  const first = leaders(view).map(({ name }) => name);
  if (!view.counts) return view.over ? t.nothingPlayed : t.notStarted;
  if (first.length > STEPS) return (view.over ? t.shareWin : t.level)(first.length);
  return (view.over ? t.wins : t.leads)(grammar.listed(first), first.length);
}

/** The match's most remarkable deal in a sentence, or "" if it has none. @param {View} view */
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
