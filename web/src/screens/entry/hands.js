// The hands and fines of the deal being entered, with their live arithmetic.

import { html, nothing } from "lit-html";
import { common, counts, markWords, entryWords as t } from "#words";
import { cards, handMarks, highestWins, isFree, offersAverage } from "../../engine/declared.js";
import { dotted, figure, signed } from "../../locales/phrases.js";
import {
  adjustSign,
  marksOn,
  moveTo,
  sameField,
  sitsOut,
  takeBack,
  withPlayer,
} from "../../session/deal-form.js";
import { store } from "../../session/device.js";
import { own } from "../../session/draft.js";
import { icon } from "../../ui/controls/icons.js";
import { room } from "../../ui/layout/room.js";
import { shortName } from "../../ui/text/cut-name.js";
import { arithmetic } from "../../ui/text/marks.js";
import { fittedName, inTwoLines } from "../../ui/text/names.js";

/** @import { DealPreview, HandPreview } from "#bridge" */
/** @import { Draft } from "../../session/draft.js" */
/** @import { Form, Place } from "../../session/deal-form.js" */

const AWAY_LETTERS = 14;
// The most that a hand's figures take of its line. If too little is left, the name gets its own line.
const FIGURES_REM = 10.5;
const LEAST_NAME_REM = 7.5;

/** @param {Place} place @param {Place[]} places @param {HandPreview | undefined} worked @param {string} details */
function who({ name }, places, worked, details) {
  const { width, pane, isWide } = room();
  const nameRoom = Math.max(LEAST_NAME_REM, (isWide ? pane : width - pane) - FIGURES_REM);
  return html`<span class="who">${fittedName(name, places, nameRoom, inTwoLines)} <small class=${worked?.reaches ? "error" : ""}>${details}</small></span>`;
}

/** @param {string} card */
export const rankLabel = (card) =>
  ({ [cards.joker]: common.joker, A: t.ace, [cards.lowAce]: t.lowAce })[card] ??
  common.courts[card] ??
  card;

/** @param {Place} place */
const typedNumber = ({ minus, digits }) => (minus ? "−" : "") + (digits || "0");

/** @param {HandPreview} worked */
const newTotal = ({ total, reaches }) =>
  t.total(figure(total)) +
  (reaches ? `, ${store.view?.goal.knockout ? t.isOut : t.endsMatch}` : "");

/** @param {Place} place @param {HandPreview | undefined} worked @param {string} whileBlank */
function handDetails(place, worked, whileBlank) {
  const tapped = place.usesCards && !place.uncounted;
  const sum = !tapped && place.jokers ? `${typedNumber(place)} + ${t.jokers(place.jokers)}` : "";
  const working = worked ? [arithmetic(worked.cell, sum), newTotal(worked)] : [sum];
  const parts = place.filled
    ? [tapped && counts.cards(place.cards.length), place.uncounted && t.noNeedToCount, ...working]
    : [whileBlank];
  const marks = marksOn(place, handMarks).map(({ key }) => markWords[key].name);
  return dotted(...parts, ...marks);
}

/** The number as entered, and beside it what it comes to. @param {Place} place @param {HandPreview | undefined} worked */
function handNumbers(place, worked) {
  if (!place.filled) return place.minus ? html`<b>−</b>` : html`<b></b>`;
  const entered =
    place.usesCards || place.uncounted ? String(worked?.held ?? "…") : typedNumber(place);
  const result = worked && figure(worked.cell.value);
  return html`<b>${entered}</b>${result && result !== entered ? html`<span>→ ${result}</span>` : nothing}`;
}

/** @param {Form} form @param {Place} place @param {(draft: Draft) => void} update */
function heldCards(form, place, update) {
  /** @type {string[]} */
  const held = place.usesCards ? place.cards : Array(place.jokers).fill(cards.joker);
  if (held.length === 0) return nothing;
  /** @param {string} card @param {number} index */
  const chip = (card, index) =>
    html`<button class=${card === cards.joker ? "joker" : ""} data-once aria-label=${common.takeBack(rankLabel(card))}
      @click=${() => update(takeBack(form, index))}>${card === "A" ? card : rankLabel(card)}${icon("close")}</button>`;
  return html`<div class="held gap-4 wrap outlined">${held.map(chip)}</div>`;
}

/** @param {HandPreview | undefined} worked */
function hint(worked) {
  if (!worked?.hint) return nothing;
  const text = t.hints[worked.hint.code]({
    ...worked.hint,
    name: rankLabel(worked.hint.card ?? ""),
  });
  return html`<p class="hint marked" role="status">${text} ${t.savesAnyway}</p>`;
}

/** @param {Form} form @param {DealPreview | null} preview @param {(draft: Draft) => void} update */
export function handList(form, preview, update) {
  const { draft, match, places, fields, active } = form;
  const words = isFree(match.rules) ? t.free : t;
  const typed = fields.map((field) => {
    const { place, adjust } = field;
    const worked = own(preview?.players, place.id);
    const current = sameField(field, active);
    const kind = place.credit ? t.credit : t.fine;
    const details = adjust
      ? dotted(kind, worked && newTotal(worked))
      : handDetails(place, worked, current ? words.question : words.blank);
    return html`<li class="card ${current ? "active" : ""} ${current && draft.fresh && (adjust || !place.usesCards) ? "fresh" : ""}">
      <button class="hand strip" aria-current=${current} @click=${() => update(moveTo(draft, field))}>
        ${who(place, places, worked, details)}
        <span class="numbers">${adjust ? html`<b>${adjustSign(place, match.rules) < 0 ? "−" : "+"}${place.adjust}</b>` : handNumbers(place, worked)}</span>
      </button>
      ${current && !adjust ? heldCards(form, place, update) : nothing}
      ${adjust ? nothing : hint(worked)}
    </li>`;
  });
  return html`<ul class="hands gap-6 column">${typed}${highestWins(match.rules) ? gain(form, preview) : nothing}</ul>`;
}

/** What going out earns, in a scoring where the highest total wins. @param {Form} form @param {DealPreview | null} preview */
function gain({ places }, preview) {
  const place = places.find(({ role }) => role === "out");
  const worked = place && own(preview?.players, place.id);
  if (!place || !worked || !preview) return nothing;
  const sum = preview.collected.length > 1 && preview.collected.join(" + ");
  const details = dotted(sum || common.wentOut, newTotal(worked));
  return html`<li class="gain card"><div class="hand strip">
    ${who(place, places, worked, details)}
    <span class="numbers"><b>${signed(worked.cell.base ?? worked.cell.value)}</b></span>
  </div></li>`;
}

/** Offers the deal's average to each player who sits out. @param {Form} form @param {DealPreview | null} preview @param {(draft: Draft) => void} update */
export function averageOffers({ draft, match, places, blanks }, preview, update) {
  const average = preview && blanks.length === 0 ? figure(preview.average) : "";
  const away = places.filter((place) =>
    place.average ? sitsOut(place) : place.role === "sitsOut" && place.adjust === null,
  );
  if (away.length === 0) return nothing;
  return html`<ul class="away">
    ${away.map(
      ({ id, name, average: agreed = false }) => html`<li class="item">
        <span>${t.sittingOut(shortName(name, places, AWAY_LETTERS))}</span>
        ${offersAverage(match.rules) ? html`<button aria-pressed=${agreed} @click=${() => update(withPlayer(draft, id, { average: !agreed }))}>${t.average(average)}</button>` : nothing}
      </li>`,
    )}
  </ul>`;
}
