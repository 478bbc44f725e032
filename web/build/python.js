// The Python that ships, in archives: what the interpreter needs to start, what romme_core needs
// besides, and romme_core in two halves. A change thus touches few of them. What every evening
// needs is bytecode, which loads quickly. The other half is source, which downloads quickly.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, unzipSync, zipSync } from "fflate";
import { gzip } from "pako";
import { loadPyodide } from "pyodide";
import { withLibrary } from "../src/engine/runtime/library.js";
import { cached, read, readText, WEB } from "./files.js";
import { trimPython } from "./trim.js";

const NOT_FOR_THE_BROWSER = [
  "romme_core/__main__.py",
  "romme_core/cli.py",
  "romme_core/cli_choices.py",
  "romme_core/server.py",
];
/** Every evening needs these and what they import, for the entry, the result and the home. */
const PLAYING = ["romme_core.bridge.preview", "romme_core.bridge.season"];
/** What comes with the camera's optional part. */
const CAMERA = /^romme_core\/(bridge\/)?camera\b/;
export const RECIPE = [
  "build/python.js",
  "build/trim.js",
  "build/library.py",
  "src/engine/runtime/library.js",
].map(read);

/** Formatting a traceback imports more modules, which must ship too. */
const REPORT_A_FAILURE = `
import traceback
try:
    "".no_such_attribute
except AttributeError as error:
    traceback.format_exception(error)
`;

/** The sources of Python's standard library and of Pyodide, by path. */
function librarySources() {
  const files = Object.entries(unzipSync(read("node_modules/pyodide/python_stdlib.zip")));
  return trimPython(
    Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes).toString()])),
  );
}

/** @returns {Record<string, string>} */
function coreSources() {
  const paths = readdirSync(join(WEB, "../romme_core"), { recursive: true, encoding: "utf8" })
    .map((path) => `romme_core/${path.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(".py") && !NOT_FOR_THE_BROWSER.includes(path));
  return Object.fromEntries(paths.sort().map((path) => [path, readText(`../${path}`)]));
}

/**
 * @param {Record<string, string | Uint8Array>} sources
 * @param {Record<string, Uint8Array>} compiled used in place of their sources, to start sooner
 */
async function startPython(sources, compiled) {
  const uncompiled = Object.entries(sources).filter(([path]) => !(`${path}c` in compiled));
  const files = { ...Object.fromEntries(uncompiled), ...compiled };
  // A fixed seed makes the bytecode the same in every build; without columns it is smaller.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide(withLibrary(files, env));
  pyodide.runPython(REPORT_A_FAILURE);
  pyodide.FS.writeFile("library.py", read("build/library.py"));
  const library = pyodide.pyimport("library");
  return {
    load: pyodide.pyimport,
    loadNeeds: library.load_needs,
    /** The modules that have been imported and are not `compiled` yet. @returns {string[]} */
    loaded: () => library.loaded_sources().toJs(),
    /** @param {string} path */
    asBytecode: (path) => [`${path}c`, library.bytecode(path).toJs()],
    /** @param {string} path */
    asSource: (path) => [path, library.short_source(path).toJs()],
  };
}

/** The archive is gzipped as a whole, which is smaller and which browsers unpack natively.
 * @param {any[][]} files */
export function archive(files) {
  const stored = zipSync(Object.fromEntries(files), { level: 0, mtime: new Date(2000, 0, 1) });
  // pako's output is 5% smaller than fflate's, and unlike Node's it is the same on every machine.
  return gzip(stored, { level: 9 });
}

async function buildStdlib() {
  const python = await startPython(librarySources(), {});
  return archive(python.loaded().map(python.asBytecode));
}

/**
 * @param {Record<string, string>} core
 * @param {Uint8Array} stdlib
 */
async function buildCore(core, stdlib) {
  const compiled = unzipSync(gunzipSync(stdlib));
  const python = await startPython({ ...librarySources(), ...core }, compiled);
  for (const name of PLAYING) python.load(name);
  const playing = python.loaded();
  for (const path of Object.keys(core)) python.loadNeeds(path);
  const loaded = python.loaded();
  const later = loaded.filter((path) => !playing.includes(path) && !CAMERA.test(path));
  /** @param {string[]} paths */
  const pack = (paths) =>
    archive(
      paths.map((path) => (later.includes(path) ? python.asSource : python.asBytecode)(path)),
    );
  return {
    camera: pack(loaded.filter((path) => CAMERA.test(path))),
    extras: pack(loaded.filter((path) => !(path in core))),
    core: pack(playing.filter((path) => path in core)),
    aside: pack(later.filter((path) => path in core)),
  };
}

/**
 * A package as bytecode, with its data files and the modules that it needs beyond `stdlib`.
 * @param {Record<string, Uint8Array>} files by path
 * @param {string[]} traced The modules whose every import and codec is followed.
 * @param {string[]} imported The names of modules that ship with only what importing them loads.
 * @param {Uint8Array} stdlib
 */
export async function packageArchive(files, traced, imported, stdlib) {
  const compiled = unzipSync(gunzipSync(stdlib));
  const python = await startPython({ ...librarySources(), ...files }, compiled);
  for (const path of traced) python.loadNeeds(path);
  for (const name of imported) python.load(name);
  const data = Object.entries(files).filter(([path]) => !path.endsWith(".py"));
  return archive([...python.loaded().map(python.asBytecode), ...data]);
}

export async function pythonArchives() {
  const stdlib = await cached("stdlib", RECIPE, buildStdlib);
  const core = coreSources();
  const inputs = [...RECIPE, JSON.stringify(core)];
  return { stdlib, ...(await cached("core", inputs, () => buildCore(core, stdlib))) };
}
