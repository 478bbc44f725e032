// The Python that ships, as three archives of bytecode: what the interpreter needs to start, what
// romme_core needs besides, and romme_core. A change to the rules thus touches only the last.
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { loadPyodide } from "pyodide";
import { cached, read, readText, WEB } from "./files.js";

const NOT_FOR_THE_BROWSER = ["romme_core/__main__.py", "romme_core/cli.py", "romme_core/server.py"];
const RECIPE = ["build/python.js", "build/library.py"].map(read);

/** A failure must be reportable, and that loads modules of its own. */
const REPORT_A_FAILURE = `
import traceback
try:
    "".no_such_attribute
except AttributeError as error:
    traceback.format_exception(error)
`;

/** @returns {Record<string, string>} */
function standardLibrary() {
  const files = Object.entries(unzipSync(read("node_modules/pyodide/python_stdlib.zip")));
  return Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));
}

/** @returns {Record<string, string>} */
function coreSources() {
  const paths = readdirSync(join(WEB, "../romme_core"), { recursive: true, encoding: "utf8" })
    .map((path) => `romme_core/${path.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(".py") && !NOT_FOR_THE_BROWSER.includes(path));
  return Object.fromEntries(paths.sort().map((path) => [path, readText(`../${path}`)]));
}

/** Start Pyodide and PyScript's Python half, with stand-ins for what the page would provide. */
async function startPython() {
  const pyodide = await loadPyodide({
    env: { PYTHONHASHSEED: "0" },
    jsglobals: Object.create(globalThis, { document: { value: {} } }),
  });
  pyodide.registerJsModule("_pyscript", { PyWorker() {}, js_import() {} });
  pyodide.registerJsModule("polyscript", {
    config: {},
    js_modules: {},
    lazy_py_modules() {},
    storage() {},
    workers: {},
  });
  const pyscript = new URL("../node_modules/@pyscript/core/src/stdlib.js", import.meta.url);
  pyodide.runPython((await import(pyscript.href)).stdlib);
  pyodide.runPython(REPORT_A_FAILURE);
  pyodide.FS.writeFile("library.py", read("build/library.py"));
  return { pyodide, library: pyodide.pyimport("library") };
}

/**
 * @param {any} library library.py, running in Pyodide
 * @param {Record<string, string>} sources
 * @param {string[]} paths
 */
function archive(library, sources, paths) {
  const files = paths.map((path) => [`${path}c`, library.bytecode(path, sources[path]).toJs()]);
  return zipSync(Object.fromEntries(files), { level: 9, mtime: new Date(2000, 0, 1) });
}

async function buildStdlib() {
  const { library } = await startPython();
  /** @type {string[]} */
  const paths = library.loaded_files().toJs();
  return { paths, zip: archive(library, standardLibrary(), paths) };
}

/**
 * @param {Record<string, string>} sources
 * @param {string[]} shipped files of the standard library that the interpreter starts with
 */
async function buildCore(sources, shipped) {
  const { pyodide, library } = await startPython();
  for (const [path, source] of Object.entries(sources)) {
    pyodide.FS.mkdirTree(`${pyodide.FS.cwd()}/${dirname(path)}`);
    pyodide.FS.writeFile(path, source);
  }
  for (const path of Object.keys(sources)) library.load_needs(path);
  /** @type {string[]} */
  const loaded = library.loaded_files().toJs();
  const extras = loaded.filter((path) => !shipped.includes(path));
  return {
    extras: archive(library, standardLibrary(), extras),
    core: archive(library, sources, Object.keys(sources)),
  };
}

export async function pythonArchives() {
  const stdlib = await cached("stdlib", RECIPE, buildStdlib);
  const sources = coreSources();
  const inputs = [...RECIPE, JSON.stringify(sources)];
  const rest = await cached("core", inputs, () => buildCore(sources, stdlib.paths));
  return { stdlib: stdlib.zip, ...rest };
}
