// The result of a match that is over.

import { html, nothing } from "lit-html";
import { common, grammar, outcomeWords, resultWords as t } from "#words";
import { rematchOf, startMatch } from "../../session/commands.js";
import { store } from "../../session/device.js";
import { seated, stillIn } from "../../session/players.js";
import { redraw } from "../../session/redraw.js";
import { chart } from "../../ui/chart/chart.js";
import { menuButton, undoButtons } from "../../ui/controls/bar-buttons.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, home, open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { stakes } from "../../ui/layout/stakes.js";
import { say } from "../../ui/notices/messages.js";
import { halfEnteredNotice, notices } from "../../ui/notices/notices.js";
import { briefName } from "../../ui/text/names.js";
import { headline, highlightText } from "../../ui/text/outcome.js";
import { wholeWords } from "../../ui/text/text-width.js";
import { installNotice } from "../settings/storage-advice.js";
import { evening } from "./evening.js";
import { openPlayOn } from "./play-on.js";
import { podium } from "./podium.js";
import "./result.css";

/** @import { View } from "#bridge" */

/** @param {View} view */
function reason({ ending, players, goal: { limit, deals }, rows, totalsOnly }) {
  if (totalsOnly) return common.totalsOnly;
  const names = ending?.reached.map((id) => briefName(players, id)) ?? [];
  const why =
    limit &&
    names.length > 0 &&
    (ending?.reason === "knockout"
      ? t.outlasted(limit)
      : t.reached(grammar.listed(names), names.length, limit));
  const early = ending?.reason === "finished" && (limit || deals) && t.finishedEarly;
  const noneLeft = ending?.reason === "knockout" && stillIn(players).length === 0 && t.noneLeft;
  return [outcomeWords.played(rows.length), why, early, noneLeft].filter(Boolean).join(" · ");
}

/** The deal goes on round the table. */
const rematch = oneAtATime(async (/** @type {View} */ view, /** @type {string} */ id) => {
  const players = seated(view.players);
  const names = players.map(({ name }) => name);
  const dealer = players.findIndex((one) => one.id === view.turns[0].dealer);
  await startMatch(names, rematchOf(view), home, dealer);
  const run = () => store.open(id);
  const text = t.rematchStarted(briefName(players, view.turns[0].dealer));
  say(text, { action: { label: t.lastMatch, run } });
});

/** @param {View} view */
function story(view) {
  const highlight = highlightText(view);
  if (view.rows.length === 0) return nothing;
  return html`<div class="card story">${highlight ? html`<p>${wholeWords(highlight)}</p>` : nothing}${chart(view)}</div>`;
}

export function openResult() {
  const id = store.record?.id ?? "";
  /** @type {Awaited<ReturnType<typeof evening>> | undefined} */
  let others;
  let seen = "";
  /** Again if the match changes, since that may change who won. */
  async function lookAtOthers() {
    const file = store.record?.file ?? "";
    if (file === seen) return;
    seen = file;
    // The result stands without them.
    others = await evening(id).catch(() => others);
    redraw();
  }
  let stop = () => {};
  open({
    name: "result",
    stale: () => !store.view?.over || store.record?.id !== id,
    enter() {
      stop = store.watch(lookAtOthers);
      lookAtOthers();
    },
    leave: () => stop(),
    render() {
      const { view } = store;
      if (!view) return nothing;
      const share = () => go.shareMatch();
      return frame({
        kind: "result split",
        backButton: false,
        title: headline(view),
        subtitle: reason(view),
        actions: html`${undoButtons()}${menuButton()}`,
        body: html`${podium(view)}<div class="stack">${stakes(view)}${others?.tally()}${story(view)}${others?.reminder()}${installNotice()}</div>`,
        notices: [notices(), halfEnteredNotice()],
        dock: html`<div class="buttons">
            <button @click=${back}>${common.sheet}</button>
            <button @click=${share}>${t.share}</button>
            <button @click=${openPlayOn}>${t.playOn}</button>
          </div>
          ${
            view.table
              ? html`<button class="primary" @click=${go.handIn}>${others?.isOrganiser ? t.toTournament : t.handIn}</button>`
              : html`<button class="primary" @click=${() => rematch(view, id)}>${t.rematch}</button>`
          }`,
      });
    },
  });
}

addRoutes({ result: openResult });
