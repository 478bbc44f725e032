// Who plays: the list, and one of them.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { common, entrantWords as t } from "#words";
import { redrawing } from "../../session/redraw.js";
import { linkCard, linkRow, submitting, withText } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { say } from "../../ui/notices/messages.js";
import { wholeName } from "../../ui/text/names.js";
import { openAdding } from "./adding.js";
import { current, edit } from "./current.js";
import { byName, unevenWarning } from "./describe.js";
import { nextSeriesButtons, seatingRemark } from "./seating.js";

/** @import { Entrant, TournamentView } from "#bridge" */
/** @import { Show } from "./seating.js" */

/** "2 tables of 4, 2 tables of 3". @param {number[]} sizes */
const tablesText = (sizes) =>
  [...new Set(sizes)]
    .map((size) => t.tablesOf(sizes.filter((one) => one === size).length, size))
    .join(", ");

/** @param {Entrant} entrant */
const row = ({ id, name, droppedOut }) =>
  linkRow(
    html`${wholeName(name)} ${droppedOut ? html`<small>${t.droppedOut}</small>` : nothing}`,
    () => openEntrant(id),
  );

/** @param {TournamentView} view @param {Show} show */
export function entrantsTab(view, show) {
  const { entrants, sizes, series, leastEntrants } = view;
  const playing = entrants.filter(({ droppedOut }) => !droppedOut).length;
  const canStart = series.length === 0 && sizes.length > 0;
  const count = sizes.length
    ? `${t.playing(playing)}: ${tablesText(sizes)}`
    : t.atLeast(leastEntrants);
  return {
    body: html`<div class="stack">
        <p class="quiet">${count}</p>${seatingRemark(view, show)}${unevenWarning(view)}
      </div>
      ${repeat(byName(entrants), ({ id }) => id, row)}`,
    dock: html`<div class="buttons">
      <button class=${sizes.length ? "" : "primary"} @click=${openAdding}>${t.add}</button>
      ${canStart ? nextSeriesButtons(view, show) : nothing}
    </div>`,
  };
}

/** @param {string} id */
function openEntrant(id) {
  const found = () => current.view?.entrants.find((one) => one.id === id);
  const typed = redrawing(/** @type {string | null} */ (null));

  const rename = oneAtATime(async (/** @type {() => unknown} */ done) => {
    const name = typed.value ?? "";
    await edit({ kind: "rename_entrant", entrant: id, name }, { name }, () => {
      typed.set(null);
      done();
    });
  });

  const change = oneAtATime(
    async (/** @type {"drop_out" | "play_again" | "remove_entrant"} */ kind) => {
      const name = found()?.name ?? "";
      // A removed entrant's screen closes by itself.
      await edit({ kind, entrant: id }, { name }, () => kind === "remove_entrant" || back());
    },
  );

  const submit = submitting(() => (typed.value === null ? back() : rename(back)));

  /** @param {Entrant} entrant */
  function ways({ droppedOut }) {
    if (droppedOut) return linkCard(t.playAgain, t.aboutPlayAgain, () => change("play_again"));
    if (current.view?.everSeated.includes(id))
      return linkCard(t.dropOut, t.aboutDropOut, () => change("drop_out"));
    return html`<button type="button" class="danger" @click=${() => change("remove_entrant")}>${t.remove}</button>`;
  }

  open({
    name: "entrant",
    stale: () => !found(),
    render() {
      const entrant = found();
      if (!entrant) return nothing;
      return frame({
        kind: "tournament",
        title: entrant.name,
        subtitle: entrant.droppedOut && t.droppedOut,
        body: html`<form id="entrant" class="stack field gap-4 column" @submit=${submit}>
            <label for="entrant-name">${common.name}</label>
            <input id="entrant-name" dir="auto" autocomplete="off" autocapitalize="words" spellcheck="false" .value=${live(typed.value ?? entrant.name)} @input=${withText(typed.set)} />
          </form>
          <div class="stack">${ways(entrant)}</div>`,
        dock: html`<button class="primary" form="entrant">${typed.value === null ? common.done : common.save}</button>`,
      });
    },
    leave() {
      const name = typed.value;
      if (name === null || !found() || name === found()?.name) return;
      say(t.nameNotSaved(name), { action: { label: common.save, run: () => rename(() => {}) } });
    },
  });
}
