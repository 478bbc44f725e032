// The form in which a match is stored.

import { STORAGE_VERSION } from "./local.js";

/**
 * @typedef {{points?: number, jokers?: number, cards?: string[], never_melded?: boolean}} HandData
 * @typedef {object} DealData A deal as the match file holds it.
 * @property {string} [id]
 * @property {string | null} out
 * @property {Record<string, HandData>} hands
 * @property {boolean} [hand_romme]
 * @property {Record<string, number>} [adjust]
 * @property {string} [dealer]
 *
 * @typedef {{kind: string, deal?: number, name?: string}} Label What a change did, in no language.
 * @typedef {{label: Label, at: number, cut: number, text: string}} Step A patch to the file's text.
 *
 * @typedef {object} MatchRecord
 * @property {number} version
 * @property {string} id
 * @property {number} revision Local to this device, and only ever rising.
 * @property {string} file The match file. It stays text, so that nothing unknown in it is lost.
 * @property {DealData[]} queue Deals entered while Python was starting.
 * @property {Step[]} undo
 * @property {Step[]} redo
 * @property {boolean} [deleted] An empty record that keeps a late copy from coming back.
 */

/** @param {any} value @returns {value is MatchRecord} */
export function isRecord(value) {
  return (
    value?.version === STORAGE_VERSION &&
    typeof value.id === "string" &&
    Number.isFinite(value.revision) &&
    typeof value.file === "string" &&
    Array.isArray(value.queue) &&
    value.queue.every((/** @type {any} */ deal) => deal?.hands instanceof Object) &&
    [value.undo, value.redo].every(
      (steps) => Array.isArray(steps) && steps.every((step) => step?.label instanceof Object),
    )
  );
}

/** The time, so that revisions of different matches compare; but never falling with the clock. */
export const revisionAfter = (revision = 0) => Math.max(revision + 1, Date.now());

/** @param {string} id @param {string} file @returns {MatchRecord} */
export function newRecord(id, file) {
  return { version: STORAGE_VERSION, id, revision: 0, file, queue: [], undo: [], redo: [] };
}

/** A random id. `randomUUID` would need HTTPS, which a host on the home network may lack. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(9));
  return btoa(String.fromCharCode(...bytes)).replace(/[+/]/g, "x");
}
