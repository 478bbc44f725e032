// The form in which a match is stored.

/** @import { DealData, Edit } from "#bridge" */

/**
 * @typedef {Edit["kind"] | "rename" | "replace_match"} ChangeKind
 * @typedef {{kind: ChangeKind, deal?: number, name?: string}} Label What a change did, in no language.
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

export const STORAGE_VERSION = 1;

/** @param {any} value */
export const isNewer = (value) => value?.version > STORAGE_VERSION;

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

/** The time, so that revisions of different matches compare; but never falling with the clock. @param {number | undefined} revision @param {number} now */
export const revisionAfter = (revision, now) => Math.max((revision ?? 0) + 1, now);

/** @param {string} id @param {string} file @returns {MatchRecord} */
export function newRecord(id, file) {
  return { version: STORAGE_VERSION, id, revision: 0, file, queue: [], undo: [], redo: [] };
}

/** A random id. `randomUUID` would need HTTPS, which a host on the home network may lack. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(9));
  return btoa(String.fromCharCode(...bytes)).replace(/[+/]/g, "x");
}
