// The result of a match that is over, and the ways to play on.

import { html, nothing } from "lit-html";
import { common, grammar, outcomeWords, placeWords, resultWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { dotted } from "../../locales/phrases.js";
import { rematchRules } from "../../session/commands.js";
import { store } from "../../session/device.js";
import { canExtend, extend } from "../../session/ending.js";
import { lastTable } from "../../session/next-table.js";
import { isKnockedOut, ranked } from "../../session/players.js";
import { redraw } from "../../session/redraw.js";
import { startRematch } from "../../session/rematch.js";
import { playDay, today } from "../../session/time.js";
import { chart } from "../../ui/chart/chart.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { icon } from "../../ui/controls/icons.js";
import { frame, menuButton, undoButtons } from "../../ui/layout/frame.js";
import { back, home, open } from "../../ui/layout/navigation.js";
import { room } from "../../ui/layout/room.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import {
  headline,
  highlightText,
  onPodium,
  standingRow,
  standings,
} from "../../ui/layout/standings.js";
import { change } from "../../ui/notices/changes.js";
import { say } from "../../ui/notices/messages.js";
import { engineNotice } from "../../ui/notices/notice.js";
import { halfEnteredNotice, notices, questionNotice } from "../../ui/notices/notices.js";
import { nearDay } from "../../ui/text/dates.js";
import { stakes } from "../../ui/text/money.js";
import { briefName, fittedName, longestWord, wholeName, wholeWords } from "../../ui/text/names.js";
import { backupReminder } from "../backup/last-backup.js";
import { settled, summaries } from "../history/summaries.js";
import { rulesTitle } from "../rules/summary.js";
import { digestsOf } from "../season/sums.js";
import { installNotice } from "../settings/storage-advice.js";
import "./result.css";

/** @import { PlayerView, Rules, View } from "#bridge" */

// The podium's width in rem. Below the narrowest, three names do not fit side by side.
const NARROWEST = 18;
const WIDEST = 33;

/** @param {View} view */
function podium(view) {
  const { width: whole, pane, isWide } = room();
  const width = Math.min(isWide ? whole : whole - pane, WIDEST);
  const count = onPodium(view);
  if (count === 0 || width < NARROWEST) return standings(view, t.standings);
  /** @param {PlayerView} player */
  function onStep(player) {
    const { name, rank } = player;
    const fitted = fittedName(name, view.players, width / 3 - 0.65, longestWord);
    const star = rank === 1 ? icon("star") : nothing;
    return standingRow(player, view.players, [star, fitted], `step step-${rank}`);
  }
  return html`<ol class="standings podium of-${count}" aria-label=${t.standings}>
    ${ranked(view).map((player, at) => (at < count ? onStep(player) : standingRow(player, view.players)))}
  </ol>`;
}

/** @param {Partial<Rules>} changes */
const playOn = (changes) => change({ kind: "play_on", changes }, {}, home);

function oneMoreDeal() {
  extend();
  home();
}

/** @param {View} view */
function choices({ ending, laterEnds, goal }) {
  const early = ending?.reason === "finished";
  const later = early ? [] : laterEnds;
  // The sheet takes further deals anyway. Only a fixed number of deals has to be raised first.
  const longer = later.find((end) => end.deals);
  return html`${canExtend() ? html`<button class="primary" @click=${() => (longer ? playOn(longer) : oneMoreDeal())}>${common.oneMoreDeal}</button>` : nothing}
    ${early ? html`<button @click=${() => playOn({})}>${goal.limit || goal.deals ? t.carryOn : t.reopen}</button>` : nothing}
    ${later.map((end) => (end.limit ? html`<button @click=${() => playOn(end)}>${t.higherLimit(end.limit)}</button>` : nothing))}`;
}

function openPlayOn() {
  open({
    name: "play-on",
    render: () =>
      frame({
        title: t.playOn,
        body: html`<p class="stack">${t.onlyThisMatch}</p>`,
        notices: engineNotice(true),
        dock: store.view && choices(store.view),
      }),
  });
}

/** @param {{name: string, wins: number}[]} people */
const wins = (people) =>
  html`<div class="card tonight spread quiet">
    <span id="tonight">${t.tonight}</span>
    <ul class="wrap" aria-labelledby="tonight">${people.map(({ name, wins }) => html`<li>${wholeName(name)} ${wins}</li>`)}</ul>
  </div>`;

/** What the other matches add: tonight's wins, and whether its tournament is here. @param {string} id Of the match that has ended. */
async function evening(id) {
  const all = await settled();
  const items = summaries.items ?? [];
  const tonight = items.filter(
    ({ summary }) =>
      summary.over && summary.counts && !summary.tally && summary.lastDay === today(),
  );
  const digests = await digestsOf(tonight);
  const table = store.view?.table;
  // The wins of a single match would only repeat the podium.
  const matches = new Set(tonight.map(({ record, summary }) => summary.origin ?? record.id));
  const isCounted = !table && matches.size > 1 && tonight.some(({ record }) => record.id === id);
  const winners = isCounted ? call("season.winners", { digests }) : [];
  const isOrganiser = all.some(({ record }) => record.id === table?.id);
  return { wins: () => (isCounted ? wins(winners) : nothing), isOrganiser };
}

/** @param {View} view */
function reason({ ending, players, goal: { limit }, rows, totalsOnly, created, table }) {
  if (totalsOnly) return common.totalsOnly;
  const names = ending?.reached.map((id) => briefName(players, id)) ?? [];
  const why =
    limit &&
    names.length > 0 &&
    (ending?.reason === "knockout"
      ? t.outlasted(limit)
      : t.reached(grammar.listed(names), names.length, limit));
  const day = created && playDay(created) !== today() && nearDay(created, "short");
  const noneLeft = players.some((one) => one.rank === 1 && isKnockedOut(one)) && t.noneLeft;
  return dotted(
    table ? placeWords.inSeries(table.table, table.series) : day,
    outcomeWords.played(rows.length),
    why,
    noneLeft,
  );
}

const rematch = oneAtATime(async (/** @type {View} */ view) => {
  const text = t.rematchStarted(briefName(view.players, view.turns[0].dealer));
  say(text, { action: { label: t.lastMatch, run: await startRematch(view, home) } });
});

/** @param {View} view */
function rematchButton(view) {
  const rules = lastTable.value.adopted && t.newRules(rulesTitle(rematchRules(view)));
  return html`${rules ? html`<small id="new-rules">${wholeWords(rules)}</small>` : nothing}
    <button class="primary" aria-describedby=${rules ? "new-rules" : nothing} @click=${() => rematch(view)}>${t.rematch}</button>`;
}

/** @param {View} view */
function story(view) {
  const highlight = highlightText(view);
  if (view.rows.length === 0) return nothing;
  return html`<div class="card story">${highlight ? html`<p>${wholeWords(highlight)}</p>` : nothing}${chart(view)}</div>`;
}

function openResult() {
  const id = store.record?.id ?? "";
  /** @type {Awaited<ReturnType<typeof evening>> | undefined} */
  let others;
  let seen = "";
  /** This runs again if the match changes, since that may change who won. */
  async function lookAtOthers() {
    const file = store.record?.file ?? "";
    if (file === seen) return;
    seen = file;
    // If the other matches cannot be read, the result is shown without them.
    others = await evening(id).catch(() => others);
    redraw();
  }

  open({
    name: "result",
    stale: () => !store.view?.over || store.record?.id !== id,
    enter: lookAtOthers,
    storeChanged: lookAtOthers,
    render() {
      const { view } = store;
      if (!view) return nothing;
      return frame({
        kind: "result split pinned",
        backButton: false,
        title: headline({ ...view, over: store.asks === 0 }),
        subtitle: reason(view),
        actions: html`${undoButtons()}${menuButton()}`,
        body: html`${podium(view)}<div class="stack">${stakes(view)}${others?.wins()}${story(view)}${backupReminder(summaries.items ?? [])}${installNotice()}</div>`,
        notices: [notices(), questionNotice(), halfEnteredNotice()],
        dock: html`<div class="buttons">
            <button @click=${back}>${common.sheet}</button>
            <button @click=${() => (view.table ? go.shareMatch() : go.send(id))}>${common.send}</button>
            ${view.table && view.ending?.reason !== "finished" ? nothing : html`<button @click=${openPlayOn}>${t.playOn}</button>`}
          </div>
          ${
            view.table
              ? html`<button class="primary" @click=${go.handIn}>${others?.isOrganiser ? common.toTournament : t.handIn}</button>`
              : rematchButton(view)
          }`,
      });
    },
  });
}

addRoutes({ result: openResult });
