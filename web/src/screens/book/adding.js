// Putting a book's matches into the archive, and taking them all out again.

import { bookWords as t } from "#words";
import { binned, isCorrected, overwritten, restored, withBooksWord } from "../../data/changes.js";
import { blankRecord, isFromBook } from "../../data/record.js";
import { call, engineReady } from "../../engine/engine.js";
import { currentGroup } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { forgetNames, rememberNames } from "../../session/known-names.js";
import { lastMerge, merge, takeMergeBack } from "../../session/last-merge.js";
import { remembered } from "../../session/remembered.js";
import { groupOf, newName } from "../../session/renames.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { inSlices } from "../../ui/device/slices.js";
import { offerUndo, say } from "../../ui/notices/messages.js";
import { DAY_MS } from "../../ui/text/dates.js";
import { refresh } from "../history/summaries.js";
import { completed, newPlan } from "../merging/arrivals.js";
import { asArrival } from "./comparing.js";

/** @import { Stored } from "../../data/record.js" */

/**
 * @typedef {object} BookMatch
 * @property {string} id
 * @property {string} file
 * @property {boolean} [merges] It goes beside what is here, so that the match asks where they differ.
 * @property {boolean} [isPart] It holds deals that were here in another match.
 * @property {string[]} [replaces] The matches that go to the bin, since it has their deals.
 */

/**
 * @typedef {object} Added
 * @property {string} name Of the file.
 * @property {number} time
 * @property {string[]} fresh The ids of the new matches.
 * @property {string[]} changed Those of the others.
 * @property {string[]} [replaced] Those that went to the bin.
 * @property {string[]} names Of people who were not known before.
 */

// Taking a book back is offered for a day only, so that a stray tap cannot remove it later.
const OFFERED_MS = DAY_MS;

const last = remembered(
  "last-book",
  /** @type {Added | null} */ (null),
  (value) => value === null || [value?.fresh, value?.changed, value?.names].every(Array.isArray),
);

/** The book that can still be taken back. */
export const lastAdded = () =>
  last.value && Date.now() - last.value.time < OFFERED_MS ? last.value : null;

/** @param {BookMatch[]} matches */
export async function planOf(matches) {
  const plan = await newPlan();
  /** @param {BookMatch} match */
  function put(match) {
    const here = plan.after(match.id);
    if (!here?.state || match.merges) plan.bringBack(asArrival(match));
    else plan.put(overwritten(here.deleted ? restored(here) : here, match.file));
    // Our own export may be the older copy, so its differences stay questions.
    if (here && match.merges && isFromBook(here.id))
      plan.put(withBooksWord(here, plan.after(here.id) ?? here));
    for (const old of match.replaces?.flatMap((id) => plan.after(id) ?? []) ?? [])
      plan.put(binned(old));
  }
  await inSlices(matches, put, () => true);
  return completed(plan);
}

/** Adds all matches or none, and resolves with a function that confirms it. @param {BookMatch[]} matches @param {string} name @param {string[]} people */
export async function addBook(matches, name, people) {
  const plan = await planOf(matches);
  const isFresh = (/** @type {BookMatch} */ { id, isPart }) =>
    !isPart && plan.before(id)?.deleted !== false;
  const fresh = matches.filter(isFresh).map(({ id }) => id);
  const changed = matches.filter((one) => !isFresh(one)).map(({ id }) => id);
  const replaced = matches.flatMap(({ replaces }) => replaces ?? []);
  const time = await merge(plan, "");
  const { renames } = groupOf(plan.after(currentGroup().id));
  const names = rememberNames(people.map((one) => newName(one, renames, call)));
  last.set({ name, time, fresh, changed, replaced, names });
  return () => offerUndo(t.added(fresh.length, changed.length), takeBack);
}

/** A match that was changed since goes to the bin. Any other can be read from the book again. @param {Stored} record */
const isTouched = ({ undo, redo, gone }) => undo.length + redo.length > 0 || gone !== undefined;

export const takeBack = oneAtATime(async () => {
  const added = last.value;
  if (!added) return;
  const stored = new Map((await store.all()).matches.map((one) => [one.id, one]));
  const [fresh, changed] = [added.fresh, added.changed].map((ids) =>
    ids.flatMap((id) => stored.get(id) ?? []),
  );
  // Once anything has been edited since, only the new matches can be taken out.
  const isWhole = lastMerge.value?.time === added.time;
  /** @param {Stored} parent */
  const removal = (parent) =>
    isTouched(parent)
      ? { parent, record: binned(parent) }
      : { parent, record: blankRecord(parent.id, "match"), replaces: true };
  await (isWhole ? takeMergeBack() : store.rewrite(fresh.map(removal)));
  last.set(null);
  forgetNames(added.names);
  refresh();
  const again = oneAtATime(async () => {
    await engineReady;
    const parts = changed.map((one, at) => ({
      ...one,
      merges: isCorrected(one),
      isPart: true,
      replaces: at ? [] : (added.replaced ?? []),
    }));
    (await addBook([...fresh, ...parts], added.name, added.names))();
    refresh();
  });
  const text = isWhole
    ? t.takenBack(0, 0)
    : t.takenBack(fresh.filter(isTouched).length, added.changed.length);
  say(text, { action: { label: t.addAgain, run: again } });
});
