// Who plays: the list, and one of them.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { common, entrantWords as t } from "#words";
import { canonical } from "../../data/digest.js";
import { dotted } from "../../locales/phrases.js";
import { isGuest } from "../../session/current-group.js";
import { redrawing } from "../../session/redraw.js";
import {
  dropDownRow,
  linkCard,
  linkRow,
  playerOptions,
  submitting,
  withText,
} from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { say } from "../../ui/notices/messages.js";
import { wholeName, wholeWords } from "../../ui/text/names.js";
import { addEntrants } from "./adding.js";
import { current, edit } from "./current.js";
import { byName } from "./describe.js";
import { isBetweenSeries, nextSeriesButtons, seatingRemark } from "./seating.js";

/** @import { Entrant, TournamentView } from "#bridge" */
/** @import { Show } from "./seating.js" */
/** @typedef {Pick<Entrant, "name" | "town" | "partner">} Details */

/** "2 tables of 4, 2 tables of 3". @param {number[]} sizes */
const tablesText = (sizes) =>
  [...new Set(sizes)]
    .map((size) => t.tablesOf(sizes.filter((one) => one === size).length, size))
    .join(", ");

/** @param {string} id */
const partnerOf = (id) =>
  current.view?.tandems.find((two) => two.includes(id))?.find((one) => one !== id) ?? null;

/** @param {Entrant} entrant */
function row({ id, name, town, droppedOut }) {
  const partnerId = partnerOf(id);
  const partner = partnerId && current.view?.entrants.find((one) => one.id === partnerId);
  const about = dotted(
    town,
    partner && t.with(partner.name),
    isGuest(name) && common.guest,
    droppedOut && t.droppedOut,
  );
  return linkRow(
    html`${wholeName(name)} ${about ? html`<small>${wholeWords(about)}</small>` : nothing}`,
    () => openEntrant(id),
  );
}

/** @param {TournamentView} view @param {Show} show */
export function entrantsTab(view, show) {
  const { entrants, sizes, series, leastEntrants } = view;
  const playing = entrants.filter(({ droppedOut }) => !droppedOut).length;
  const canStart = series.length === 0 && sizes.length > 0;
  const count = sizes.length
    ? t.playing(playing) + (isBetweenSeries(view) ? `: ${tablesText(sizes)}` : "")
    : t.atLeast(leastEntrants);
  return {
    body: html`<div class="stack">
        <p class="quiet">${count}</p>${seatingRemark(view, show)}
      </div>
      ${repeat(byName(entrants), ({ id }) => id, row)}`,
    dock: html`<div class="buttons">
      <button class=${sizes.length ? "" : "primary"} @click=${addEntrants}>${t.add}</button>
      ${canStart ? nextSeriesButtons(view, show) : nothing}
    </div>`,
  };
}

/** @param {string} id */
function openEntrant(id) {
  const found = () => current.view?.entrants.find((one) => one.id === id);
  const typed = redrawing(/** @type {Details | null} */ (null));
  /** @returns {Details} */
  const stored = () => ({
    name: found()?.name ?? "",
    town: found()?.town ?? "",
    partner: partnerOf(id),
  });
  const details = () => typed.value ?? stored();
  const fill = (/** @type {Partial<Details>} */ changes) => typed.set({ ...details(), ...changes });

  /** @param {"name" | "town"} key @param {string} label */
  const field = (key, label) =>
    html`<label for="entrant-${key}">${label}</label>
      <input id="entrant-${key}" dir="auto" autocomplete="off" autocapitalize="words" spellcheck="false"
        .value=${live(details()[key])} @input=${withText((text) => fill({ [key]: text }))} />`;

  function partnerRow() {
    const free = (current.view?.entrants ?? []).filter(
      (one) => one.id !== id && [null, id].includes(partnerOf(one.id)),
    );
    /** @type {[string | null, string][]} */
    const options = [[null, t.noPartner], ...playerOptions(byName(free))];
    return dropDownRow({ id: "partner", label: t.partner }, options, details().partner, (partner) =>
      fill({ partner }),
    );
  }

  const rename = oneAtATime(async (/** @type {() => unknown} */ done) => {
    await edit(
      { kind: "rename_entrant", entrant: id, ...details() },
      { name: details().name },
      () => {
        typed.set(null);
        done();
      },
    );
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
            ${field("name", common.name)}${field("town", t.town)}
          </form>
          ${partnerRow()}
          <div class="stack">${ways(entrant)}</div>`,
        dock: html`<button class="primary" form="entrant">${typed.value === null ? common.done : common.save}</button>`,
      });
    },
    leave() {
      if (!found() || canonical(details()) === canonical(stored())) return;
      say(t.notSaved(stored().name), {
        action: { label: common.save, run: () => rename(() => {}) },
      });
    },
  });
}
