// What an organiser needs only now and then.

import { html, nothing } from "lit-html";
import { common, tournamentWords as t, titles, tournamentFormWords } from "#words";
import { deleteWithMatches, restoreWithMatches } from "../../session/tournaments.js";
import { BIN_DAYS } from "../../storage/record-changes.js";
import { linkCard } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open, topName } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { say } from "../../ui/notices/messages.js";
import { lastBackupText } from "../backup/last-backup.js";
import { current, refresh } from "./current.js";
import { openSettings } from "./form.js";
import { openPaper } from "./paper.js";
import { openStart } from "./start.js";

export const remove = oneAtATime(async () => {
  if (!current.record) return;
  const binned = await deleteWithMatches(current.record);
  await refresh();
  const run = () => restoreWithMatches(binned).then(() => go.tournament(binned.id));
  say(t.binned(BIN_DAYS), { action: { label: common.undo, run } });
});

function others() {
  while (topName()?.startsWith("tournament")) back();
  return openStart();
}

export function openMore() {
  open({
    name: "tournament-more",
    render() {
      const { view } = current;
      if (!view) return nothing;
      return frame({
        kind: "tournament",
        title: t.more,
        subtitle: view.name,
        body: html`<div class="stack">
          ${linkCard(tournamentFormWords.settings, t.aboutSettings, () => openSettings({ ...view, ...view.house }, back))}
          ${view.series.length ? linkCard(titles.print, t.aboutPaper, () => openPaper("plan")) : nothing}
          ${linkCard(common.backUp, lastBackupText(), go.backUp)}
          ${linkCard(t.others, t.aboutOthers, others)}
          <button class="danger" @click=${remove}>${t.delete}</button>
        </div>`,
      });
    },
  });
}
