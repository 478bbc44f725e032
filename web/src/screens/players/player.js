// One player's name and starting score; joining and leaving.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { common, playersWords as t } from "#words";
import { highestWins, limits, offersAverage } from "../../engine/declared.js";
import { signed } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { redraw } from "../../session/redraw.js";
import { tidyName } from "../../session/same-name.js";
import { newId } from "../../storage/record.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { change } from "../../ui/notices/changes.js";
import { engineNotice } from "../../ui/notices/engine-notice.js";
import { knownPlayers, nameProblem } from "./name-field.js";

/** @import { Edit, PlayerView } from "#bridge" */

/** @param {PlayerView | null} player Null for a latecomer. */
export function openPlayer(player) {
  const start = player?.start ?? store.view?.suggestedStart ?? 0;
  const id = player?.id ?? newId();
  const form = { name: player?.name ?? "", start: String(Math.abs(start)), negative: start < 0 };
  let checked = false;
  let done = false;
  const others = () =>
    store.view?.players.filter((one) => one.id !== id).map((one) => one.name) ?? [];

  /** @param {Partial<typeof form>} changes */
  function set(changes) {
    Object.assign(form, changes);
    redraw();
  }

  const problems = () => ({
    name: nameProblem(tidyName(form.name), others()),
    start:
      /^\s*[-−]?\d+\s*$/.test(form.start) && Math.abs(typedStart()) <= limits.number
        ? knockedOutAtOnce()
        : t.badStart(limits.number),
  });

  function knockedOutAtOnce() {
    const limit = !player && store.view?.goal.knockout ? store.view.goal.limit : null;
    return limit !== null && typedStart() >= limit ? t.outAtOnce(limit) : null;
  }

  function typedStart() {
    const typed = Number(form.start.replace("−", "-"));
    return form.negative ? -Math.abs(typed) : typed;
  }

  /** @param {Edit} edit @param {string} name */
  const finish = (edit, name) =>
    change(edit, { name }, () => {
      done = true;
    });

  /** @param {Event} event */
  function save(event) {
    event.preventDefault();
    checked = true;
    redraw();
    if (Object.values(problems()).some(Boolean)) return;
    const name = tidyName(form.name);
    finish(
      { kind: player ? "change_player" : "join", player: id, name, start: typedStart() },
      name,
    );
  }

  /** @param {"name" | "start"} key @param {unknown} [beside] */
  function field(key, beside) {
    const wrong = checked && problems()[key];
    return html`<div class="field">
      <label for=${key}>${key === "start" && store.view?.totalsOnly ? t.finalTotal : t[key]}</label>
      <div class="seat">
        <input id=${key} .value=${live(form[key])} autocomplete="off" inputmode=${key === "start" ? "numeric" : "text"}
          aria-invalid=${Boolean(wrong)} aria-describedby=${wrong ? `wrong-${key}` : nothing}
          @input=${(/** @type {Event & {target: HTMLInputElement}} */ { target }) => set({ [key]: target.value })} />
        ${beside}
      </div>
      ${wrong ? html`<p id="wrong-${key}" class="error" role="alert">${wrong}</p>` : nothing}
    </div>`;
  }

  /** The missed deals are never free unasked. @param {PlayerView} gone */
  function comingBack({ name, missed }) {
    const points = missed.reduce((sum, average) => sum + average, 0);
    const back = (/** @type {boolean} */ average) => () =>
      finish({ kind: "come_back", player: id, average }, name);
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
      <button @click=${() => finish({ kind: gone ? "come_back" : "leave", player: id }, player.name)}>${gone ? t.comeBack : t.leave}</button>
      ${gone ? nothing : html`<small>${t.leaveAbout}</small>`}
    </div>`;
  }

  // An iPhone's number pad has no minus.
  const sign = () =>
    html`<button type="button" aria-pressed=${form.negative} @click=${() => set({ negative: !form.negative })}>${t.negative}</button>`;

  open({
    name: "player",
    stale: () => done,
    render: () =>
      frame({
        title: player?.name ?? t.latecomer,
        body: html`<form id="player" class="stack" @submit=${save}>
            ${field("name")}
            ${player ? nothing : knownPlayers([...others(), form.name], (name) => set({ name }))}
            ${field("start", sign())}
            ${player ? nothing : html`<small>${store.view && highestWins(store.view.rules) ? t.suggestedLowest : t.suggested}</small>`}
          </form>
          ${leaving()}`,
        notices: engineNotice(true),
        dock: html`<button class="primary" form="player" @click=${save}>${player ? common.save : t.join}</button>`,
      }),
  });
}
