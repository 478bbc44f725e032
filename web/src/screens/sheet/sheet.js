// The score sheet: the base screen while a match is open.

import { html, nothing } from "lit-html";
import { common } from "../../i18n/common-words.js";
import { recentIds } from "../../state/deals.js";
import { inForce } from "../../state/declared.js";
import { store } from "../../state/device.js";
import { draftOf, newDraft, withOut } from "../../state/draft.js";
import { extend, takesDeals } from "../../state/ending.js";
import { redraw } from "../../state/redraw.js";
import { dropDraft, halfEntered } from "../../state/stored-drafts.js";
import { seated } from "../../state/view.js";
import { newId } from "../../storage/record.js";
import { menuButton, undoButtons } from "../../ui/changes.js";
import { frame } from "../../ui/frame.js";
import { fittedName, lettersAcross, nameOf } from "../../ui/names.js";
import { correctionNotice, notices, offlineNote } from "../../ui/notices.js";
import { go } from "../../ui/routes.js";
import { openEntry } from "../entry/entry.js";
import { openResult } from "../result/result.js";
import { t as resultWords } from "../result/result-words.js";
import { grid, isCrowded } from "./grid.js";
import { t } from "./sheet-words.js";
import "./sheet.css";

/** @import { Outline } from "../../state/outline.js" */

// A long match starts with its last deals only, so that it opens as fast as a short one.
const DEALS_AT_A_TIME = 40;
const END_SLACK_PX = 64;

/** @param {Outline} match @param {string | null} out */
function enterDeal(match, out) {
  const begun = halfEntered();
  if (!begun)
    return openEntry({
      ...newDraft(match, out),
      seen: store.record ? recentIds(store.record) : [],
    });
  if (begun.out === out) return openEntry(begun);
  // After a crash the old entry may have been saved already, and this is then another deal.
  dropDraft(begun.id);
  openEntry({ ...withOut(begun, out), id: newId() });
}

/** It opens as it was recorded. An unsaved correction has a notice of its own. @param {number} index */
function editDeal(index) {
  const [match, deal] = [store.outline, store.facts?.deals[index]];
  if (match && deal) openEntry(draftOf(match, deal, index));
}

/** @param {Outline} match */
function takingCards({ players, turns }) {
  const turn = turns.at(0);
  return seated(players).filter(({ id }) => turn?.playing.includes(id) ?? true);
}

/** @param {Outline} match */
function aim({ rules }) {
  const left = store.view?.dealsLeft;
  // From the rules' declarations, so that it shows before there is a view.
  const { limit } = inForce(rules);
  const end = limit ? t.toLimit(limit) : left ? t.dealsLeft(left) : "";
  return [end, t.firstMeld(rules.first_meld)].filter(Boolean).join(" · ");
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
  return html`<div class="turn">
    <p>${text}</p>
    <button class="plain" @click=${go.players}>${t.change}</button>
  </div>`;
}

/** @param {Outline} match */
function whoWentOut(match) {
  const { players, played } = match;
  const begun = halfEntered();
  const playing = takingCards(match);
  // Two or three to a row, in large type.
  const letters = lettersAcross() * ([2, 4].includes(playing.length) ? 0.38 : 0.25);
  return html`${begun ? html`<button class="resume" @click=${() => openEntry(begun)}>${t.halfEntered(played + 1)}</button>` : nothing}
    <div class="who-out" role="group" aria-labelledby="who-out">
      <div class="question">
        <h2 id="who-out">${t.whoWentOut}</h2>
        <button class="plain" @click=${() => enterDeal(match, null)}>${t.nobody}</button>
      </div>
      <div class="names" data-count=${playing.length}>
        ${playing.map(
          ({
            id,
            name,
          }) => html`<button class="primary" aria-label=${name} @click=${() => enterDeal(match, id)}>
            ${fittedName(name, players, letters, true)}
          </button>`,
        )}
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
    return html`${store.view?.over ? html`<button @click=${openResult}>${t.result}</button>` : nothing}${whoWentOut(match)}`;
  }
  return html`<div class="buttons">
    <button @click=${extend}>${resultWords.oneMoreDeal}</button>
    <button class="primary" @click=${openResult}>${t.result}</button>
  </div>`;
}

function showEarlier() {
  shown.deals += 3 * DEALS_AT_A_TIME;
  redraw();
}

/** @type {import("../../ui/navigation.js").Screen} */
export const sheet = {
  name: "sheet",
  // Laying the deals out afresh takes longer than scoring them.
  keepsLayout: true,
  render() {
    const match = store.outline;
    if (!match) return nothing;
    const over = store.view?.over;
    const from = Math.max(0, match.played - shown.deals);
    return frame({
      kind: `sheet split ${isCrowded(match.players) ? "crowded" : ""}`,
      backButton: false,
      title: over ? t.over : common.deal(match.played + 1),
      subtitle: aim(match),
      actions: html`${undoButtons()}${menuButton()}`,
      body: html`${from > 0 ? html`<button class="plain earlier" @click=${showEarlier}>${t.earlier}</button>` : nothing}
        ${grid(match.players, from, editDeal)}
        ${takesDeals() ? turnLine(match) : nothing}
        ${match.played === 0 ? html`<p class="empty">${t.firstDeal}</p><p class="small-print">${offlineNote()}</p>` : nothing}`,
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
