// The hands and fines of the deal being entered, with their live arithmetic.

import { html, nothing } from "lit-html";
import { arithmetic } from "../../i18n/arithmetic.js";
import { common } from "../../i18n/common-words.js";
import { figure } from "../../i18n/language.js";
import {
  activeField,
  blankHands,
  fields,
  isFilled,
  JOKER,
  moveTo,
  own,
  places,
  sameField,
  takeBack,
  usesCards,
  withAdjust,
} from "../../state/draft.js";
import { icon } from "../../ui/icons.js";
import { t } from "./entry-words.js";

/** @import { Draft } from "../../state/stored-drafts.js" */
/** @import { Place } from "../../state/draft.js" */

/**
 * @typedef {object} Worked What Python makes of one player's entry.
 * @property {import("../../state/view.js").Cell} cell
 * @property {number} base
 * @property {number} total
 * @property {boolean} reaches
 * @property {{code: string, card?: string} | null} hint
 *
 * @typedef {{players: Record<string, Worked>, ends: boolean, average: number}} Preview
 */

/** @param {string} card */
export const cardName = (card) =>
  ({ [JOKER]: common.joker, A: t.ace, A1: t.lowAce })[card] ?? common.courts[card] ?? card;

/** @param {Worked} worked */
const newTotal = ({ total, reaches }) =>
  t.total(figure(total)) + (reaches ? `, ${t.endsMatch}` : "");

/** @param {Place} place @param {Worked | undefined} worked @param {boolean} current */
function handDetails(place, worked, current) {
  const tapped = usesCards(place);
  const sum = !tapped && place.jokers ? `${place.digits || 0} + ${t.jokers(place.jokers)}` : "";
  const working = worked ? [arithmetic(worked.cell, sum), newTotal(worked)] : [sum];
  const parts = isFilled(place)
    ? [tapped && t.cards(place.cards.length), ...working]
    : [current ? t.question : t.blank];
  return [...parts, place.neverMelded && t.neverMelded].filter(Boolean).join(" · ");
}

/** The number as entered, and beside it what it comes to. @param {Place} place @param {Worked | undefined} worked */
function handNumbers(place, worked) {
  if (!isFilled(place)) return html`<b></b>`;
  const entered = usesCards(place) ? String(worked?.base ?? "…") : place.digits || "0";
  const result = worked && figure(worked.cell.value);
  return html`<b>${entered}</b>${result && result !== entered ? html`<span>→ ${result}</span>` : nothing}`;
}

/** @param {Draft} draft @param {Place} place @param {(draft: Draft) => void} update */
function heldCards(draft, place, update) {
  /** @type {string[]} */
  const cards = usesCards(place) ? place.cards : Array(place.jokers).fill(JOKER);
  if (cards.length === 0) return nothing;
  return html`<div class="held">
    ${cards.map(
      (
        card,
        index,
      ) => html`<button class=${card === JOKER ? "joker" : ""} aria-label=${t.takeBack(cardName(card))}
        @click=${() => update(takeBack(draft, index))}>${card === "A" ? card : cardName(card)}${icon("close")}</button>`,
    )}
  </div>`;
}

/** @param {Worked | undefined} worked */
function hint(worked) {
  if (!worked?.hint) return nothing;
  const text = t.hints[worked.hint.code]?.({
    ...worked.hint,
    name: cardName(worked.hint.card ?? ""),
  });
  return html`<p class="hint" role="status">${text} ${t.savesAnyway}</p>`;
}

/** @param {Draft} draft @param {Preview | null} preview @param {(draft: Draft) => void} update */
export function handList(draft, preview, update) {
  const active = activeField(draft);
  const typed = fields(draft).map((field) => {
    const { place, adjust } = field;
    const worked = own(preview?.players, place.id);
    const current = sameField(field, active);
    const kind = place.credit ? t.credit : t.fine;
    const details = adjust
      ? [kind, worked && newTotal(worked)].filter(Boolean).join(" · ")
      : handDetails(place, worked, current);
    return html`<li class="${current ? "active" : ""} ${current && draft.fresh && (adjust || !usesCards(place)) ? "fresh" : ""}">
      <button class="hand" aria-current=${current} @click=${() => update(moveTo(draft, field))}>
        <span class="who"><bdi>${place.name}</bdi> <small class=${worked?.reaches ? "ends" : ""}>${details}</small></span>
        <span class="numbers">${adjust ? html`<b>${place.credit ? "−" : "+"}${place.adjust}</b>` : handNumbers(place, worked)}</span>
      </button>
      ${current && !adjust ? heldCards(draft, place, update) : nothing}
      ${adjust ? nothing : hint(worked)}
    </li>`;
  });
  const complete = blankHands(draft).length === 0;
  const sittingOut = places(draft)
    .filter((place) => place.role === "sitsOut" && place.adjust === null)
    .map(
      (place) => html`<li class="away">
        <span>${t.sittingOut(place.name)}</span>
        ${
          preview && complete
            ? html`<button @click=${() => update(withAdjust(draft, place.id, preview.average))}>${t.average(figure(preview.average))}</button>`
            : nothing
        }
      </li>`,
    );
  return html`<ul class="hands">${typed}${sittingOut}</ul>`;
}
