// The score sheet: the base screen while a match is open.

import { html, nothing } from "lit-html";
import { common, sheetWords as t } from "#words";
import { isFree } from "../../engine/declared.js";
import { store } from "../../session/device.js";
import { draftOf } from "../../session/draft.js";
import { takesDeals } from "../../session/ending.js";
import { redraw, redrawing } from "../../session/redraw.js";
import { frame, menuButton, undoButtons } from "../../ui/layout/frame.js";
import { READABLE, room } from "../../ui/layout/room.js";
import { go, loadedRoutes } from "../../ui/layout/routes.js";
import { say } from "../../ui/notices/messages.js";
import { correctionNotice, notices } from "../../ui/notices/notices.js";
import { hasStruck } from "../../ui/text/marks.js";
import { nameOf, wholeWords } from "../../ui/text/names.js";
import { aimOf } from "../rules/summary.js";
import { dock, pressOnSheet } from "./dock.js";
import { grid } from "./grid.js";
import { columnsOf } from "./head.js";
import { list } from "./list.js";
import "./sheet.css";

/** @import { Outline } from "../../session/outline.js" */

// What the dock and the chart's own labels take.
const AROUND_REM = 20;
const TALLEST_REM = 32;
// A long match starts with its last deals only, so that it opens as fast as a short one.
const DEALS_AT_A_TIME = 20;
// The least height of a deal's row, and of the bar, totals and dock together.
const DEAL_REM = 3;
const AROUND_DEALS_REM = 18;
const END_SLACK_PX = 64;

function chartBeside() {
  if (!room().isWide || !store.view) return nothing;
  const height = Math.min(room().height - AROUND_REM, TALLEST_REM);
  return html`<div class="aside">${loadedRoutes?.chartPicture(store.view, height)}</div>`;
}

/** The deal opens as it was recorded, since an unsaved correction has its own notice. @param {number} index */
function editDeal(index) {
  const [match, deal] = [store.outline, store.facts?.deals[index]];
  if (match && deal) go.entry(draftOf(match, deal, index));
  else say(t.stillWaiting(index + 1), { stays: true });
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

/** Such a match never ends by itself, so the sheet has a button that ends it. @param {Outline} match */
const isOpenEnded = ({ played }) =>
  played > 0 && store.view?.over === false && !store.view.goal.limit && !store.view.goal.deals;

/** How much of which match is shown, and whether the sheet keeps to its newest deal, which is at the scroll position `end`. The list is `back` so many deals. */
const shown = { match: "", deals: DEALS_AT_A_TIME, played: 0, atEnd: true, end: 0, back: 0 };

store.watch(() => {
  const { id = "", played = 0 } = store.outline ?? {};
  if (id !== shown.match) shown.deals = DEALS_AT_A_TIME;
  if (id !== shown.match || played !== shown.played) {
    Object.assign(shown, { match: id, played, atEnd: true, back: 0 });
  }
});

/** What the room on the sheet depends on. */
const situation = () =>
  `${shown.match} ${store.outline?.players.length} ${store.outline?.rules.scoring} ${room().width} ${room().height}`;
/** The situation in which the dock was found to leave too little room. It stays folded while that lasts. */
let foldedIn = "";

/** Give the totals and the last deal their room, and scroll as far down as leaves them in sight. @param {HTMLElement} body */
function keepInSight(body) {
  const screen = /** @type {HTMLElement} */ (body.parentElement);
  if (screen.closest("main")?.matches("[aria-hidden]:not([inert])") || !screen.isConnected) return;
  const [head, last, listed] = [".grid thead", ".grid tbody > :last-child", ".listed"].map((part) =>
    body.querySelector(part)?.getBoundingClientRect(),
  );
  const needed = listed?.height ?? (head?.height ?? 0) + (last?.height ?? 0);
  // Notices come and go, so they may cover deals for a while.
  const taken = [".bar", ".dock"].map((part) => screen.querySelector(part)?.clientHeight ?? 0);
  const isShort = needed > screen.clientHeight - taken[0] - (room().pane ? 0 : taken[1]);
  if (isShort && !room().pane && foldedIn !== situation()) {
    foldedIn = situation();
    return redraw();
  }
  screen.style.setProperty("--least", isShort ? `${Math.ceil(needed)}px` : null);
  if (!shown.atEnd) return;
  screen.scrollTop = 0;
  const top = body.getBoundingClientRect().top + (head?.height ?? 0);
  body.scrollTop = last && shown.played ? body.scrollTop + last.top - top : 0;
  shown.end = body.scrollTop;
}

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
  const screenful = Math.ceil((room().height - AROUND_DEALS_REM) / DEAL_REM);
  const from = Math.max(0, played - Math.max(screenful, isFirstFrame.value ? 2 : shown.deals));
  return html`${from > 0 ? html`<button class="plain earlier" @click=${showEarlier}>${t.earlier}</button>` : nothing}
    ${grid(players, columns, from, editDeal)}`;
}

const isFirstFrame = redrawing(true);

/** Until this is called, the sheet has only the deals that are in sight. */
export const showAllDeals = () => isFirstFrame.set(false);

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
    const columns = columnsOf(match.players);
    return frame({
      kind: `sheet paned pinned ${columns.sheet > READABLE ? "broad" : ""}`,
      backButton: false,
      title: over ? t.over : common.deal(match.played + 1),
      subtitle: totalsOnly
        ? common.totalsOnly
        : aimOf(match.rules, over ? undefined : store.view?.dealsLeft),
      actions: html`${undoButtons()}${menuButton()}`,
      body: html`${deals(match, columns)}
        ${store.view && hasStruck(store.view) ? html`<p class="stack"><small>${common.aboutStruck}</small></p>` : nothing}
        ${takesDeals() ? turnLine(match) : nothing}
        ${isOpenEnded(match) ? html`<button class="plain earlier" @click=${go.endMatch}>${t.finish}</button>` : nothing}
        ${match.played === 0 && !totalsOnly ? html`<p class="empty">${isFree(match.rules) ? t.firstFreeDeal : t.firstDeal}</p>` : nothing}`,
      aside: chartBeside(),
      notices: [notices(), correctionNotice()],
      dock: dock(match, foldedIn === situation()),
    });
  },
  drawn(element) {
    // Stay with the newest deal as messages come and go, unless the scorer has scrolled away.
    const body = /** @type {HTMLElement} */ (element.querySelector(".body"));
    body.onscroll ??= () => {
      shown.atEnd = Math.abs(body.scrollTop - shown.end) < END_SLACK_PX;
    };
    requestAnimationFrame(() => keepInSight(body));
  },
  key: pressOnSheet,
};
