// Who sits where, and who deals next.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { common, playersWords as t, titles } from "#words";
import { figure } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { undoButtons } from "../../ui/controls/bar-buttons.js";
import { dropDown, linkRow } from "../../ui/controls/controls.js";
import { icon } from "../../ui/controls/icons.js";
import { frame } from "../../ui/layout/frame.js";
import { home, open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { whyGone } from "../../ui/layout/standings.js";
import { change } from "../../ui/notices/changes.js";
import { engineNotice } from "../../ui/notices/engine-notice.js";
import { nameOf, wholeName } from "../../ui/text/names.js";
import { openPlayer } from "./player.js";
import "../../ui/controls/forms.css";

/** @import { PlayerView, View } from "#bridge" */

/** @param {View} view */
function dealerRow({ players, turns }) {
  /** @type {[string, string][]} */
  const options = players
    .filter(({ id }) => turns.some(({ dealer }) => dealer === id))
    .map(({ id, name }) => [id, name]);
  const choose = (/** @type {string} */ player) =>
    change({ kind: "set_dealer", player }, { name: nameOf(players, player) });
  return html`<div class="row">
    <div class="row-text"><span class="row-label">${t.dealsNext}</span></div>
    ${dropDown(t.dealsNext, options, turns[0].dealer, choose)}
  </div>`;
}

/** @param {PlayerView} player @param {number} seat @param {number} seats */
function seatRow(player, seat, seats) {
  const { id, name, total } = player;
  /** @param {"up" | "down"} way @param {number} by */
  const moveButton = (way, by) => {
    const stuck = seat + by < 0 || seat + by >= seats;
    return html`<button aria-label=${t[way](name)} aria-disabled=${stuck}
      @click=${() => stuck || change({ kind: "move_seat", player: id, by }, { name })}>${icon(way)}</button>`;
  };
  const about = [t.total(figure(total)), whyGone(player)].filter(Boolean).join(" · ");
  return html`<div class="seat-row">
    ${linkRow(html`${wholeName(name)} <small>${about}</small>`, () => openPlayer(player))}
    ${moveButton("up", -1)}${moveButton("down", 1)}
  </div>`;
}

export function openPlayers() {
  const id = store.record?.id;
  open({
    name: "players",
    stale: () => store.record?.id !== id,
    render() {
      const { view } = store;
      return frame({
        title: titles.players,
        actions: undoButtons(),
        body: view
          ? html`${dealerRow(view)}
            <div class="heading"><h2>${t.seats}</h2><small>${t.tapToChange}</small></div>
            ${repeat(
              view.players,
              (player) => player.id,
              (player, seat) => seatRow(player, seat, view.players.length),
            )}`
          : nothing,
        notices: engineNotice(true),
        dock: html`<div class="buttons">
          ${view?.canJoin ? html`<button @click=${() => openPlayer(null)}>${t.latecomer}</button>` : nothing}
          <button class="primary" @click=${home}>${common.done}</button>
        </div>`,
      });
    },
  });
}

addRoutes({ players: openPlayers });
