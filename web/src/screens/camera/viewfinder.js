// The picture, with a mark over each card that was read.

import { html, nothing } from "lit-html";
import { lensWords, cameraWords as t } from "#words";
import { rankAndSuit } from "../../locales/phrases.js";
import { JOKER, pip, rankLetter } from "../../ui/cards/cards.js";

/** @import { SeenCard } from "#bridge" */
/** @import { Counting } from "./counting.js" */

/** How far the card's edge is from the middle of an index, in halves of the index's length. */
const EDGE = 1.4;
/** With more cards than this, the marks take turns in two rows. */
const ONE_ROW = 7;

/** @param {number} share @param {number} ems */
const along = (share, ems) => `clamp(0.8em, ${100 * share}% + ${ems}em, 100% - 0.8em)`;

/** @param {ImageData} picture @param {SeenCard} seen @param {boolean} isDoubtful @param {boolean} isRaised */
function mark({ width, height }, { card, pose }, isDoubtful, isRaised) {
  if (!pose) return nothing;
  const { x, y, upX, upY } = pose;
  const out = (isRaised ? 2.1 : 0.7) / Math.hypot(upX, upY);
  const left = along((x + EDGE * upX) / width, out * upX);
  const top = along((y + EDGE * upY) / height, out * upY);
  const { rank } = rankAndSuit(card);
  return html`<span class=${isDoubtful ? "doubtful" : ""} .style=${`left:${left};top:${top}`}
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

/** @param {Counting} counting @param {boolean[]} doubts For each card. */
export function markedPicture({ picture, phase, seen: { cards } }, doubts) {
  if (!picture) return nothing;
  const isCrowded = cards.length > ONE_ROW;
  return html`<div class="picture" .style=${`--shape:${picture.width / picture.height}`}>
    ${phase === "watching" ? nothing : html`<canvas></canvas>`}
    ${cards.map((one, at) => mark(picture, one, doubts[at], isCrowded && at % 2 === 1))}
  </div>`;
}

/** @param {Counting} counting @param {boolean[]} doubts */
export function viewfinder(counting, doubts) {
  const { video } = counting.lens;
  video.hidden = counting.phase !== "watching";
  return html`<div class="viewfinder lens" role="img" aria-label=${video.hidden ? t.picture : lensWords.viewfinder}>
    ${video}${markedPicture(counting, doubts)}
  </div>`;
}
