// The screen on which the camera counts a hand.

import { html, nothing } from "lit-html";
import { call } from "../../engine/engine.js";
import { cardName } from "../../ui/cards/card-words.js";
import { face } from "../../ui/cards/cards.js";
import { pickFile } from "../../ui/files.js";
import { frame } from "../../ui/frame.js";
import { icon } from "../../ui/icons.js";
import { hush } from "../../ui/messages.js";
import { back } from "../../ui/navigation.js";
import { t } from "./camera-words.js";
import { openCorrection } from "./correction.js";
import { Counting } from "./counting.js";
import { openWords } from "./open-words.js";
import { paint, viewfinder } from "./viewfinder.js";
import "./camera.css";

/**
 * @typedef {object} Errand
 * @property {boolean} needsSuits Otherwise a suit is worth a doubt only if it bears on the sum.
 * @property {() => {title: string, subtitle: string, accept: string, rules: import("#bridge").Rules}} about
 * @property {(cards: string[], hand: string[]) => boolean} accept With suits, and as on the sheet. Says whether another hand follows.
 */

/** Frames of looking before advice is worth giving. */
const PATIENT_FRAMES = 6;

/** @param {Counting} counting @param {boolean[]} doubts */
function guidance({ phase, seen, frames, isLastHand }, doubts) {
  const advice = t.advice[seen.advice];
  if (phase === "reading") return t.reading;
  if (phase === "watching") {
    if (frames === 0) return t.starting;
    if (isLastHand) return t.lastHand;
    if (frames >= PATIENT_FRAMES) return advice;
    return seen.cards.length > 0 ? t.holdStill : t.point;
  }
  if (seen.cards.length === 0) return `${t.noCards} ${advice}`;
  const marked = doubts.filter(Boolean).length;
  const worries = [marked > 0 && t.checkMarked(marked), seen.mayLackCards && t.mayLack].filter(
    Boolean,
  );
  return worries.length > 0 ? `${worries.join(" ")} ${t.orAgain[seen.advice]}` : t.tapToChange;
}

/** @param {Counting} counting @param {boolean[]} doubts */
function cardButtons(counting, doubts) {
  const { cards } = counting;
  const isHeld = counting.phase === "held";
  return html`<ul class="card-row" aria-label=${t.cardsRead}>
    ${cards.map(
      (card, at) => html`<li>
        <button class="bare ${doubts[at] ? "doubtful" : ""}" data-card=${card} ?disabled=${!isHeld}
          aria-label=${doubts[at] ? t.doubtful(cardName(card)) : cardName(card)}
          @click=${() => openCorrection(counting, at)}>${face(card)}</button>
      </li>`,
    )}
    ${
      isHeld
        ? html`<li>
          <button class="bare slot ${counting.seen.mayLackCards ? "doubtful" : ""}" aria-label=${t.addCard}
            @click=${() => openCorrection(counting, cards.length)}><span class="face">${icon("plus")}</span></button>
        </li>`
        : nothing
    }
  </ul>`;
}

/** @param {ArrayBuffer} part @param {Errand} errand @returns {import("../../ui/navigation.js").Screen} */
export function cameraScreen(part, errand) {
  const counting = new Counting(part);
  const { lens } = counting;
  const choosePhoto = () =>
    pickFile((file) => {
      hush();
      counting.readPhoto(file);
    }, "image/*");

  function followVisibility() {
    if (document.hidden) lens.stop();
    else if (!lens.trouble && !counting.isBroken) lens.start();
  }

  /** @param {string[]} hand */
  function accept(hand) {
    if (counting.phase !== "held") return;
    if (errand.accept(counting.cards, hand)) counting.nextHand();
    else back();
  }

  /** @param {string} title @param {string} subtitle */
  const withoutCamera = (title, subtitle) =>
    frame({
      title,
      subtitle,
      body: html`<p class="stack" role="alert">${counting.isBroken ? t.broken : t.troubles[lens.trouble ?? "busy"]}</p>`,
      dock: html`${
        counting.isBroken
          ? nothing
          : html`<button class="primary" @click=${choosePhoto}>${t.choosePhoto}</button>
            <button @click=${() => lens.start()}>${openWords.retry}</button>`
      }
        <button @click=${back}>${openWords.byHand}</button>`,
    });

  function render() {
    const { title, subtitle, rules, accept: acceptLabel } = errand.about();
    const { phase, seen, cards } = counting;
    if (counting.isBroken || (lens.trouble && phase === "watching"))
      return withoutCamera(title, subtitle);
    const { hand, costs, sum, suitCounts } = call("camera.count", {
      cards: cards.join(" "),
      rules,
    });
    const doubts = seen.cards.map(
      (one, at) => one.isDoubtful || (one.isSuitDoubtful && (errand.needsSuits || suitCounts[at])),
    );
    const isHeld = phase === "held";
    return frame({
      kind: `camera split camera-${phase}`,
      title,
      subtitle,
      actions: html`<button @click=${choosePhoto}>${t.photo}</button>`,
      body: html`${viewfinder(counting, doubts)}
        <div class="read">
          ${cardButtons(counting, doubts)}
        </div>`,
      dock: html`<div role="status">
          <p class="guidance ${isHeld && (doubts.includes(true) || seen.mayLackCards) ? "doubtful" : ""}">${guidance(counting, doubts)}</p>
          <p class="sum" aria-hidden=${!isHeld}>
            <span><b>${t.cards(cards.length)}</b> <small aria-hidden="true">${errand.needsSuits ? "" : costs.join(" + ")}</small></span>
            ${errand.needsSuits ? nothing : html`<strong>${sum}</strong>`}
          </p>
        </div>
        <div class="buttons">
          ${
            phase === "watching"
              ? html`<button ?disabled=${counting.frames === 0} @click=${() => counting.hold()}>${t.hold}</button>`
              : html`<button @click=${() => counting.watch()}>${t.again}</button>`
          }
          <button class="primary" data-once ?disabled=${!isHeld || cards.length === 0}
            @click=${() => accept(hand)}>${acceptLabel}</button>
        </div>`,
    });
  }

  return {
    name: "camera",
    render,
    drawn: (element) => paint(element.querySelector("canvas"), counting.picture),
    enter() {
      document.addEventListener("visibilitychange", followVisibility);
      followVisibility();
    },
    leave() {
      document.removeEventListener("visibilitychange", followVisibility);
      counting.close();
    },
  };
}
