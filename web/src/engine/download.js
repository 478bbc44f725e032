// Fetching the app's own files: scripts, and with progress the runtime and the optional parts.

import { refusal } from "./refusal.js";

/** @typedef {{url: string, size: number}} Download */

export class DownloadError extends Error {}

/**
 * The build names the files in the page, so that a script need not change when another file does.
 * @typedef {object} Named
 * @property {Record<string, Download>} runtime
 * @property {Record<string, Download & {packed?: number}>} parts `packed` is about what travels, if that is not the file's size.
 * @property {Record<"script" | "styles", string>} rest
 * @property {Record<"model" | "core" | "worker" | "notices", Download> & {screen: string}} camera
 * @property {Record<string, Record<"first" | "rest", string>>} words By language.
 */

/** @template {keyof Named} Name @param {Name} name @returns {Named[Name]} */
export const named = (name) =>
  JSON.parse(document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? "{}");

const RETRY_KEY = "romme:download-again";

/** Have the next downloads in this tab pass by the browser's HTTP cache, or trust it again.
 * @param {boolean} distrust */
export function distrustCache(distrust) {
  try {
    if (distrust) sessionStorage.setItem(RETRY_KEY, "1");
    else sessionStorage.removeItem(RETRY_KEY);
  } catch {
    // Storage is blocked; `isRetry` then assumes the worst.
  }
}

function isRetry() {
  try {
    return sessionStorage.getItem(RETRY_KEY) !== null;
  } catch {
    return true;
  }
}

/**
 * @template T
 * @param {Download} file
 * @param {(url: string) => Promise<T>} load
 */
async function naming(file, load) {
  try {
    return await load(new URL(file.url, document.baseURI).href);
  } catch (error) {
    if (error instanceof WebAssembly.CompileError && /policy|CSP/i.test(error.message)) throw error;
    throw new DownloadError(`${file.url}: ${error instanceof Error ? error.message : error}`);
  }
}

/**
 * @template T
 * @param {Download} file
 * @param {(bytes: number) => void} onBytes
 * @param {(response: Response) => Promise<T>} read
 */
export const download = (file, onBytes, read) =>
  naming(file, async (url) => {
    const response = await fetch(url, { cache: isRetry() ? "reload" : "default" });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const counted = count(response.clone(), file.size, onBytes);
    return (await Promise.all([counted, read(response)]))[1];
  });

/**
 * @param {Response} response
 * @param {number} size
 * @param {(bytes: number) => void} onBytes
 */
async function count(response, size, onBytes) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value.length;
    onBytes(chunk.value.length);
  }
  if (received !== size) throw new Error(`got ${received} of ${size} bytes`);
}

/** @param {Download} file */
export const importFile = (file) =>
  naming(file, async (url) => {
    if (isRetry()) await (await fetch(url, { cache: "reload" })).blob();
    return import(url);
  });

/** @param {unknown} cause @returns {never} */
function notDownloaded(cause) {
  console.warn(cause);
  throw refusal("not_downloaded");
}

/** One of the page's own scripts, with a plain message if it cannot be had. @param {string} path */
export const importScript = (path) =>
  import(new URL(path, document.baseURI).href).catch(notDownloaded);

/** @param {string} href */
export const loadStyles = (href) =>
  new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  }).catch(notDownloaded);
