// The form in which a match is stored. A tournament is stored in the same form.

import { formats } from "#declared";

/** @import { DealData, Edit, TournamentEdit } from "#bridge" */

/**
 * @typedef {Edit["kind"] | "rename" | "replace_match"} ChangeKind
 * @typedef {{edit?: TournamentEdit["kind"] | "other_copy", series?: number, table?: number}} InTournament
 * @typedef {{kind: ChangeKind | "tournament", deal?: number, name?: string} & InTournament} Label What a change did, in no language.
 * @typedef {{label: Label, at: number, cut: number, text: string, deal?: DealData}} Step
 *   A patch to the file's text, or a waiting deal that was taken back.
 *
 * @typedef {object} MatchRecord
 * @property {number} version
 * @property {string} id
 * @property {number} revision Rises with every write. It stamps caches, and never settles a fork.
 * @property {string} file The match file. It stays text, so that nothing unknown in it is lost.
 * @property {DealData[]} queue Deals entered while Python was starting.
 * @property {Step[]} undo
 * @property {Step[]} redo
 * @property {string[]} [line] Every change that it was made from; see lineage.js.
 * @property {string} [seal] A digest of the content that `line` leads to.
 * @property {MatchRecord[]} [rivals] Copies that could not be joined to it. They stay until the user chooses.
 * @property {number} [played] When a deal was last entered.
 * @property {boolean} [deleted] The record stays, to keep a late copy from coming back.
 * @property {number} [binned] When it was deleted, for as long as it can be brought back.
 */

export const STORAGE_VERSION = 1;

/** @param {any} value */
export const isNewer = (value) => value?.version > STORAGE_VERSION;

/** Python always begins a tournament's file with its format. @param {{file: string}} record */
export const isTournament = ({ file }) => file.startsWith(formats.tournamentStart);

/** @param {unknown} list @param {(item: any) => boolean} isSound @returns {boolean} */
const isListOf = (list, isSound) => Array.isArray(list) && list.every(isSound);

/** @param {any} value @returns {value is MatchRecord} */
export function isRecord(value) {
  return (
    value?.version === STORAGE_VERSION &&
    typeof value.id === "string" &&
    Number.isFinite(value.revision) &&
    typeof value.file === "string" &&
    isListOf(value.queue, (deal) => deal?.hands instanceof Object) &&
    [value.undo, value.redo].every((steps) =>
      isListOf(steps, (step) => step?.label instanceof Object),
    ) &&
    isListOf(value.line ?? [], (stamp) => typeof stamp === "string") &&
    isListOf(value.rivals ?? [], isRecord)
  );
}

/** A revision is the time, so that those of different matches compare. It still rises if the clock is set back. @param {number | undefined} revision @param {number} now */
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
