// The standings, with the first three on their steps.

import { html, nothing } from "lit-html";
import { resultWords as t } from "#words";
import { figure } from "../../locales/phrases.js";
import { ranked } from "../../session/players.js";
import { icon } from "../../ui/controls/icons.js";
import { room } from "../../ui/layout/room.js";
import { standingNote, standingRow, standings } from "../../ui/layout/standings.js";
import { fittedName } from "../../ui/text/names.js";
import { onPodium } from "../../ui/text/outcome.js";
import { longestWord } from "../../ui/text/text-width.js";

/** @import { PlayerView, View } from "#bridge" */

// In rem. With less room, three names do not stand side by side.
const NARROWEST = 18;
const WIDEST = 33;

/** @param {View} view */
export function podium(view) {
  const { width: whole, pane, isWide } = room();
  const width = Math.min(isWide ? whole : whole - pane, WIDEST);
  const count = onPodium(view);
  if (count === 0 || width < NARROWEST) return standings(view, t.standings);
  /** @param {PlayerView} player */
  function step(player) {
    const { name, rank, total } = player;
    const note = standingNote(player, view.players);
    return html`<li class="step step-${rank}">
      <span class="place">${rank}</span>
      <span class="name">${rank === 1 ? icon("star") : nothing}${fittedName(name, view.players, width / 3 - 0.65, longestWord)}${note ? html` <small>${note}</small>` : nothing}</span>
      <b>${figure(total)}</b>
    </li>`;
  }
  return html`<ol class="standings podium of-${count}" aria-label=${t.standings}>
    ${ranked(view).map((player, at) => (at < count ? step(player) : standingRow(player, view.players)))}
  </ol>`;
}
