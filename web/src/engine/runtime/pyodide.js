// The module that PyScript's `interpreter` setting names: Pyodide, fed with our own files.
import { unzipSync } from "fflate";
import { loadPyodide as load } from "pyodide";
import { supplies } from "./downloaded.js";
import { addToLibrary, withLibrary } from "./library.js";

export { version } from "pyodide";

/**
 * @typedef {object} Supplies
 * @property {Promise<WebAssembly.Module>} wasm
 * @property {Promise<ArrayBuffer>[]} archives of Python modules
 * @property {Promise<{default: (settings: object) => Promise<any>}>} emscripten
 * @property {() => Promise<void>} breathe lets the page paint and take input
 * @property {(error: unknown) => void} onCrash
 */

/** What the start would import in one go, in pieces short enough for the page to stay responsive. */
const FIRST_STEPS = [
  "import gc; gc.disable(); import enum",
  "import re",
  "import ast, copy, json",
  "import dataclasses, typing",
  "import romme_core.game.match",
  "import romme_core.bridge",
];

/** @param {Supplies} given */
export const supply = (given) => Object.assign(supplies, given);

/** @type {import("pyodide").PyodideAPI} */
let running;

/** Add modules to the running Python. @param {ArrayBuffer} archive */
export function install(archive) {
  addToLibrary(running.FS, unzipSync(new Uint8Array(archive)));
  // Python remembers what each folder held. `invalidate_caches` would need importlib.metadata.
  running.runPython("__import__('sys').path_importer_cache.clear()");
}

/** @param {import("pyodide").PyodideConfig} options from PyScript */
async function start(options) {
  const { archives, emscripten, breathe, onCrash } = supplies;
  const library = (await Promise.all(archives)).map((zip) => unzipSync(new Uint8Array(zip)));
  await breathe();
  running = await load({
    ...options,
    ...withLibrary(Object.assign({}, ...library), {}, breathe),
    // @ts-expect-error LOCK_INFO comes from the build.
    lockFileContents: { info: LOCK_INFO, packages: {} },
    async createPyodideModule(/** @type {object} */ settings) {
      // Given a `setStatus`, Emscripten pauses between linking and starting the interpreter.
      Object.assign(settings, { setStatus() {}, onAbort: onCrash });
      const module = await (await emscripten).default(settings);
      for (const step of FIRST_STEPS) {
        await breathe();
        module.API.rawRun(step);
      }
      await breathe();
      return module;
    },
  });
  await breathe();
  return running;
}

/**
 * PyScript has no way to report a failed start, so it is left waiting and the page is told.
 * @param {import("pyodide").PyodideConfig} options
 */
export const loadPyodide = (options) =>
  new Promise((resolve) => start(options).then(resolve, supplies.onCrash));
