// Deals that are being entered or corrected. They are stored at every key press.

import { numberOfEntry, recentIds, sameFacts } from "../data/deals.js";
import { store } from "./device.js";
import { isDraft, newDraft } from "./draft.js";
import { redraw } from "./redraw.js";
import { remembered } from "./remembered.js";

/** @import { Draft } from "./draft.js" */

const MOST_DRAFTS = 50;

const stored = remembered(
  "drafts",
  /** @type {Draft[]} */ ([]),
  (value) => Array.isArray(value) && value.every(isDraft),
);

export const draftsRestored = stored.restored;

/** The open match's drafts. One whose deal was saved just before a crash is skipped. */
export function openDrafts() {
  const { record } = store;
  return stored.value.filter(
    ({ id, match }) => match === record?.id && !store.facts?.deals.some((deal) => deal.id === id),
  );
}

/** The ids of the drafts whose saving waits for the storage or for Python. @type {Set<string>} */
const underway = new Set();

const leftDrafts = () => openDrafts().filter(({ id }) => !underway.has(id));

/** While a draft is being saved, the sheet does not offer to continue it. @param {string} id @param {Promise<void>} saving */
export function whileSaving(id, saving) {
  underway.add(id);
  return saving.finally(() => {
    underway.delete(id);
    redraw();
  });
}

/** The new deal that is half entered, if any. */
export const halfEntered = () => leftDrafts().find((draft) => !draft.corrects);

/** A draft of the coming deal. @param {import("./outline.js").Outline} match @param {string | null} out @returns {Draft} */
export const nextDraft = (match, out) => ({
  ...newDraft(match, out),
  turn: match.turns.at(0),
  seen: store.record ? recentIds(store.record) : [],
});

/** @param {Draft} draft */
export function keepDraft(draft) {
  stored.set([...stored.value.filter(({ id }) => id !== draft.id), draft].slice(-MOST_DRAFTS));
}

/** A correction follows its deal if that moves, and is dropped if that deal has changed. @param {Draft} draft @returns {Draft[]} */
function stillWanted(draft) {
  if (!draft.corrects) return [draft];
  const { was, index } = draft.corrects;
  const deals = store.facts?.deals ?? [];
  /** @param {typeof was | undefined} deal */
  const isIt = (deal) => deal && deal.id === (was.id ?? deal.id) && sameFacts(deal, was);
  const now = isIt(deals[index]) ? index : deals.findIndex(isIt);
  return now < 0 ? [] : [{ ...draft, corrects: { was: deals[now], index: now } }];
}

export const unsavedCorrection = () =>
  leftDrafts()
    .flatMap(stillWanted)
    .findLast(({ corrects }) => corrects);

/** The draft that was on screen when the page was last seen. */
export const interrupted = () =>
  openDrafts()
    .flatMap(stillWanted)
    .findLast(({ showing }) => showing);

/** @param {string} id */
export const dropDraft = (id) => dropDrafts((draft) => draft.id === id);

/** Drop those that fit, and return them. @param {(draft: Draft) => boolean} fits */
export function dropDrafts(fits) {
  const dropped = stored.value.filter(fits);
  if (dropped.length > 0) stored.set(stored.value.filter((draft) => !fits(draft)));
  return dropped;
}

/** A new deal keeps its number while deals arrive from another phone. @param {Draft} draft */
export const draftNumber = ({ seen }) =>
  (store.record && numberOfEntry(store.record, seen)) ?? (store.outline?.played ?? 0) + 1;
