// Changing, removing or adding one card.

import { html, nothing } from "lit-html";
import { cardWords, common, cameraWords as t } from "#words";
import { rankAndSuit } from "../../locales/phrases.js";
import { face } from "../../ui/cards/cards.js";
import { newPicker } from "../../ui/cards/picker.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { isAskedAbout } from "./known-jokers.js";
import { finish, markedPicture, paint } from "./viewfinder.js";
import { halfLength } from "./worker/finds.js";

/** The card's corner, upright and four lengths of its index high. @param {ImageData} picture @param {import("#bridge").Pose} pose */
function closeUp(picture, pose) {
  const { x, y, upX, upY } = pose;
  const whole = document.createElement("canvas");
  paint(whole, picture);
  const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 320 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const zoom = 60 / halfLength(pose);
  pen.translate(160, 160);
  pen.rotate(-Math.atan2(upX, -upY));
  pen.scale(zoom, zoom);
  pen.drawImage(whole, -x, -y);
  pen.setTransform(1, 0, 0, 1, 160, 160);
  Object.assign(pen, { strokeStyle: "#f2c14e", lineWidth: 5 });
  pen.roundRect(-42, -78, 84, 156, 12);
  pen.stroke();
  return canvas;
}

/** @param {import("./counting.js").Counting} counting @param {number} at Past the last card, it adds one. */
export function openCorrection(counting, at) {
  const seen = counting.seen.cards.at(at);
  const { card, pose } = seen ?? {};
  const corner = pose && counting.picture ? closeUp(counting.picture, pose) : nothing;
  const isAsked = seen && isAskedAbout(seen);
  const picker = newPicker(rankAndSuit(card ?? "").suit);
  /** @param {string} [chosen] */
  function choose(chosen) {
    counting.correct(at, chosen);
    back();
  }
  open({
    name: "camera-card",
    drawn: (element) => finish(element, counting.picture),
    render: () =>
      frame({
        kind: "camera-card with-pack split",
        title: isAsked ? t.isItAJoker : card ? t.changeCard : t.addCard,
        body: card
          ? html`<div class="close-up one-line" role="img" aria-label=${t.readAs(cardWords.name(card))}>${corner}${face(card)}</div>`
          : html`<div class="viewfinder lens" role="img" aria-label=${t.picture}>${markedPicture(counting, [])}</div>`,
        dock: html`${picker({ allows: () => true, pick: choose })}
          <div class="buttons">
            ${
              card
                ? html`<button class="danger" @click=${() => choose()}>${common.remove}</button>
                  <button class="primary" @click=${() => choose(card)}>${isAsked ? t.yesAJoker : t.isRight}</button>`
                : html`<button @click=${back}>${common.cancel}</button>`
            }
          </div>`,
      }),
  });
}
