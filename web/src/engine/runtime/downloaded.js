// Pyodide's loader has no option for files that are already on their way. The build points its
// `fetch` and `instantiateStreaming` here, so the download starts before the loader has arrived.

/** @type {{wasm?: Promise<WebAssembly.Module>, stdlib?: Promise<ArrayBuffer>}} */
export const downloaded = {};

/** @param {URL} url */
async function fetchDownloaded(url) {
  return url.pathname.endsWith(".zip") ? { ok: true, arrayBuffer: () => downloaded.stdlib } : {};
}

/**
 * @param {unknown} _response
 * @param {WebAssembly.Imports} imports
 */
async function instantiateDownloaded(_response, imports) {
  const module = /** @type {WebAssembly.Module} */ (await downloaded.wasm);
  return { module, instance: await WebAssembly.instantiate(module, imports) };
}

export { fetchDownloaded as fetch, instantiateDownloaded as "WebAssembly.instantiateStreaming" };
