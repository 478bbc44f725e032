// The page's end of the worker that runs the model.

import { named } from "../../engine/download.js";

/** @import { Look } from "#bridge" */

/** A picture is scaled to this many pixels before it is shown and searched. */
const AREA = 550_000;
/** Small indices are read from a copy that is up to this many times as wide. */
const MOST_DETAIL = 1.8;
const MOST_OBLONG = 20;
/** A still has no other frames to agree with, so it is searched in these sizes. The last is shown. */
export const STILL_SCALES = [0.8, 1.35, 1];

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

  const pictures = scales.map((scale) => ({ scale, picture: copy(scale) }));
  const shown = pictures[pictures.length - 1].picture;
  const detail = width > usualWidth ? copy(Math.min(MOST_DETAIL, width / usualWidth)) : shown;
  return { pictures, shown, detail };
}

/** @typedef {ReturnType<typeof shotOf>} Shot */

/** @typedef {ReturnType<typeof runModel>} Model */

/** The model that is running. One that has failed is dropped, so that it can start again. @type {Model | null} */
export let model = null;

/** @param {ArrayBuffer} part @returns {Model} */
export const startModel = (part) => (model ??= runModel(part));

/** @param {ArrayBuffer} part It moves to the worker. */
function runModel(part) {
  const worker = new Worker(named("camera").worker.url);
  /** @type {Promise<never>} */
  const broken = new Promise((_, reject) => worker.addEventListener("error", reject));

  /** @param {unknown} message @param {Transferable[]} moved @returns {Promise<Omit<Look, "scale">>} */
  function send(message, moved) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(message, [port2, ...moved]);
    const answered = new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => {
        port1.close();
        return data.failure ? reject(new Error(data.failure)) : resolve(data.answer);
      };
    });
    return Promise.race([answered, broken]).catch((error) => {
      worker.terminate();
      model = null;
      throw error;
    });
  }

  // Pictures queue up, because the runtime can work on only one at a time.
  let last = send(part, [part]);
  return {
    ready: last,
    /** @param {Shot} shot @returns {Promise<Look[]>} */
    look: ({ pictures, detail }) =>
      Promise.all(
        pictures.map(async ({ picture, scale }) => {
          last = last.then(() => send({ picture, detail }, []));
          return { ...(await last), scale };
        }),
      ),
  };
}
