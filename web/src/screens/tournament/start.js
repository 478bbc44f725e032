// The way in: the next evening, a new tournament, an earlier one, or a table's code from somebody else's.

import { html, nothing } from "lit-html";
import { common, counts, tournamentWords as t, titles } from "#words";
import { linkCard } from "../../ui/controls/controls.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { dayOf } from "../../ui/text/dates.js";
import { readClub } from "./club.js";
import { openNewTournament } from "./form.js";

export async function openStart() {
  const { tournaments: known, last } = await readClub();

  /** @param {string} id */
  function leaveFor(id) {
    back();
    return go.tournament(id);
  }

  open({
    name: "tournaments",
    render: () =>
      frame({
        kind: "tournament",
        title: titles.tournament,
        body: html`<div class="stack">
          ${last ? nothing : html`<p>${t.about}</p>`}
          ${linkCard(t.atATable, t.aboutAtATable, () => go.scan())}
          ${known.length ? html`<h2>${t.onThisDevice}</h2>` : nothing}
          ${known.map(({ id, name, day, names }) =>
            linkCard(
              name || titles.tournament,
              `${dayOf(day)} · ${counts.players(names.length)}`,
              () => leaveFor(id),
            ),
          )}
        </div>`,
        dock: html`<div class="buttons">
          <button class=${last ? "" : "primary"} @click=${() => openNewTournament(leaveFor, last?.file)}>${titles.newTournament}</button>
          ${last ? html`<button class="primary" @click=${() => go.nextEvening()}>${common.nextEvening}</button>` : nothing}
        </div>`,
      }),
  });
}
