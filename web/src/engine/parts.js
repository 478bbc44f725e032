// Optional parts: left out of the first download, fetched on first use, and kept from then on.

import { askWhatIsKept, offline } from "../offline/offline.js";
import { DownloadError, download, importFile, listed } from "./download.js";
import { ask, call } from "./engine.js";
import { gunzip } from "./python.js";
import { Refusal, refusal } from "./refusal.js";

/** @import { Calls } from "#bridge" */

/** Each part's file, by its name. */
export const parts = listed("parts");

/** Whether it would work with no signal. @param {string} name */
export const isKept = (name) => offline.parts.includes(parts[name].url);

/** The service worker keeps what passes through it. @param {string} name */
export async function fetchPart(name) {
  try {
    return await download(parts[name], () => {}, gunzip);
  } catch (error) {
    if (!(error instanceof DownloadError)) throw error;
    throw refusal("part_missing", { part: name });
  } finally {
    askWhatIsKept();
  }
}

/**
 * Call Python as soon as it is ready, and give it any part that it finds missing.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name]["args"]} args
 */
export async function askWithParts(name, args) {
  try {
    return await ask(name, args);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "part_missing")) throw error;
    const archive = await fetchPart(error.fields.part);
    (await importFile(listed("runtime").pyodide)).install(archive);
    return call(name, args);
  }
}
