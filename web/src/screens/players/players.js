// The players of the open match: seats, the next dealer, names, joining and leaving.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { common, playersWords as t, titles } from "#words";
import { shortDigest } from "../../data/digest.js";
import { newId } from "../../data/record.js";
import { highestWins, limits, offersAverage } from "../../engine/declared.js";
import { dotted, figure, signed } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { useNames } from "../../session/groups.js";
import { isKnockedOut } from "../../session/players.js";
import { redrawing } from "../../session/redraw.js";
import { sameName, tidyName } from "../../session/same-name.js";
import {
  dropDownRow,
  linkRow,
  playerOptions,
  submitting,
  withText,
} from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { icon } from "../../ui/controls/icons.js";
import { frame, undoButtons } from "../../ui/layout/frame.js";
import { home, open, reveal } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { whyGone } from "../../ui/layout/standings.js";
import { change } from "../../ui/notices/changes.js";
import { offerResume } from "../../ui/notices/messages.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { nameOf, wholeName } from "../../ui/text/names.js";
import { knownPlayers, nameProblem } from "./name-field.js";
import "../../ui/controls/forms.css";

/** @import { Edit, PlayerView, View } from "#bridge" */

/** It is made from the name, so that two phones on which one latecomer joins agree on it. @param {string} name */
function idFor(name) {
  const id = shortDigest(tidyName(name).toUpperCase());
  return store.outline?.players.some((one) => one.id === id) ? newId() : id;
}

/** @param {PlayerView | null} player Null for a latecomer. @param {{name: string, start: number}} [unsaved] What was typed before. */
function openPlayer(player, unsaved) {
  const match = store.record?.id;
  const id = player?.id ?? "";
  let saved = { name: player?.name ?? "", start: player?.start ?? store.view?.suggestedStart ?? 0 };
  const { name, start } = unsaved ?? saved;
  const form = { name: redrawing(name), start: redrawing(String(Math.abs(start))) };
  const negative = redrawing(start < 0);
  const checked = redrawing(false);
  let done = false;
  const others = () =>
    store.view?.players.filter((one) => one.id !== id).map((one) => one.name) ?? [];

  const problems = () => ({
    name: nameProblem(typedName(), others()),
    start:
      /^\s*[-−]?\d+\s*$/.test(form.start.value) && Math.abs(typedStart()) <= limits.number
        ? knockedOutAtOnce()
        : t.badStart(limits.number),
  });

  function knockedOutAtOnce() {
    const limit = !player && store.view?.goal.knockout ? store.view.goal.limit : null;
    return limit !== null && typedStart() >= limit ? t.outAtOnce(limit) : null;
  }

  function typedStart() {
    const typed = Number(form.start.value.replace("−", "-"));
    return negative.value ? -Math.abs(typed) : typed;
  }

  const typedName = () => tidyName(form.name.value);
  const isChanged = () => typedName() !== tidyName(saved.name) || typedStart() !== saved.start;

  /** Save what was typed, and then make the further edit if there is one. */
  const finish = oneAtATime(async (/** @type {Edit | undefined} */ further) => {
    checked.set(true);
    if (Object.values(problems()).some(Boolean)) return reveal(".error");
    const typed = { name: typedName(), start: typedStart() };
    const close = () => {
      done = true;
    };
    if (!further || isChanged()) {
      const kind = player ? "change_player" : "join";
      const shown = further ? undefined : close;
      if (
        !(await change(
          { kind, player: id || idFor(typed.name), ...typed },
          { name: typed.name },
          shown,
        ))
      )
        return;
      useNames([typed.name]);
      if (player && !sameName(saved.name, typed.name)) go.offerRename(saved.name, typed.name);
      saved = typed;
    }
    if (further) await change(further, { name: typed.name }, close);
  });

  const save = submitting(() => finish(undefined));

  /** @param {"name" | "start"} key @param {unknown} [beside] */
  function field(key, beside) {
    const wrong = checked.value && problems()[key];
    return html`<div class="field gap-4 column">
      <label for=${key}>${key === "start" && store.view?.totalsOnly ? t.finalTotal : t[key]}</label>
      <div class="seat gap-4 wrap">
        <input id=${key} .value=${live(form[key].value)} autocomplete="off" inputmode=${key === "start" ? "numeric" : "text"}
          aria-invalid=${Boolean(wrong)} aria-describedby=${wrong ? `wrong-${key}` : nothing}
          @input=${withText(form[key].set)} />
        ${beside}
      </div>
      ${wrong ? html`<p id="wrong-${key}" class="error" role="alert">${wrong}</p>` : nothing}
    </div>`;
  }

  /** The scorer must choose whether the missed deals count their average or nothing. @param {PlayerView} gone */
  function comingBack({ name, missed }) {
    const points = missed.reduce((sum, average) => sum + average, 0);
    const back = (/** @type {boolean} */ average) => () =>
      finish({ kind: "come_back", player: id, average });
    return html`<div class="stack">
      <h2>${t.comeBack}</h2>
      <p>${t.missed(name, missed.length)}</p>
      <button @click=${back(true)}>${t.withAverage(signed(points))}</button>
      <button @click=${back(false)}>${t.withNothing}</button>
    </div>`;
  }

  function leaving() {
    if (!player || !store.view) return nothing;
    const gone = player.leftAfter !== null;
    if (gone ? !store.view.canComeBack : !store.view.canLeave) return nothing;
    if (gone && player.missed.length > 0 && offersAverage(store.view.rules))
      return comingBack(player);
    return html`<div class="stack">
      <button @click=${() => finish({ kind: gone ? "come_back" : "leave", player: id })}>${gone ? t.comeBack : t.leave}</button>
      ${gone ? nothing : html`<small>${isKnockedOut(player) ? t.leaveKnockedOut : t.leaveAbout}</small>`}
    </div>`;
  }

  // An iPhone's number pad has no minus.
  const sign = () =>
    html`<button type="button" aria-pressed=${negative.value} @click=${() => negative.set(!negative.value)}>${t.negative}</button>`;

  open({
    name: "player",
    stale: () => done,
    leave() {
      if (done || !isChanged() || store.record?.id !== match) return;
      const typed = { name: form.name.value, start: typedStart() || 0 };
      offerResume(t.notSaved, () => openPlayer(player, typed));
    },
    render: () =>
      frame({
        title: player?.name ?? t.latecomer,
        body: html`<form id="player" class="stack" @submit=${save}>
            ${store.facts?.table ? html`<p class="quiet">${t.atTable}</p>` : field("name")}
            ${player ? nothing : knownPlayers([...others(), form.name.value], form.name.set)}
            ${store.facts?.table && !store.view?.totalsOnly && !saved.start ? nothing : field("start", sign())}
            ${player ? nothing : html`<small>${store.view && highestWins(store.view.rules) ? t.suggestedLowest : t.suggested}</small>`}
          </form>
          ${leaving()}`,
        notices: engineNotice(true),
        dock: html`<button class="primary" form="player" @click=${save}>${player ? common.save : t.join}</button>`,
      }),
  });
}

/** @param {View} view */
function dealerRow({ players, turns }) {
  const dealers = players.filter(({ id }) => turns.some(({ dealer }) => dealer === id));
  const choose = (/** @type {string} */ player) =>
    change({ kind: "set_dealer", player }, { name: nameOf(players, player) });
  const row = { id: "deals-next", label: t.dealsNext };
  return dropDownRow(row, playerOptions(dealers), turns[0].dealer, choose);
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
  const about = dotted(t.total(figure(total)), whyGone(player));
  return html`<div class="seat-row gap-4 item">
    ${linkRow(html`${wholeName(name)} <small>${about}</small>`, () => openPlayer(player))}
    ${moveButton("up", -1)}${moveButton("down", 1)}
  </div>`;
}

function openPlayers() {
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
          ${view?.canJoin && !view.table ? html`<button @click=${() => openPlayer(null)}>${t.latecomer}</button>` : nothing}
          <button class="primary" @click=${home}>${common.done}</button>
        </div>`,
      });
    },
  });
}

addRoutes({ players: openPlayers });
