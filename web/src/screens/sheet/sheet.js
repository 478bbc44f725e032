// The score sheet: the base screen while a match is open.

import { html, nothing } from "lit-html";
import { common, sheetWords as t } from "#words";
import { store } from "../../session/device.js";
import { draftOf, newDraft, withOut } from "../../session/draft.js";
import { canExtend, extend, takesDeals } from "../../session/ending.js";
import { stillIn } from "../../session/players.js";
import { redrawing } from "../../session/redraw.js";
import { dropDraft, halfEntered, keepDraft } from "../../session/stored-drafts.js";
import { recentIds } from "../../storage/deals.js";
import { newId } from "../../storage/record.js";
import { frame, menuButton, undoButtons } from "../../ui/layout/frame.js";
import { READABLE, room } from "../../ui/layout/room.js";
import { go, loadedRoutes } from "../../ui/layout/routes.js";
import { correctionNotice, notices } from "../../ui/notices/notices.js";
import { fittedName, inTwoLines, nameOf, wholeWords } from "../../ui/text/names.js";
import { aimOf } from "../rules/summary.js";
import { grid } from "./grid.js";
import { columnsOf } from "./head.js";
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
const PINNED_FROM_REM = 24;
const END_SLACK_PX = 64;
const NARROWEST_BUTTON_REM = 6.5;

function chartBeside() {
  if (!room().isWide || !store.view) return nothing;
  const height = Math.min(room().height - AROUND_REM, TALLEST_REM);
  return html`<div class="aside">${loadedRoutes?.chartPicture(store.view, height)}</div>`;
}

/** @param {Outline} match @param {string | null} out */
function enterDeal(match, out) {
  const begun = halfEntered();
  if (!begun)
    return go.entry({
      ...newDraft(match, out),
      seen: store.record ? recentIds(store.record) : [],
    });
  if (begun.out === out) return go.entry(begun);
  // It gets a new id, because after a crash the old draft may already have been saved as a deal.
  const draft = { ...withOut(begun, out), id: newId() };
  keepDraft(draft);
  dropDraft(begun.id);
  go.entry(draft);
}

/** The deal opens as it was recorded, since an unsaved correction has its own notice. @param {number} index */
function editDeal(index) {
  const [match, deal] = [store.outline, store.facts?.deals[index]];
  if (match && deal) go.entry(draftOf(match, deal, index));
}

/** @param {Outline} match */
function takingCards({ players, turns }) {
  const turn = turns.at(0);
  return stillIn(players).filter(({ id }) => turn?.playing.includes(id) ?? true);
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

/** @param {Outline} match */
function whoWentOut(match) {
  const { players, played } = match;
  const begun = halfEntered();
  const playing = takingCards(match);
  const width = room().pane || Math.min(room().width, READABLE);
  const fitting = Math.max(1, Math.floor(width / NARROWEST_BUTTON_REM));
  const across = Math.min([2, 4].includes(playing.length) ? 2 : 3, fitting);
  /** @param {{id: string, name: string}} player */
  const nameButton = ({ id, name }) =>
    html`<button class="primary" aria-label=${name} @click=${() => enterDeal(match, id)}>
      ${fittedName(name, players, (width - 1) / across - 0.9, inTwoLines)}
    </button>`;
  return html`${begun ? html`<button class="resume marked" @click=${() => go.entry(begun)}>${t.halfEntered(played + 1)}</button>` : nothing}
    <div class="who-out" role="group" aria-labelledby="who-out">
      <div class="question strip">
        <h2 id="who-out" class="minor">${t.whoWentOut}</h2>
        <button class="plain" @click=${() => enterDeal(match, null)}>${common.nobody}</button>
      </div>
      <div class="names gap-6 wrap" .style=${`--across:${across}`}>
        ${playing.map(nameButton)}
      </div>
    </div>`;
}

/** How much of which match is shown, and whether the sheet keeps to its newest deal. */
const shown = { match: "", deals: DEALS_AT_A_TIME, played: 0, atEnd: true };

store.watch(() => {
  const { id = "", played = 0 } = store.outline ?? {};
  if (id !== shown.match) shown.deals = DEALS_AT_A_TIME;
  if (id !== shown.match || played !== shown.played) {
    Object.assign(shown, { match: id, played, atEnd: true });
  }
});

/** @param {Outline} match */
function dock(match) {
  if (takesDeals() || halfEntered()) {
    return html`${store.view?.over ? html`<button @click=${go.result}>${common.result}</button>` : nothing}${whoWentOut(match)}`;
  }
  // Final totals are corrected as their players' starting scores.
  const [label, act] = store.view?.totalsOnly
    ? [common.change, go.players]
    : [common.oneMoreDeal, extend];
  return html`<div class="buttons">
    ${canExtend() ? html`<button @click=${act}>${label}</button>` : nothing}
    <button class="primary" @click=${go.result}>${common.result}</button>
  </div>`;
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
    const screenful = Math.ceil((room().height - AROUND_DEALS_REM) / DEAL_REM);
    const from = Math.max(
      0,
      match.played - Math.max(screenful, isFirstFrame.value ? 2 : shown.deals),
    );
    const columns = columnsOf(match.players);
    // With large text, two rows of names still leave room for some deals.
    const isPinned = room().height >= PINNED_FROM_REM && match.players.length <= 4;
    return frame({
      kind: `sheet paned ${columns.sheet > READABLE ? "broad" : ""} ${isPinned ? "pinned" : ""}`,
      backButton: false,
      title: over ? t.over : common.deal(match.played + 1),
      subtitle: totalsOnly
        ? common.totalsOnly
        : aimOf(match.rules, over ? undefined : store.view?.dealsLeft),
      actions: html`${undoButtons()}${menuButton()}`,
      body: html`${from > 0 ? html`<button class="plain earlier" @click=${showEarlier}>${t.earlier}</button>` : nothing}
        ${grid(match.players, columns, from, editDeal)}
        ${takesDeals() ? turnLine(match) : nothing}
        ${isOpenEnded(match) ? html`<button class="plain earlier" @click=${go.endMatch}>${t.finish}</button>` : nothing}
        ${match.played === 0 && !totalsOnly ? html`<p class="empty">${t.firstDeal}</p>` : nothing}`,
      aside: chartBeside(),
      notices: [notices(), correctionNotice()],
      dock: dock(match),
    });
  },
  drawn(element) {
    // Stay with the newest deal as messages come and go, unless the scorer has scrolled away.
    const body = /** @type {HTMLElement} */ (element.querySelector(".body"));
    body.onscroll ??= () => {
      shown.atEnd = body.scrollHeight - body.scrollTop - body.clientHeight < END_SLACK_PX;
    };
    if (!shown.atEnd || !shown.played) return;
    requestAnimationFrame(() => body.scrollTo({ top: body.scrollHeight }));
  },
  key(event) {
    const match = store.outline;
    if (!match || !/^\d$/.test(event.key)) return;
    const player = takingCards(match)[Number(event.key) - 1];
    if (player || event.key === "0") enterDeal(match, player?.id ?? null);
  },
};
