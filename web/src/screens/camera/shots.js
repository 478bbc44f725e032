// The copies of a photo or of a video's frame that the model looks at, and their sizes.

import { halfLength } from "./worker/finds.js";

/** The usual size of a picture that is searched, in pixels. */
const AREA = 550_000;
/** Indices are read from a copy that is up to this many times as wide. That one is shown. */
const MOST_DETAIL = 1.8;
const MOST_OBLONG = 20;
/** A still has no other frames to agree with, so it is searched in these sizes. */
export const STILL_SCALES = [0.8, 1.35, 1];
/** The finder does well on indices of this many pixels, so a frame is searched no larger than that. */
const EASY_LENGTH = 29;
const FRAME_SCALES = [0.5, 0.6, 0.72, 0.85, 1];

/** Every third frame is searched this much larger, which shows faint corners that the others miss. */
const CLOSER_LOOK = 1.5;
/** With no card to go by, an index is taken to be this long. */
const USUAL_LENGTH = 42;

/**
 * The size to search a frame in, going by the cards of the frame before.
 * @param {Pick<import("#bridge").SeenCard, "pose">[]} cards @param {{width: number, height: number} | null} picture @param {number} frames
 */
export function frameScale(cards, picture, frames) {
  const lengths = cards.flatMap(({ pose }) => (pose ? [2 * halfLength(pose)] : []));
  const median = lengths.sort((one, other) => one - other)[lengths.length >> 1];
  const zoom = picture ? Math.sqrt((picture.width * picture.height) / AREA) : 1;
  const needed = EASY_LENGTH / (median / zoom || USUAL_LENGTH);
  return FRAME_SCALES.find((scale) => scale >= needed * (frames % 3 === 2 ? CLOSER_LOOK : 1)) ?? 1;
}

/**
 * Copies of the middle of a photo or of a video's frame.
 * @param {ImageBitmap | HTMLVideoElement} source
 * @param {number[]} scales Each copy's size, as a multiple of the usual one.
 * @param {number} [shape] Width by height; by default the source's.
 */
export function shotOf(source, scales, shape) {
  const isVideo = source instanceof HTMLVideoElement;
  const [wide, high] = isVideo
    ? [source.videoWidth, source.videoHeight]
    : [source.width, source.height];
  const ratio = Math.min(MOST_OBLONG, Math.max(1 / MOST_OBLONG, shape ?? wide / high));
  const width = Math.min(wide, high * ratio);
  const height = width / ratio;
  const usualWidth = Math.sqrt(AREA * ratio);

  /** @param {number} scale */
  function copy(scale) {
    const canvas = new OffscreenCanvas(usualWidth * scale, (usualWidth / ratio) * scale);
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
      canvas.getContext("2d", { willReadFrequently: true })
    );
    // Plain sampling is quicker, but drops thin strokes from a much larger photo.
    pen.imageSmoothingQuality = width > 2 * canvas.width ? "high" : "low";
    const [left, top] = [(wide - width) / 2, (high - height) / 2];
    pen.drawImage(source, left, top, width, height, 0, 0, canvas.width, canvas.height);
    return pen.getImageData(0, 0, canvas.width, canvas.height);
  }

  const finest = Math.max(1, Math.min(MOST_DETAIL, width / usualWidth));
  const detail = copy(finest);
  return { pictures: scales.map((scale) => (scale === finest ? detail : copy(scale))), detail };
}

/** @typedef {ReturnType<typeof shotOf>} Shot */
