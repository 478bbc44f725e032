// The result of a match that is over.

import { html, nothing } from "lit-html";
import { onDemand } from "../../engine/on-demand.js";
import { common } from "../../i18n/common-words.js";
import { listed } from "../../i18n/language.js";
import { startMatch } from "../../state/commands.js";
import { store } from "../../state/device.js";
import { redraw } from "../../state/redraw.js";
import { leaders, seated } from "../../state/view.js";
import { menuButton, undoButtons } from "../../ui/changes.js";
import { oneAtATime } from "../../ui/double-tap.js";
import { frame } from "../../ui/frame.js";
import { say } from "../../ui/messages.js";
import { nameOf } from "../../ui/names.js";
import { back, home, open } from "../../ui/navigation.js";
import { halfEnteredNotice, notices } from "../../ui/notices.js";
import { go } from "../../ui/routes.js";
import { standings } from "../../ui/standings.js";
import { resultNotice } from "../settings/install-hint.js";
import { t } from "./result-words.js";
import "./result.css";

/** @import { View } from "#bridge" */

/** Parts that can follow the standings a moment later. */
const loadParts = () =>
  Promise.all([
    onDemand(import("../../ui/chart/chart.js")),
    onDemand(import("../backup/reminder.js")),
  ]);
/** @type {Awaited<ReturnType<typeof loadParts>> | []} */
let parts = [];

/** @param {View} view */
function winners(view) {
  if (!view.counts) return common.nothingPlayed;
  const names = leaders(view).map(({ name }) => name);
  return names.length > 1 ? t.shareWin(listed(names)) : t.wins(names.join());
}

/** @param {View} view */
function reason({ ending, players, limit, rows }) {
  const names = ending?.reached.map((id) => nameOf(players, id)) ?? [];
  const why = limit && names.length > 0 && t.reached(listed(names), names.length, limit);
  const early = ending?.reason === "finished" && t.finishedEarly;
  return [why, early, t.played(rows.length)].filter(Boolean).join(" · ");
}

const rematch = oneAtATime(async (/** @type {View} */ view, /** @type {string} */ id) => {
  const names = seated(view.players).map(({ name }) => name);
  await startMatch(names, view.rematchRules, home);
  const run = () => store.open(id);
  say(t.rematchStarted, { action: { label: t.lastMatch, run } });
});

export function openResult() {
  loadParts().then((loaded) => {
    parts = loaded;
    redraw();
  });
  const id = store.record?.id;
  open({
    name: "result",
    stale: () => !store.view?.over || store.record?.id !== id,
    render() {
      const { view, record } = store;
      if (!view || !record) return nothing;
      const [history, backups] = parts;
      const share = () => go.shareMatch();
      const playOn = () => onDemand(import("./play-on.js")).then(({ openPlayOn }) => openPlayOn());
      return frame({
        kind: "result split",
        backButton: false,
        title: winners(view),
        subtitle: reason(view),
        actions: html`${undoButtons()}${menuButton()}`,
        body: html`${standings(view, t.standings)}${backups?.backupReminder()}${history?.chart(view)}${resultNotice()}`,
        notices: [notices(), halfEnteredNotice()],
        dock: html`<div class="buttons">
            <button @click=${back}>${t.sheet}</button>
            <button @click=${share}>${t.share}</button>
            <button @click=${playOn}>${t.playOn}</button>
          </div>
          <button class="primary" @click=${() => rematch(view, record.id)}>${t.rematch}</button>`,
      });
    },
  });
}
