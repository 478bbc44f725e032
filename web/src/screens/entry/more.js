// The rarer facts of a deal: who sits out, fines and credits, who dealt, and marks that change no figure.

import { html, nothing } from "lit-html";
import { common, markWords, entryWords as t } from "#words";
import { dealMarks, handMarks, isFree } from "../../engine/declared.js";
import { signed } from "../../locales/phrases.js";
import { adjustOf, moveTo, sitsOut, toggled, turnOf, withPlayer } from "../../session/deal-form.js";
import { store } from "../../session/device.js";
import { canMark } from "../../session/draft.js";
import { dropDownRow, playerOptions, switchRow } from "../../ui/controls/controls.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { wholeName } from "../../ui/text/names.js";
import { isAtHand, markButton } from "./keypad.js";

/** @import { DeclaredMark, Rules } from "#bridge" */
/** @import { Draft } from "../../session/draft.js" */
/** @import { Form } from "../../session/deal-form.js" */

/** Free scoring has no use for marks. @param {DeclaredMark[]} marks @param {Rules} rules */
const rarerMarks = (marks, rules) =>
  marks.filter((mark) => !isFree(rules) && !isAtHand(mark, rules));

/** @param {Form} form @param {(draft: Draft) => void} update */
function playerRows({ draft, match, places }, update) {
  const rarer = rarerMarks(handMarks, match.rules);
  return places.map((place) => {
    const { id, name, role } = place;
    const away = sitsOut(place);
    function addHand() {
      update(moveTo(withPlayer(draft, id, { sitsOut: false }), { id, adjust: false }));
      back();
    }
    const amount = adjustOf(place, match.rules);
    const fine = () => {
      update(moveTo(withPlayer(draft, id, { adjust: place.adjust ?? "" }), { id, adjust: true }));
      back();
    };
    return html`<div class="row" role="group" aria-label=${name}>
      <div class="row-text"><span class="row-label">${wholeName(name)}</span></div>
      <div class="buttons options">
        ${
          role === "out"
            ? nothing
            : role === "absent"
              ? html`<button @click=${addHand}>${t.addHand}</button>`
              : html`<button aria-pressed=${away} @click=${() => update(withPlayer(draft, id, { sitsOut: !away }))}>${t.sitsOut}</button>`
        }
        ${role === "hand" ? rarer.map((mark) => markButton(mark, draft, place, (marks) => update(withPlayer(draft, id, marks)))) : nothing}
        <button @click=${fine}>${t.fineOrCredit}${amount ? `: ${signed(amount)}` : ""}</button>
      </div>
    </div>`;
  });
}

/** @param {Form} form @param {(draft: Draft) => void} update */
function dealerRow({ draft, match, places }, update) {
  const usual = draft.corrects ? store.view?.rows[draft.corrects.index] : turnOf(draft, match);
  if (!usual) return nothing;
  const choose = (/** @type {string} */ dealer) => update({ ...draft, dealer });
  const row = { id: "dealer", label: t.dealer };
  return dropDownRow(row, playerOptions(places), draft.dealer ?? usual.dealer, choose);
}

/** @param {Form} form @param {(draft: Draft) => void} update */
function markRows({ draft, match }, update) {
  return rarerMarks(dealMarks, match.rules)
    .filter((mark) => canMark(draft, mark))
    .map((mark) =>
      switchRow(
        { id: mark.key, label: markWords[mark.key].name, about: t.onlyNoted },
        Boolean(draft[mark.field]),
        () => update({ ...draft, ...toggled(draft, mark) }),
      ),
    );
}

/** @param {() => Form} current @param {(draft: Draft) => void} update */
export function openMore(current, update) {
  open({
    name: "entry-more",
    beside: true,
    render: () =>
      frame({
        title: t.moreTitle,
        body: html`${playerRows(current(), update)}${dealerRow(current(), update)}${markRows(current(), update)}`,
        dock: html`<button class="primary" @click=${back}>${common.done}</button>`,
      }),
  });
}
