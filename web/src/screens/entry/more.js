// The rarer facts of a deal: who sits out, fines and credits, and who dealt.

import { html, nothing } from "lit-html";
import { common } from "../../i18n/common-words.js";
import { signed } from "../../i18n/language.js";
import { adjustOf, comingTurn, moveTo, places, withEntry } from "../../state/draft.js";
import { table } from "../../state/store.js";
import { dropDown } from "../../ui/controls.js";
import { frame } from "../../ui/frame.js";
import { back, open } from "../../ui/navigation.js";
import { t } from "./entry-words.js";

/** @import { Draft } from "../../state/stored-drafts.js" */

/** @param {Draft} draft @param {(draft: Draft) => void} update */
function playerRows(draft, update) {
  return places(draft).map((place) => {
    const { id, name, role } = place;
    const away = role === "sitsOut" || role === "dealerSitsOut";
    const fine = () => {
      update(moveTo(withEntry(draft, id, { adjust: place.adjust ?? "" }), { id, adjust: true }));
      back();
    };
    return html`<div class="row" role="group" aria-label=${name}>
      <div class="row-text"><bdi class="row-label">${name}</bdi></div>
      <div class="buttons options">
        ${
          role === "out"
            ? nothing
            : html`<button aria-pressed=${away} @click=${() => update(withEntry(draft, id, { sitsOut: !away }))}>${t.sitsOut}</button>`
        }
        <button @click=${fine}>${t.fineOrCredit}${adjustOf(place) ? `: ${signed(adjustOf(place))}` : ""}</button>
      </div>
    </div>`;
  });
}

/** @param {Draft} draft @param {(draft: Draft) => void} update */
function dealerRow(draft, update) {
  const usual = draft.corrects ? table.view?.rows[draft.corrects.index] : comingTurn();
  if (!usual) return nothing;
  /** @type {[string, string][]} */
  const options = places(draft).map(({ id, name }) => [id, name]);
  return html`<div class="row">
    <div class="row-text"><span class="row-label">${t.dealer}</span></div>
    ${dropDown(t.dealer, options, draft.dealer ?? usual.dealer, (dealer) => update({ ...draft, dealer }))}
  </div>`;
}

/** @param {() => Draft} current @param {(draft: Draft) => void} update */
export function openMore(current, update) {
  open({
    name: "entry-more",
    render: () =>
      frame({
        title: t.moreTitle,
        body: html`${playerRows(current(), update)}${dealerRow(current(), update)}`,
        dock: html`<button class="primary" @click=${back}>${common.done}</button>`,
      }),
  });
}
