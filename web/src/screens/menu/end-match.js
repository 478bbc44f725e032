// Stopping early, with a result or without.

import { html, nothing } from "lit-html";
import { placeWords, menuWords as t } from "#words";
import { store } from "../../session/device.js";
import { BIN_DAYS } from "../../storage/record-changes.js";
import { linkCard } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { home, open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { change, deleteMatch } from "../../ui/notices/changes.js";
import { wholeWords } from "../../ui/text/text-width.js";
import "./menu.css";

const discard = oneAtATime(() => deleteMatch(store.record?.id ?? "", home));
const finish = () => change({ kind: "finish" }, {}, home);

export function openEndMatch() {
  const id = store.record?.id;
  open({
    name: "end-match",
    stale: () => store.record?.id !== id,
    render() {
      // Without a deal there is no result, and nobody has won.
      const canFinish = store.outline?.played && !store.view?.over;
      const table = store.view?.table;
      return frame({
        title: store.view?.over ? t.discard : t.end,
        kind: "menu ending",
        body: html`<div class="stack">
          ${table ? html`<p>${wholeWords(t.inTournament(placeWords.inTournament(table)))}</p>` : nothing}
          ${canFinish ? linkCard(t.finish, t.aboutFinish, finish) : nothing}
          ${linkCard(t.discard, t.aboutDiscard(BIN_DAYS), discard)}
        </div>`,
      });
    },
  });
}

addRoutes({ endMatch: openEndMatch });
