// The buttons under the sheet, with which the next deal is begun.

import { html, nothing } from "lit-html";
import { common, sheetWords as t, tallyWords } from "#words";
import { newDealId } from "../../data/record.js";
import { isFree, limits } from "../../engine/declared.js";
import { store } from "../../session/device.js";
import { withOut } from "../../session/draft.js";
import { canExtend, extend, takesDeals } from "../../session/ending.js";
import { stillIn } from "../../session/players.js";
import {
  draftNumber,
  dropDraft,
  halfEntered,
  keepDraft,
  nextDraft,
} from "../../session/stored-drafts.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { READABLE, room } from "../../ui/layout/room.js";
import { go, loadedRoutes } from "../../ui/layout/routes.js";
import { fittedName, inTwoLines } from "../../ui/text/names.js";

/** @import { Outline } from "../../session/outline.js" */

const NARROWEST_BUTTON_REM = 6.5;

/** @param {Outline} match @param {string | null} out */
function enterDeal(match, out) {
  const begun = halfEntered();
  if (!begun) return go.entry(nextDraft(match, out));
  if (begun.out === out) return go.entry(begun);
  // It gets a new id, because after a crash the old draft may already have been saved as a deal.
  const draft = { ...withOut(begun, out), id: newDealId() };
  keepDraft(draft);
  dropDraft(begun.id);
  go.entry(draft);
}

/** @param {Outline} match */
function takingCards({ players, turns }) {
  const turn = turns.at(0);
  return stillIn(players).filter(({ id }) => turn?.playing.includes(id) ?? true);
}

/** @param {Outline} match @param {number} width In rem. @param {(out: string | null) => unknown} choose */
function whoWentOut(match, width, choose) {
  const playing = takingCards(match);
  const fitting = Math.max(1, Math.floor(width / NARROWEST_BUTTON_REM));
  const across = Math.min([2, 4].includes(playing.length) ? 2 : 3, fitting);
  /** @param {{id: string, name: string}} player */
  const nameButton = ({ id, name }) =>
    html`<button class="primary" @click=${() => choose(id)}>
      ${fittedName(name, match.players, (width - 1) / across - 0.9, inTwoLines)}
    </button>`;
  return html`<div class="who-out" role="group" aria-label=${t.whoWentOut}>
    <div class="question strip">
      <h2 class="minor">${t.whoWentOut}</h2>
      <button class="plain" @click=${() => choose(null)}>${common.nobody}</button>
    </div>
    <div class="names gap-6 wrap" .style=${`--across:${across}`}>${playing.map(nameButton)}</div>
  </div>`;
}

/** The names on a screen of their own, where the sheet has no room for them. @param {Outline} match */
function askWhoWentOut(match) {
  /** @param {string | null} out */
  function choose(out) {
    back();
    enterDeal(store.outline ?? match, out);
  }
  open({
    name: "who-went-out",
    stale: () => store.record?.id !== match.id,
    render: () =>
      frame({
        title: common.deal(match.played + 1),
        body: html`<div class="stack">${whoWentOut(store.outline ?? match, Math.min(room().width, READABLE) - 1, choose)}</div>`,
      }),
  });
}

/** @param {Outline} match @param {boolean} isFolded */
function nextDeal(match, isFolded) {
  const begun = halfEntered();
  const resume =
    begun &&
    html`<button class="resume marked" @click=${() => go.entry(begun)}>${t.halfEntered(draftNumber(begun))}</button>`;
  if (!isFree(match.rules) && !isFolded) {
    const width = room().pane || Math.min(room().width, READABLE);
    return html`${resume}${whoWentOut(match, width, (out) => enterDeal(match, out))}`;
  }
  if (resume) return resume;
  if (!isFolded && loadedRoutes) return loadedRoutes.firstFigure(match);
  const begin = () => (isFree(match.rules) ? enterDeal(match, null) : askWhoWentOut(match));
  return html`<button class="primary" @click=${begin}>${t.enter}</button>`;
}

/** A deal that was begun can be finished even if the match has ended since. */
const offersEntry = () => (takesDeals() && !isFull()) || halfEntered();

const isFull = () => (store.outline?.played ?? 0) >= limits.deals;

/** @param {Outline} match @param {boolean} isFolded Whether there is room for one button only. */
export function dock(match, isFolded) {
  if (offersEntry())
    return html`${store.view?.over ? html`<button @click=${go.result}>${common.result}</button>` : nothing}${nextDeal(match, isFolded)}`;
  if (store.facts?.tally)
    return html`<div class="buttons">
      ${isFull() ? nothing : html`<button @click=${extend}>${common.oneMoreDeal}</button>`}
      <button class="primary" @click=${() => go.tallyToday()}>${tallyWords.onToToday}</button>
    </div>`;
  if (takesDeals())
    return html`<p>${t.full(limits.deals)}</p><button class="primary" @click=${() => go.keepTally()}>${tallyWords.keep}</button>`;
  // Final totals are corrected as their players' starting scores.
  const [label, act] = store.view?.totalsOnly
    ? [common.change, go.players]
    : [common.oneMoreDeal, extend];
  return html`<div class="buttons">
    ${canExtend() ? html`<button @click=${act}>${label}</button>` : nothing}
    <button class="primary" @click=${go.result}>${common.result}</button>
  </div>`;
}

/** A digit on a keyboard names who went out, or under free scoring begins the first figure. @param {KeyboardEvent} event */
export function pressOnSheet({ key }) {
  const match = store.outline;
  if (!match || !offersEntry()) return;
  if (isFree(match.rules)) return void loadedRoutes?.firstKey(match, key);
  const player = /^\d$/.test(key) && takingCards(match)[Number(key) - 1];
  if (player || key === "0") enterDeal(match, player ? player.id : null);
}
