// The way in: a new tournament, an earlier one, or a table's code from somebody else's.

import { html, nothing } from "lit-html";
import { counts, tournamentWords as t, titles } from "#words";
import { isInGroup } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { tournamentOutline } from "../../session/tournaments.js";
import { linkCard } from "../../ui/controls/controls.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { dayOf } from "../../ui/text/dates.js";
import { openNewTournament } from "./form.js";

export async function openStart() {
  const { tournaments } = await store.all();
  const known = tournaments
    .filter(isInGroup)
    .map(({ id, file }) => ({ id, ...tournamentOutline(file) }))
    .sort((one, other) => other.day.localeCompare(one.day));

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
          <p>${t.about}</p>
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
        dock: html`<button class="primary" @click=${() => openNewTournament(leaveFor)}>${titles.newTournament}</button>`,
      }),
  });
}
