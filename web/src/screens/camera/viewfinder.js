// The picture, with a mark over each card that was read.

import { html, nothing } from "lit-html";
import { JOKER, rankAndSuit } from "../../ui/cards/card-words.js";
import { pip, rankLetter } from "../../ui/cards/cards.js";
import { t } from "./camera-words.js";

/** @import { Pose } from "#bridge" */

/** In halves of an index's length from its middle: clear of the card's edge. */
const ABOVE = 2.2;

/** @param {number} share */
const percent = (share) => `clamp(0.7em, ${100 * share}%, 100% - 0.7em)`;

/** @param {ImageData} picture @param {string} card @param {Pose} pose @param {boolean} isDoubtful */
function mark({ width, height }, card, { x, y, upX, upY }, isDoubtful) {
  const place = `left:${percent((x + ABOVE * upX) / width)};top:${percent((y + ABOVE * upY) / height)}`;
  const { rank } = rankAndSuit(card);
  return html`<span class=${isDoubtful ? "doubtful" : ""} .style=${place}
    >${rank === JOKER ? pip(JOKER) : rankLetter(rank)}${isDoubtful ? "?" : ""}</span>`;
}

/** @type {WeakMap<HTMLCanvasElement, ImageData>} */
const painted = new WeakMap();

/** Call once the canvas is on the page. @param {HTMLCanvasElement | null} canvas @param {ImageData | null} picture */
export function paint(canvas, picture) {
  if (!canvas || !picture || painted.get(canvas) === picture) return;
  Object.assign(canvas, { width: picture.width, height: picture.height });
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
  painted.set(canvas, picture);
}

/** @param {import("./counting.js").Counting} counting @param {boolean[]} doubts For each card. */
export function viewfinder({ lens, picture, phase, seen }, doubts) {
  const isStill = phase !== "watching";
  lens.video.hidden = isStill;
  return html`<div class="viewfinder" role="img" aria-label=${isStill ? t.picture : t.viewfinder}>
    ${lens.video}
    ${
      picture
        ? html`<div class="picture" .style=${`--shape:${picture.width / picture.height}`}>
          ${isStill ? html`<canvas></canvas>` : nothing}
          ${seen.cards.map(({ card, pose }, at) => (pose ? mark(picture, card, pose, doubts[at]) : nothing))}
        </div>`
        : nothing
    }
  </div>`;
}
