// The module that PyScript's `interpreter` setting names: Pyodide, fed with our own files.
import { loadPyodide as load } from "pyodide";
import { downloaded } from "./downloaded.js";

export { version } from "pyodide";

/**
 * @typedef {object} Supplies
 * @property {Promise<WebAssembly.Module>} wasm
 * @property {Promise<ArrayBuffer>} stdlib
 * @property {Promise<ArrayBuffer>} extras
 * @property {Promise<ArrayBuffer>} core
 * @property {Promise<{default: (settings: object) => Promise<any>}>} emscripten
 * @property {() => Promise<void>} breathe lets the page paint and take input
 * @property {(error: unknown) => void} onCrash
 */

/** @type {Supplies} */
let supplies;

/** @param {Supplies} given */
export function supply(given) {
  supplies = given;
  Object.assign(downloaded, given);
}

/** @param {import("pyodide").PyodideConfig} options from PyScript */
async function start(options) {
  const { emscripten, extras, core, breathe } = supplies;
  const pyodide = await load({
    ...options,
    // @ts-expect-error LOCK_INFO comes from the build.
    lockFileContents: { info: LOCK_INFO, packages: {} },
    async createPyodideModule(/** @type {object} */ settings) {
      const module = await (await emscripten).default(settings);
      await breathe();
      return module;
    },
  });
  pyodide.FS.writeFile("/lib/extras.zip", new Uint8Array(await extras));
  pyodide.FS.writeFile("/lib/core.zip", new Uint8Array(await core));
  pyodide.runPython(`
    import sys, encodings
    sys.path[:0] = ["/lib/core.zip", "/lib/extras.zip"]
    encodings.__path__.append("/lib/extras.zip/encodings")
  `);
  await breathe();
  return pyodide;
}

/**
 * PyScript has no way to report a failed start, so it is left waiting and the page is told.
 * @param {import("pyodide").PyodideConfig} options
 */
export const loadPyodide = (options) =>
  new Promise((resolve) => start(options).then(resolve, supplies.onCrash));
