// Emscripten's JavaScript, cut down to what our WebAssembly imports. As published it serves any
// Python package, so it holds WebGL, SDL and OpenAL, and a variable for each of 8,000 C functions.
// Each edit must match: after an upgrade, one that no longer does stops the build.
import { minify } from "terser";
import { cached, read, readText } from "./files.js";
import { edit } from "./trim.js";

const SCRIPT = "node_modules/pyodide/pyodide.asm.mjs";

/** Python only takes the addresses of these, and never calls one. */
const isGraphics = (/** @type {string} */ name) => name.startsWith("emscripten_gl");

/** @param {Uint8Array} binary */
const importsOf = (binary) =>
  WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(binary))).map(
    ({ name }) => name,
  );

/** @param {Uint8Array[]} binaries Pyodide's own, and those of the packages that it will load. */
async function cutDown(binaries) {
  const imported = new Set(binaries.flatMap(importsOf));
  /** @param {string} entry such as `exit:_exit` */
  function supplied(entry) {
    const [name] = entry.split(":");
    if (!imported.has(name)) return [];
    return isGraphics(name) ? `${name}:_emscripten_random` : entry;
  }
  const exported = /([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](\.value>>>0)?;?/g;
  const offered = /Module\["([\w$]+)"\]=\1;/g;
  const signature = /([\w$]+)\.sig="\w+";/g;
  const script = readText(SCRIPT);
  const users = script.replace(exported, "") + readText("node_modules/pyodide/pyodide.mjs");
  // A name is in use if it is read as a property or variable. The list of declarations does not count.
  const properties = new Set(users.replace(offered, "").match(/(?<=\.|\[")[\w$]+/g));
  const words = new Set(users.replace(/var [\w$,]{9999,};/, "").match(/[\w$]+/g));
  const isImported = (/** @type {string} */ name) =>
    [name, name.slice(1)].some((one) => imported.has(one) && !isGraphics(one));

  const edited = edit(SCRIPT, script, [
    [/(?<=var wasmImports=\{)[^}]+/, (all) => all.split(",").flatMap(supplied).join()],
    [exported, (all, name) => (words.has(name) ? all : "")],
    [offered, (all, name) => (properties.has(name) ? all : "")],
    [signature, (all, name) => (isImported(name) || name === "_emscripten_random" ? all : "")],
    ["updateGOT(origExports);", ""],
    // The page's policy forbids it anyway, and a direct call would keep every name alive.
    [/(?<![\w.])eval\(/g, "(0,eval)("],
  ]);
  const { code = "" } = await minify(edited, { module: true, keep_classnames: true });
  return Buffer.from(code);
}

/** @param {Uint8Array[]} binaries */
export const emscripten = (binaries) =>
  cached("emscripten", [read("build/emscripten.js"), ...binaries], () => cutDown(binaries));
