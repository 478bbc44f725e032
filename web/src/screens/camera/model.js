// The page's end of the worker that runs the model.

import { named } from "../../engine/download.js";

/** @import { Look } from "#bridge" */
/** @import { Shot } from "./shots.js" */

/** @typedef {ReturnType<typeof runModel>} Model */

/** The model that is running. One that has failed is dropped, so that it can start again. @type {Model | null} */
export let model = null;

/** @param {ArrayBuffer} file @returns {Model} */
export const startModel = (file) => (model ??= runModel(file));

/** @param {ArrayBuffer} file The networks' archive. It moves to the worker. */
function runModel(file) {
  const worker = new Worker(named("camera").worker.url);
  /** @type {Promise<never>} */
  const broken = new Promise((_, reject) => worker.addEventListener("error", reject));

  /** @param {unknown} message @param {Transferable[]} moved @returns {Promise<Look>} */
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
  let last = send({ file, runtime: new URL(named("parts").camera.url, document.baseURI).href }, [
    file,
  ]);
  // The screen reports a failure, but it may open only after that.
  last.catch(() => {});
  return {
    ready: last,
    /** @param {Shot} shot @returns {Promise<Look[]>} */
    look: ({ pictures, detail }) =>
      Promise.all(
        pictures.map((picture) => {
          last = last.then(() => send({ picture, detail }, []));
          return last;
        }),
      ),
  };
}
