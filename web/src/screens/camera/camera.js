// The screen on which the camera counts a hand.

import { html, nothing } from "lit-html";
import {
  cameraDownloadWords,
  cardWords,
  common,
  counts,
  lensWords,
  cameraWords as t,
} from "#words";
import { call } from "../../engine/engine.js";
import { face } from "../../ui/cards/cards.js";
import { icon } from "../../ui/controls/icons.js";
import { pickFile } from "../../ui/device/files.js";
import { frame } from "../../ui/layout/frame.js";
import { back } from "../../ui/layout/navigation.js";
import { say } from "../../ui/notices/messages.js";
import { openCorrection } from "./correction.js";
import { Counting } from "./counting.js";
import { guidance } from "./guidance.js";
import { knownJokers } from "./known-jokers.js";
import { finish, viewfinder } from "./viewfinder.js";
import "../../ui/device/lens.css";
import "./camera.css";

/**
 * @typedef {object} Errand What the camera is opened for.
 * @property {boolean} isInPlay The hand is still being played: it may hold a drawn card, and every suit matters. Otherwise it is counted, and an uncertain suit is marked only where it changes the sum.
 * @property {() => {title: string, subtitle: string, accept: string, lastHand: string, rules: import("#bridge").Rules}} about
 * @property {(cards: string[], hand: string[]) => boolean} accept Takes the cards with their suits, and as the sheet stores them. Returns whether another hand follows.
 */

/** @param {Counting} counting @param {boolean[]} doubts */
function cardButtons(counting, doubts) {
  const { cards } = counting;
  const isHeld = counting.phase === "held";
  return html`<ul class="card-row gap-4 wrap read" aria-label=${t.cardsRead}>
    ${cards.map(
      (card, at) => html`<li>
        <button class="bare ${doubts[at] ? "doubtful" : ""}" data-card=${card} ?disabled=${!isHeld}
          aria-label=${doubts[at] ? t.doubtful(cardWords.name(card)) : cardWords.name(card)}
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

/**
 * @param {import("./model.js").Model} model
 * @param {import("../../ui/device/lens.js").Lens} lens
 * @param {Errand} errand
 * @returns {import("../../ui/layout/navigation.js").Screen}
 */
export function cameraScreen(model, lens, errand) {
  function situation() {
    const { rules, lastHand } = errand.about();
    return { rules, lastHand, hasDrawn: errand.isInPlay, knownJokers: knownJokers() };
  }
  const counting = new Counting(model, lens, situation);
  let hasCounted = false;
  const choosePhoto = () => pickFile((file) => counting.readPhoto(file), "image/*");
  const count = () =>
    call("camera.count", { cards: counting.cards.join(" "), situation: situation() });

  function accept() {
    if (counting.phase !== "held") return;
    const hasMore = errand.accept(counting.cards, count().hand);
    hasCounted = true;
    counting.isCorrected = false;
    if (hasMore) counting.watch();
    else back();
  }

  /** Going back would lose the scorer's corrections, so offer to enter the hand after all. */
  function offerBack() {
    const { cards, isCorrected } = counting;
    if (!isCorrected || cards.length === 0) return;
    const { hand } = count();
    const run = () => errand.accept(cards, hand);
    say(t.notTaken(cards.length), { action: { label: t.take, run } });
  }

  function retry() {
    lens.start();
    counting.watch();
  }

  function trouble() {
    if (counting.isBroken) return t.broken;
    if (counting.isWrongFile) return lensWords.noPicture;
    const cause = lens.trouble ?? "busy";
    const mayPass = cause === "busy" || cause === "paused";
    return hasCounted && !mayPass ? t.nextPhoto : lensWords.troubles[cause];
  }

  /** @param {string} title @param {string} subtitle */
  const withoutCamera = (title, subtitle) =>
    frame({
      title,
      subtitle,
      body: html`<p class="stack" role="alert">${trouble()}</p>`,
      dock: html`${
        counting.isBroken
          ? nothing
          : html`<button class="primary" @click=${choosePhoto}>${lensWords.choosePhoto}</button>
            <button @click=${retry}>${common.retry}</button>`
      }
        <button @click=${back}>${cameraDownloadWords.useKeys}</button>`,
    });

  function render() {
    const { title, subtitle, accept: acceptLabel } = errand.about();
    const { phase, seen, cards } = counting;
    if (counting.isBroken || (lens.trouble && phase === "watching"))
      return withoutCamera(title, subtitle);
    const counted = count();
    const { costs, sum, suitCounts } = counted;
    const doubts = seen.cards.map(
      (one, at) => one.isDoubtful || (one.isSuitDoubtful && (errand.isInPlay || suitCounts[at])),
    );
    const isHeld = phase === "held";
    const { text, isWorry } = guidance(counting, doubts, counted, errand.isInPlay);
    return frame({
      kind: `camera split pinned camera-${phase}`,
      title,
      subtitle,
      actions: html`<button @click=${choosePhoto}>${t.photo}</button>`,
      body: viewfinder(counting, doubts, (at) => isHeld && openCorrection(counting, at)),
      aside: cardButtons(counting, doubts),
      dock: html`<div role="status">
          <p class="guidance ${isWorry ? "marked" : ""}">${text}</p>
          <p class="sum one-line" aria-hidden=${!isHeld}>
            <span><b>${counts.cards(cards.length)}</b> <small class="below" aria-hidden="true">${errand.isInPlay ? "" : costs.join(" + ")}</small></span>
            ${errand.isInPlay ? nothing : html`<strong>${sum}</strong>`}
          </p>
        </div>
        <div class="buttons">
          ${
            phase === "watching"
              ? html`<button ?disabled=${counting.frames === 0} @click=${() => counting.hold()}>${t.hold}</button>`
              : html`<button @click=${() => counting.watch()}>${t.again}</button>`
          }
          <button class="primary" data-once ?disabled=${!isHeld || cards.length === 0}
            @click=${accept}>${acceptLabel}</button>
        </div>`,
    });
  }

  return {
    name: "camera",
    render,
    drawn: (element) => finish(element, counting.picture),
    enter: () => lens.trouble || retry(),
    leave() {
      offerBack();
      counting.close();
    },
  };
}
