// Pyodide and PyScript, bundled apart from the app so that a new release leaves them unchanged.
//
// PyScript only runs the page's one <script type="py">, which imports the bridge; after that the page
// calls the bridge directly. Pyodide's WebAssembly and Emscripten code ship as published.
//
// Pyodide is held at 314.0.7, because 314.0.8 lacks the check that keeps iOS off a WebAssembly
// trampoline, which crashes iOS 18. tests/browser/test_start.py fails if an iPhone would get it.
// After upgrading either, adapt or drop each cut in trim.js that no longer matches, update
// [tool.romme.pyodide] in pyproject.toml, and run `python3 build.py test --slow`.
import { build } from "esbuild";
import { addDownload, BUNDLING, read, WEB } from "./files.js";
import { optionalParts } from "./parts.js";
import { pythonArchives } from "./python.js";

/** Parts of PyScript that load editors, terminals, packages and other things that we never use. */
const UNUSED = /\/(plugins|plugins\/\w+|pyodide_graph|toml|zip|3rd-party\/[\w.-]+)\.js$/;

/** @type {import("esbuild").Plugin} */
const withoutUnused = {
  name: "without-unused",
  setup(bundler) {
    bundler.onResolve({ filter: UNUSED }, () => ({ path: "unused", namespace: "unused" }));
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "export default {}" }));
    // PyScript would write out and compile its package for Python at each start. We call none of it.
    bundler.onLoad({ filter: /@pyscript.core.src.stdlib\.js$/ }, () => ({
      contents: 'export const stdlib = "", optional = ""',
    }));
    bundler.onResolve({ filter: /^@webreflection\/idb-map/ }, () => ({
      path: `${WEB}src/engine/runtime/memory-map.js`,
    }));
  },
};

/**
 * @param {string} name of an entry in src/engine/runtime
 * @param {import("esbuild").BuildOptions} options
 */
const bundle = (name, options) =>
  build({
    ...options,
    ...BUNDLING,
    entryPoints: [`src/engine/runtime/${name}.js`],
    format: "esm",
  });

/** @param {Record<string, string>} packages Where each of the wheel's dependencies lies, by its pin. */
export async function runtime(packages) {
  const { info } = JSON.parse(read("node_modules/pyodide/pyodide-lock.json").toString());
  const python = await pythonArchives();
  const [pyscript, pyodide] = await Promise.all([
    bundle("pyscript", { plugins: [withoutUnused] }),
    bundle("pyodide", {
      external: ["node:*", "ws"],
      inject: ["src/engine/runtime/downloaded.js"],
      define: { LOCK_INFO: JSON.stringify(info) },
    }),
  ]);

  /** @type {import("./files.js").Files} */
  const files = new Map();
  const add = addDownload.bind(null, files);
  const needed = {
    pyscript: add("runtime/pyscript.js", pyscript.outputFiles[0].contents),
    pyodide: add("runtime/pyodide.js", pyodide.outputFiles[0].contents),
    emscripten: add("runtime/pyodide.asm.js", read("node_modules/pyodide/pyodide.asm.mjs")),
    wasm: add("runtime/pyodide.asm.wasm", read("node_modules/pyodide/pyodide.asm.wasm")),
    // The files are not named .gz, because some hosts would unpack or repack those.
    stdlib: add("runtime/stdlib.bin", python.stdlib),
    extras: add("app/extras.bin", python.extras),
    core: add("app/core.bin", python.core),
    aside: add("app/aside.bin", python.aside),
  };
  const optional = await optionalParts(packages, python.stdlib);
  const parts = Object.fromEntries(
    optional.map(({ part, archive }) => [part, add(`parts/${part}.bin`, archive)]),
  );
  const inputs = [pyscript, pyodide].flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const notices = optional.flatMap((part) => part.notices);
  return { files, needed, parts, inputs, notices, cameraCore: python.camera };
}
