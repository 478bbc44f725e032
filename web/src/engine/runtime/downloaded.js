// Pyodide's loader has no option for files that are already on their way. The build points its
// `fetch` and `instantiateStreaming` here, so the download starts before the loader has arrived.

export const supplies = /** @type {import("./pyodide.js").Supplies} */ ({});

/** Its other request is for the stock standard library, which library.js replaces. */
const fetchNothing = async () => new Response();

/**
 * @param {unknown} _response
 * @param {WebAssembly.Imports} imports
 */
async function instantiateDownloaded(_response, imports) {
  const module = await supplies.wasm;
  await supplies.breathe();
  const coming = WebAssembly.instantiate(module, imports);
  // The loader would only log this, and then wait for ever.
  coming.catch(supplies.onCrash);
  const instance = await coming;
  await supplies.breathe();
  return { module, instance };
}

export { fetchNothing as fetch, instantiateDownloaded as "WebAssembly.instantiateStreaming" };
