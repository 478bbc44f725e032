// The form in which a match, a tournament, a group or the saved rules are stored.

import { digestOf } from "./digest.js";

/** @import { Edit, TournamentEdit } from "#bridge" */

/**
 * @typedef {"match" | "tournament" | "group" | "sets"} Kind
 * @typedef {Edit["kind"] | "answer" | "replace_match"} ChangeKind
 * @typedef {{edit?: TournamentEdit["kind"] | "other_copy", series?: number, table?: number}} InTournament
 * @typedef {{kind: ChangeKind | "tournament", deal?: number, name?: string} & InTournament} Label What a change did, in no language.
 *
 * @typedef {object} Step
 * @property {Label} label
 * @property {[key: string, before: any[], after: any[]][]} changes
 * @property {string | undefined} [since] It added a deal without Python; see `Stored`.
 *
 * @typedef {object} Option One answer to a question.
 * @property {[key: string, value: any][]} writes
 * @property {any} [value] As the file would have it.
 * @property {string} [mark] Identifies the value, to tell which phone it came from.
 *
 * @typedef {object} Question
 * @property {string} key
 * @property {string} about
 * @property {Option[]} options Until it is answered, the first one is in the file.
 * @property {string} [id] Of the player, entrant, table or other match, or the key of the rule.
 * @property {string[]} [deals] The ids of the deals that it is about.
 *
 * @typedef {object} Stored
 * @property {number} version
 * @property {string} id
 * @property {Kind} kind
 * @property {number} revision Rises with every write. It stamps caches, and never decides a merge.
 * @property {string} state The document, in Base64. It is empty once that is deleted for good.
 * @property {string} file What its facts spell. This and the next six are derived from `state`.
 * @property {Question[]} questions
 * @property {number} order Among the matches of one day.
 * @property {number} [facts] How many it has or has had. A copy with more has news for this one.
 * @property {string[] | undefined} [tables] The id of every table that has had a result in a tournament.
 * @property {string[] | undefined} [groups] Those that any phone has put it in.
 * @property {string | undefined} [doubleOf] The match that counts in its place, as both record one evening.
 * @property {string} checksum
 * @property {string | undefined} [gone] The marks of all that was in it when somebody deleted it.
 * @property {boolean | undefined} [deleted] It holds nothing beyond what is `gone`.
 * @property {number | undefined} [binned] When it went into this device's bin.
 * @property {import("./facts/names.js").Names | undefined} [former] The names of those who were removed.
 * @property {Step[]} undo
 * @property {Step[]} redo
 * @property {number | undefined} [touched] When it was last opened or changed on this device's sheet.
 * @property {string[] | undefined} [came] The marks of the options that came from elsewhere.
 * @property {boolean | undefined} [cameByBook] That was a spreadsheet.
 * @property {string | undefined} [since] The digest of an earlier file to which only deals were added, so that its view still serves.
 */

export const STORAGE_VERSION = 2;
/** Every device has this group, which holds whatever is in no other. */
export const FIRST_GROUP = "group";

/** The id of the record that has the saved sets of rules. */
export const SETS = "romme:sets";

export const newGroupId = () => `${FIRST_GROUP}-${newId()}`;

/** @param {string} id */
export const isGroupId = (id) => /^group(-\w{12})?$/.test(id);

/** A match from a spreadsheet has an id that was made from its content, in every release. @param {string} id */
export const isFromBook = (id) => /^[0-9a-f]{16}(-beside)?(-\d+)*$/.test(id);

/** The kind that an id is kept for, if any. @param {string} id */
export const kindOfId = (id) => (isGroupId(id) ? "group" : id === SETS ? "sets" : null);

/** Whether it is a match or a tournament. @param {Pick<Stored, "kind">} record */
export const isPlayed = ({ kind }) => kind === "match" || kind === "tournament";

/** Of these groups, the one that a match or tournament is in. @param {Pick<Stored, "groups">} record @param {{id: string}[]} known */
export const groupAmong = ({ groups }, known) =>
  groups?.find((id) => known.some((one) => one.id === id)) ?? FIRST_GROUP;

/** @param {any} value */
export const isNewer = (value) => value?.version > STORAGE_VERSION;

/** @param {Pick<Stored, "kind">} record */
export const isTournament = ({ kind }) => kind === "tournament";

/** @param {Pick<Stored, "state" | "file" | "gone">} record */
export const checksumOf = ({ state, file, gone = "" }) => digestOf(state + file + gone);

/** @param {any} value */
const hasOutline = (value) =>
  typeof value?.id === "string" &&
  Number.isFinite(value.revision) &&
  typeof value.file === "string" &&
  [value.undo, value.redo].every(
    (steps) => Array.isArray(steps) && steps.every((step) => step?.label instanceof Object),
  );

/** @param {any} value @returns {value is Stored} */
export const isRecord = (value) =>
  value?.version === STORAGE_VERSION &&
  hasOutline(value) &&
  Array.isArray(value.questions) &&
  value.checksum === checksumOf(value);

/** A record as the releases with storage 1 wrote it. @param {any} value @returns {value is import("./migration.js").Released} */
export const isReleased = (value) =>
  value?.version === 1 && hasOutline(value) && Array.isArray(value.queue);

/** A record that holds nothing, and has no say in any merge. @param {string} id @param {Kind} kind @returns {Stored} */
export const blankRecord = (id, kind) => ({
  version: STORAGE_VERSION,
  id,
  kind,
  revision: 0,
  state: "",
  file: "",
  questions: [],
  order: 0,
  checksum: digestOf(""),
  deleted: true,
  undo: [],
  redo: [],
});

/** A revision is the time, so that those of different matches compare. It still rises if the clock is set back. @param {number | undefined} revision @param {number} now */
export const revisionAfter = (revision, now) => Math.max((revision ?? 0) + 1, now);

/** A random id. `randomUUID` would need HTTPS, which a host on the home network may lack. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(9));
  return btoa(String.fromCharCode(...bytes)).replace(/[+/]/g, "x");
}

/** It need differ only from the others of its match, and every link carries it. */
export const newDealId = () => newId().slice(0, 6);
