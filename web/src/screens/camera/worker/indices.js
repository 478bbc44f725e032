// Runs the two networks over a picture. Python works out the hand from their answers.

import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { brightness, crops, planes } from "./crops.js";
import { corrected, findsIn, zoomed } from "./finds.js";

/** @import { IndexData, Look } from "#bridge" */
/** @import { Picture } from "./crops.js" */

/** Between these chances of its likeliest rank, an index is cut out again and read a second time. */
const [HOPELESS, BEYOND_DOUBT] = [0.02, 0.98];

/** @param {InferenceSession} network @param {{values: Float32Array, shape: number[]}} pixels */
const run = (network, { values, shape }) => network.run({ pixels: new Tensor(values, shape) });

/** @param {IndexData} index */
const bestChance = ({ ranks }) => Math.max(...ranks);

/** @param {Record<string, Uint8Array>} files The contents of the optional part. */
export async function indexReader(files) {
  // More threads need headers that static hosts do not send.
  Object.assign(env.wasm, { wasmBinary: files["runtime.wasm"], numThreads: 1 });
  const finder = await InferenceSession.create(files["finder.onnx"]);
  const reader = await InferenceSession.create(files["reader.onnx"]);

  /** @param {Picture} detail @param {number} zoom @param {ReturnType<typeof findsIn>} finds @returns {Promise<IndexData[]>} */
  async function read(detail, zoom, finds) {
    if (finds.length === 0) return [];
    const answers = await run(
      reader,
      crops(
        detail,
        finds.map((find) => zoomed(find, zoom)),
      ),
    );
    return finds.map((find, row) => {
      const answer = (/** @type {string} */ name) => {
        const { data, dims } = answers[name];
        return [.../** @type {Float32Array} */ (data).subarray(row * dims[1], (row + 1) * dims[1])];
      };
      return {
        ...corrected(find, answer("off")),
        found: find.found,
        // The last is the chance of no index at all.
        ranks: answer("ranks").slice(0, -1),
        suits: answer("suits"),
        right: answer("right")[0],
        seen: answer("seen")[0],
      };
    });
  }

  /** The finder searches `picture`. The reader gets crops of `detail`, a larger copy. @param {{picture: Picture, detail: Picture}} shot @returns {Promise<Omit<Look, "scale">>} */
  return async ({ picture, detail }) => {
    const zoom = detail.width / picture.width;
    const { cells } = await run(finder, planes(picture));
    const first = await read(detail, zoom, findsIn(/** @type {Float32Array} */ (cells.data)));
    const clear = first.filter((index) => bestChance(index) >= BEYOND_DOUBT);
    const unclear = first.filter((index) => bestChance(index) > HOPELESS && !clear.includes(index));
    return {
      brightness: brightness(picture),
      indices: [...clear, ...(await read(detail, zoom, unclear))],
    };
  };
}
