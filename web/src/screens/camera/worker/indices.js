// Runs the two networks over a picture. Python works out the hand from their answers.

import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { brightness, crops, planes } from "./crops.js";
import { corrected, findsIn, indexAt, isTipOf, zoomed } from "./finds.js";

/** @import { IndexData, Look } from "#bridge" */
/** @import { Picture } from "./crops.js" */
/** @typedef {Omit<IndexData, "tip">} Answer */

/** Between these chances of its likeliest rank, an index is cut out again and read a second time. */
const [HOPELESS, BEYOND_DOUBT] = [0.02, 0.98];
const FAIR_TIP = 0.35;

/** @param {InferenceSession} network @param {{values: Float32Array, shape: number[]}} pixels */
const run = (network, { values, shape }) => network.run({ pixels: new Tensor(values, shape) });

/** @param {Answer} index */
const bestChance = ({ ranks }) => Math.max(...ranks);

/** @param {Answer} index */
const isRead = (index) => bestChance(index) > 0.5 && index.found > 0.5;

/** @param {Record<string, Uint8Array>} files The networks. @param {string} wasm The runtime's address. */
export async function indexReader(files, wasm) {
  // More threads need headers that static hosts do not send.
  Object.assign(env.wasm, { wasmPaths: { wasm }, numThreads: 1 });
  const finder = await InferenceSession.create(files["finder.onnx"]);
  const reader = await InferenceSession.create(files["reader.onnx"]);

  /** @param {Picture} detail @param {ReturnType<typeof findsIn>} finds @returns {Promise<Answer[]>} */
  async function read(detail, finds) {
    if (finds.length === 0) return [];
    const answers = await run(reader, crops(detail, finds));
    return finds.map((find, row) => {
      const answer = (/** @type {string} */ name) => {
        const { data, dims } = answers[name];
        return [.../** @type {Float32Array} */ (data).subarray(row * dims[1], (row + 1) * dims[1])];
      };
      return {
        ...corrected(find, answer("off")),
        found: find.found,
        // The last two are the chances of no corner at all, and of one with nothing in it.
        ranks: answer("ranks").slice(0, -2),
        bare: answer("ranks").slice(-1)[0],
        suits: answer("suits"),
        right: answer("right")[0],
        seen: answer("seen")[0],
      };
    });
  }

  /** The finder searches `picture`. The reader gets crops of `detail`, a larger copy, in whose pixels all places are given. @param {{picture: Picture, detail: Picture}} shot @returns {Promise<Look>} */
  return async ({ picture, detail }) => {
    const cells = await run(finder, planes(picture));
    const finds = (/** @type {string} */ kind) =>
      findsIn(/** @type {Float32Array} */ (cells[kind].data)).map((find) => ({
        ...find,
        ...zoomed(find, detail.width / picture.width),
      }));
    const first = await read(detail, finds("indices"));
    const clear = first.filter((index) => bestChance(index) >= BEYOND_DOUBT);
    const unclear = first.filter((index) => bestChance(index) > HOPELESS && !clear.includes(index));
    const tips = finds("tips");
    const free = tips.filter((tip) => !first.some((index) => isRead(index) && isTipOf(tip, index)));
    /** A weak find gains nothing from the tip of the card beside it. @param {Answer} index */
    function withTip(index) {
      const own = (isRead(index) ? tips : free).filter((tip) => isTipOf(tip, index));
      return { ...index, tip: Math.max(0, ...own.map(({ found }) => found)) };
    }
    // The reader also looks into each tip that has no index yet.
    const unread = free
      .filter((tip) => tip.found > FAIR_TIP)
      .map((tip) => ({ ...tip, ...indexAt(tip) }));
    const second = await read(detail, [...unclear, ...unread]);
    return { brightness: brightness(picture), indices: [...clear, ...second].map(withTip) };
  };
}
