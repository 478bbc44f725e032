// Deals that are being entered or corrected. They are stored at every key press.

import { remembered } from "./remembered.js";
import { table } from "./store.js";

/** @import { DealData } from "../storage/record.js" */

/**
 * @typedef {object} Entry What was entered for one player.
 * @property {string} id
 * @property {boolean | null} sitsOut Null follows the rules.
 * @property {boolean | null} tapped Whether `cards` count, or `digits` and `jokers`; null until chosen.
 * @property {string} digits
 * @property {number} jokers
 * @property {string[]} cards
 * @property {boolean} neverMelded
 * @property {string | null} adjust The digits of a fine or credit, if there is one.
 * @property {boolean} credit
 *
 * @typedef {{id: string, adjust: boolean}} Field A player's hand, or their fine.
 *
 * @typedef {object} Draft
 * @property {string} id Becomes the id of a new deal, so that it cannot be recorded twice.
 * @property {string} match
 * @property {{index: number, was: DealData} | null} corrects
 * @property {string | null} out
 * @property {boolean} handRomme
 * @property {string | null} dealer
 * @property {Entry[]} entries
 * @property {Field | null} active
 * @property {boolean} fresh The next digit replaces the active number.
 * @property {boolean} showing On screen when the page was last seen.
 */

const MOST_DRAFTS = 50;

/** @param {any} entry */
const isEntry = (entry) =>
  typeof entry?.id === "string" &&
  typeof entry.digits === "string" &&
  Number.isInteger(entry.jokers) &&
  Array.isArray(entry.cards) &&
  (entry.adjust === null || typeof entry.adjust === "string");

/** @param {any} draft */
const isDraft = (draft) =>
  typeof draft?.id === "string" &&
  (draft.corrects === null || draft.corrects?.was?.hands instanceof Object) &&
  Array.isArray(draft.entries) &&
  draft.entries.every(isEntry);

const stored = remembered(
  "drafts",
  /** @type {Draft[]} */ ([]),
  (value) => Array.isArray(value) && value.every(isDraft),
);

export const draftsRestored = stored.restored;

/** The open match's drafts. After a crash one may outlast its saving, and is passed over. */
export function openDrafts() {
  const { record } = table;
  return stored.value.filter(
    ({ id, match }) =>
      match === record?.id &&
      !record.file.includes(`"${id}"`) &&
      !record.queue.some((deal) => deal.id === id),
  );
}

/** The new deal that is half entered, if any. */
export const halfEntered = () => openDrafts().find((draft) => !draft.corrects);

/** @param {Draft} draft */
export function keepDraft(draft) {
  stored.set([...stored.value.filter(({ id }) => id !== draft.id), draft].slice(-MOST_DRAFTS));
}

/** @param {string} id */
export const dropDraft = (id) => stored.set(stored.value.filter((draft) => draft.id !== id));
