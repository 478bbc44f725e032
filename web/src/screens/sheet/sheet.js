// The score sheet: the base screen while a match is open.

import { html, nothing } from "lit-html";
import { common, counts, placeWords, sheetWords as t, tallyWords } from "#words";
import { isFree } from "../../engine/declared.js";
import { dotted } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { draftOf } from "../../session/draft.js";
import { takesDeals } from "../../session/ending.js";
import { hasPainted, redraw, redrawing } from "../../session/redraw.js";
import { halfEntered } from "../../session/stored-drafts.js";
import { isEarlierDay, isNewDayDue } from "../../session/tally.js";
import { frame, menuButton, undoButtons } from "../../ui/layout/frame.js";
import { READABLE, room } from "../../ui/layout/room.js";
import { go, loadedRoutes } from "../../ui/layout/routes.js";
import { correctionNotice, notices, questionNotice } from "../../ui/notices/notices.js";
import { nearDay } from "../../ui/text/dates.js";
import { hasStruck } from "../../ui/text/marks.js";
import { nameOf, wholeWords } from "../../ui/text/names.js";
import { aimOf } from "../rules/summary.js";
import { dock, pressOnSheet } from "./dock.js";
import { grid, placeOf } from "./grid.js";
import { columnsOf } from "./head.js";
import { isFolded, keepInSight } from "./in-sight.js";
import { list } from "./list.js";
import { gapLine } from "./tally-line.js";
import "./sheet.css";

/** @import { Question } from "../../data/record.js" */
/** @import { Outline } from "../../session/outline.js" */

// What the dock and the chart's own labels take.
const AROUND_REM = 20;
const TALLEST_REM = 32;
// A long match starts with its last deals only, so that it opens as fast as a short one.
const DEALS_AT_A_TIME = 20;
// The least height of a deal's row, and of the bar, totals and dock together.
const DEAL_REM = 3;
const AROUND_DEALS_REM = 18;

function chartBeside() {
  if (!room().isWide || !store.view) return nothing;
  const height = Math.min(room().height - AROUND_REM, TALLEST_REM);
  return html`<div class="aside">${loadedRoutes?.chartPicture(store.view, height)}</div>`;
}

/** The deal opens as it was recorded, since an unsaved correction has its own notice. @param {number} index */
function editDeal(index) {
  const [match, deal] = [store.outline, store.facts?.deals[index]];
  if (match && deal) go.entry(draftOf(match, deal, index));
}

/** @param {Outline} match */
function turnLine({ players, turns }) {
  const turn = turns.at(0);
  if (!turn?.starter) return nothing;
  const [dealer, starter] = [nameOf(players, turn.dealer), nameOf(players, turn.starter)];
  const text =
    turn.dealer === turn.starter
      ? t.dealsAndStarts(dealer)
      : t.turn(dealer, starter, !turn.playing.includes(turn.dealer));
  return html`<div class="turn strip">
    <p>${wholeWords(text)}</p>
    <button class="plain" @click=${go.players}>${common.change}</button>
  </div>`;
}

/** A match with an open end is ended here, or goes on from day to day. @param {Outline} match */
function openEnd({ id, played }) {
  const { view } = store;
  if (!view || view.over || view.goal.limit || view.goal.deals) return nothing;
  if (view.tally)
    return played > 0
      ? nothing
      : html`<div class="stack">${view.tally.id === id ? nothing : html`<p class="empty">${tallyWords.newDay}</p>`}${loadedRoutes?.backupReminder()}</div>`;
  return html`<div class="buttons">
    ${played > 0 ? html`<button class="plain" @click=${go.endMatch}>${t.finish}</button>` : nothing}
    ${view.table ? nothing : html`<button class="plain" @click=${() => go.keepTally()}>${tallyWords.keep}</button>`}
  </div>`;
}

/** How many deals of which match the columns show, and how many deals `back` the list is. */
const shown = { match: "", played: 0, deals: DEALS_AT_A_TIME, back: 0 };

store.watch(() => {
  const { id = "", played = 0 } = store.outline ?? {};
  if (id !== shown.match) shown.deals = DEALS_AT_A_TIME;
  if (id !== shown.match || played !== shown.played)
    Object.assign(shown, { match: id, played, back: 0 });
});

/** @param {Outline} match @param {ReturnType<typeof columnsOf>} columns */
function deals({ players, played }, columns) {
  if (!columns.fit) {
    /** @param {number} index */
    const turnTo = (index) => {
      shown.back = played - 1 - index;
      redraw();
    };
    return list(players, columns.sheet, {
      index: played - 1 - shown.back,
      played,
      turnTo,
      edit: editDeal,
    });
  }
  // The first frame has the totals and the buttons, and the next one the deals.
  if (!hasPainted.value) return grid(players, columns, played, editDeal);
  const screenful = Math.ceil((room().height - AROUND_DEALS_REM) / DEAL_REM);
  const from = Math.max(0, played - Math.max(screenful, onlyInSight.value ? 2 : shown.deals));
  return html`${from > 0 ? html`<button class="plain earlier" @click=${showEarlier}>${t.earlier}</button>` : nothing}
    ${grid(players, columns, from, editDeal)}`;
}

const onlyInSight = redrawing(true);

/** Until this is called, the sheet has only the deals that are in sight. */
export const showAllDeals = () => onlyInSight.set(false);

function showEarlier() {
  shown.deals += 6 * DEALS_AT_A_TIME;
  showAllDeals();
}

/** @type {import("../../ui/layout/navigation.js").Screen} */
export const sheet = {
  name: "sheet",
  // Laying the deals out afresh takes longer than scoring them.
  keepsLayout: true,
  render() {
    const match = store.outline;
    if (!match) return nothing;
    const { over, totalsOnly } = store.view ?? {};
    const { tally, table, created = null } = store.facts ?? {};
    // Today's day takes its place in a moment.
    if (isNewDayDue() && !halfEntered())
      return frame({
        backButton: false,
        title: common.deal(1),
        subtitle: gapLine(match.players),
        actions: menuButton(),
        body: nothing,
        notices: notices(),
      });
    const columns = columnsOf(match.players);
    // A question about a deal stands under it. Those that are out of sight there get a notice.
    const isUnderDeal = (/** @type {Question | null} */ one) =>
      columns.fit && store.view !== null && placeOf(one) >= 0;
    const isFar = (/** @type {Question} */ one) =>
      !columns.fit || (isUnderDeal(one) && placeOf(one) < match.played - 2);
    return frame({
      kind: `sheet paned pinned ${columns.sheet > READABLE ? "broad" : ""}`,
      backButton: false,
      title: isEarlierDay()
        ? nearDay(created, "short")
        : over
          ? store.asks
            ? t.notFinal
            : t.over
          : common.deal(match.played + 1),
      subtitle: totalsOnly
        ? common.totalsOnly
        : tally
          ? gapLine(match.players)
          : table
            ? dotted(
                placeWords.inSeries(table.table, table.series),
                counts.deals(match.rules.deals),
              )
            : aimOf(match.rules, over ? undefined : store.view?.dealsLeft),
      actions: html`${undoButtons()}${menuButton()}`,
      body: html`${deals(match, columns)}
        ${loadedRoutes?.sheetQuestions((one) => !isUnderDeal(one))}
        ${store.view && hasStruck(store.view) ? html`<p class="stack"><small>${common.aboutStruck}</small></p>` : nothing}
        ${hasPainted.value && takesDeals() ? turnLine(match) : nothing}
        ${openEnd(match)}
        ${match.played === 0 && !totalsOnly && (!tally || tally === match.id) ? html`<p class="empty">${isFree(match.rules) ? t.firstFreeDeal : t.firstDeal}</p>` : nothing}`,
      aside: chartBeside(),
      notices: [
        notices(),
        store.record?.questions.some(isFar) ? questionNotice() : nothing,
        tally ? loadedRoutes?.tallyNotice() : nothing,
        correctionNotice(),
      ],
      dock: dock(match, isFolded()),
    });
  },
  drawn: (element) => hasPainted.value && requestAnimationFrame(() => keepInSight(element)),
  key: pressOnSheet,
};
