// The picture, with a tag over each card that was read.

import { html, nothing } from "lit-html";
import { lensWords, cameraWords as t } from "#words";
import { rankAndSuit } from "../../locales/phrases.js";
import { JOKER, pip, rankLetter } from "../../ui/cards/cards.js";
import { placed } from "./tags.js";

/** @import { Pose, SeenCard } from "#bridge" */
/** @import { Counting } from "./counting.js" */

/** How far the card's edge is from the middle of an index, in halves of the index's length. */
const EDGE = 1.4;

/** @param {SeenCard} seen @param {boolean} isDoubtful @param {() => void} onTap */
function tag({ card, pose }, isDoubtful, onTap) {
  if (!pose) return nothing;
  const { rank } = rankAndSuit(card);
  return html`<span class=${isDoubtful ? "doubtful" : ""} .pose=${pose} @click=${onTap}
    >${rank === JOKER ? pip(JOKER) : rankLetter(rank)}${isDoubtful ? "?" : ""}</span>`;
}

/** @type {WeakMap<HTMLCanvasElement, ImageData>} */
const painted = new WeakMap();

/** @param {HTMLCanvasElement | null} canvas @param {ImageData | null} picture */
export function paint(canvas, picture) {
  if (!canvas || !picture || painted.get(canvas) === picture) return;
  Object.assign(canvas, { width: picture.width, height: picture.height });
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
  painted.set(canvas, picture);
}

/** Paints the picture and places its tags, once they are on the page and have a size. @param {Element} screen @param {ImageData | null} picture */
export function finish(screen, picture) {
  const frame = screen.querySelector(".picture");
  if (!frame || !picture) return;
  paint(frame.querySelector("canvas"), picture);
  const room = { width: frame.clientWidth, height: frame.clientHeight };
  const zoom = room.width / picture.width;
  const tags = /** @type {(HTMLElement & {pose: Pose})[]} */ ([
    ...frame.querySelectorAll(":scope > span"),
  ]);
  const wanted = tags.map(({ pose, offsetWidth: width, offsetHeight: height }) => {
    const [x, y] = [pose.x + EDGE * pose.upX, pose.y + EDGE * pose.upY];
    return { ...pose, x: x * zoom, y: y * zoom, width, height };
  });
  for (const [at, { x, y }] of placed(wanted, room).entries())
    Object.assign(tags[at].style, { left: `${x}px`, top: `${y}px` });
}

/** @param {Counting} counting @param {boolean[]} doubts For each card. @param {(at: number) => void} [onTap] */
export function markedPicture({ picture, phase, seen: { cards } }, doubts, onTap) {
  if (!picture) return nothing;
  return html`<div class="picture" .style=${`--shape:${picture.width / picture.height}`}>
    ${phase === "watching" ? nothing : html`<canvas></canvas>`}
    ${cards.map((one, at) => tag(one, doubts[at], () => onTap?.(at)))}
  </div>`;
}

/** @param {Counting} counting @param {boolean[]} doubts @param {(at: number) => void} onTap */
export function viewfinder(counting, doubts, onTap) {
  const { video } = counting.lens;
  video.hidden = counting.phase !== "watching";
  return html`<div class="viewfinder lens" role="img" aria-label=${video.hidden ? t.picture : lensWords.viewfinder}>
    ${video}${markedPicture(counting, doubts, onTap)}
  </div>`;
}
