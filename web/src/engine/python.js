// Starting PyScript on Pyodide. Everything downloads and compiles side by side.
import { download, importFile, named } from "./download.js";

/** Let the page paint and take input between the long steps of the start.
 * @returns {Promise<void>} */
const breathe = () => new Promise((resolve) => (document.hidden ? resolve() : setTimeout(resolve)));

/** @param {Response} response */
const compile = async (response) =>
  response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());

/** @param {Response} response */
export const gunzip = (response) =>
  new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** @param {string} interpreter the address of the module that loads Pyodide */
function addScript(interpreter) {
  const script = document.createElement("script");
  script.type = "py";
  script.id = "bridge";
  script.setAttribute("async", "false");
  // Without a target, PyScript adds an element for output to the body.
  script.setAttribute("target", script.id);
  script.setAttribute("config", JSON.stringify({ interpreter }));
  // What the start has loaded lives for good, so the garbage collector need never look at it.
  script.textContent = "from romme_core.bridge import handle; import gc; gc.freeze(); gc.enable()";
  return document.head.appendChild(script);
}

/**
 * @param {(share: number) => void} onProgress of the download, from 0 to 1
 * @returns {Promise<(request: string) => string>} the bridge's `handle`
 */
export function startPython(onProgress) {
  const files = named("runtime");
  const zips = [files.stdlib, files.extras, files.core, files.aside];
  const total = zips.reduce((sum, { size }) => sum + size, files.wasm.size);
  let received = 0;
  /** @param {number} count */
  const onBytes = (count) => {
    received += count;
    onProgress(received / total);
  };

  return new Promise((resolve, reject) => {
    const wasm = download(files.wasm, onBytes, compile);
    const emscripten = importFile(files.emscripten);
    const archives = zips.map((file) => download(file, onBytes, gunzip));
    Promise.all([wasm, emscripten, ...archives]).catch(reject);
    importFile(files.pyodide)
      .then(async (pyodide) => {
        pyodide.supply({ wasm, emscripten, archives, breathe, onCrash: reject });
        const script = addScript(files.pyodide.url);
        return (await importFile(files.pyscript)).bridgeFrom(script, breathe);
      })
      .then(resolve, reject);
  });
}
