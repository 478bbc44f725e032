// Optional parts: left out of the first download, fetched on first use, and kept from then on.

import { askWhatIsKept, offline } from "../offline/offline.js";
import { DownloadError, distrustCache, download, importFile, named } from "./download.js";
import { ask, call } from "./engine.js";
import { gunzip } from "./python.js";
import { Refusal, refusal } from "./refusal.js";

/** @import { Calls } from "#bridge" */

/** Without a byte for this long, a download counts as failed. */
const PATIENCE_MS = 20_000;

/** Each part's file, by its name. */
export const parts = named("parts");

/** Whether it would work with no signal. @param {string} name */
export const isKept = (name) => offline.parts.includes(parts[name].url);

/** The service worker keeps what passes through it. @param {string} name @param {(share: number) => void} onProgress */
export const keepPart = (name, onProgress) =>
  fetchPart(name, onProgress, (response) => response.arrayBuffer());

/** @param {string} name @param {(share: number) => void} onProgress @returns {Promise<ArrayBuffer>} */
async function fetchPart(name, onProgress, read = gunzip) {
  let received = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let waiting = true;
  try {
    return await new Promise((resolve, reject) => {
      /** @param {number} bytes */
      function onBytes(bytes) {
        if (!waiting) return;
        received += bytes;
        onProgress(received / parts[name].size);
        clearTimeout(timer);
        timer = setTimeout(() => reject(new DownloadError("stalled")), PATIENCE_MS);
      }
      onBytes(0);
      download(parts[name], onBytes, read).then(resolve, reject);
    });
  } catch (error) {
    if (!(error instanceof DownloadError)) throw error;
    // The browser may have cached whatever came in its place.
    distrustCache(true);
    throw refusal("part_missing", { part: name });
  } finally {
    waiting = false;
    clearTimeout(timer);
    askWhatIsKept();
  }
}

/** Add modules to the running Python. @param {ArrayBuffer} archive */
export const install = async (archive) =>
  (await importFile(named("runtime").pyodide)).install(archive);

/**
 * Call Python as soon as it is ready, and give it any part that it finds missing.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name]["args"]} args
 * @param {(share: number) => void} onProgress Of a part's download.
 */
export async function askWithParts(name, args, onProgress) {
  try {
    return await ask(name, args);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "part_missing")) throw error;
    await install(await fetchPart(error.fields.part, onProgress));
    return call(name, args);
  }
}
