// Deals that are being entered or corrected. They are stored at every key press.

import { store } from "./device.js";
import { isDraft } from "./draft.js";
import { remembered } from "./remembered.js";

/** @import { Draft } from "./draft.js" */

const MOST_DRAFTS = 50;

const stored = remembered(
  "drafts",
  /** @type {Draft[]} */ ([]),
  (value) => Array.isArray(value) && value.every(isDraft),
);

export const draftsRestored = stored.restored;

/** The open match's drafts. After a crash one may outlast its saving, and is passed over. */
export function openDrafts() {
  const { record } = store;
  return stored.value.filter(
    ({ id, match }) =>
      match === record?.id &&
      ![...(store.facts?.deals ?? []), ...record.queue].some((deal) => deal.id === id),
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
