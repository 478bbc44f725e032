// Pyodide's loader has no option for files that are already on their way. The build points its
// `fetch` and `instantiateStreaming` here, so the download starts before the loader has arrived.

/** @type {{wasm?: Promise<WebAssembly.Module>}} */
export const downloaded = {};

/** Its other request is for the stock standard library, which library.js replaces. */
const fetchNothing = async () => new Response();

/**
 * @param {unknown} _response
 * @param {WebAssembly.Imports} imports
 */
async function instantiateDownloaded(_response, imports) {
  const module = /** @type {WebAssembly.Module} */ (await downloaded.wasm);
  return { module, instance: await WebAssembly.instantiate(module, imports) };
}

export { fetchNothing as fetch, instantiateDownloaded as "WebAssembly.instantiateStreaming" };
