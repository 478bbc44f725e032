// Putting a book's matches into the archive, and taking them all out again.

import { bookWords as t } from "#words";
import { refusal } from "../../engine/refusal.js";
import { joined } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { forgetNames, rememberNames } from "../../session/known-names.js";
import { remembered } from "../../session/remembered.js";
import { emptied, inBin, replaced } from "../../storage/record-changes.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { offerUndo, say } from "../../ui/notices/messages.js";
import { DAY_MS } from "../../ui/text/dates.js";
import { putAsideDrafts, putFor, storedById, takeIn } from "../copies/copies.js";
import { refresh } from "../history/summaries.js";

/** @import { Put } from "../../storage/record-changes.js" */
/** @import { MatchRecord } from "../../storage/record.js" */
/** @import { Reading } from "./reading.js" */

/**
 * @typedef {object} Added
 * @property {string} name Of the file.
 * @property {number} time
 * @property {string[]} fresh The ids of the new matches.
 * @property {{id: string, before: string, after: string}[]} changed The files of the others.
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

/** What adding would write. @param {Reading} reading @returns {Put[]} */
export const putsOf = ({ matches, stored, copies }) =>
  matches.flatMap(({ verdict, id, file, conflict }) => {
    if (conflict) return putFor(conflict, copies.get(id) ?? "here", stored) ?? [];
    return verdict === "same" ? [] : { id, file, revision: stored.get(id)?.revision ?? 0 };
  });

/** Adds all matches or none, and resolves with a function that confirms it. @param {Put[]} puts @param {string} name @param {string[]} people */
export async function addBook(puts, name, people) {
  const stored = await storedById();
  await takeIn(puts);
  const changed = puts.flatMap(({ id, file }) => {
    const before = stored.get(id)?.file;
    return before ? { id, before, after: file } : [];
  });
  const fresh = puts.map(({ id }) => id).filter((id) => !stored.has(id));
  last.set({ name, time: Date.now(), fresh, changed, names: rememberNames(people) });
  const draft = putAsideDrafts(changed.map(({ id }) => id));
  const text = joined(t.added(fresh.length, changed.length), draft?.text);
  return () => offerUndo(text, takeBack);
}

/** A match that was changed since goes to the bin. Any other can be read from the book again. @param {MatchRecord} record */
const removed = (record) =>
  [record.undo, record.redo, record.queue, record.rivals].some((list) => list?.length)
    ? inBin(record, Date.now())
    : emptied(record);

export const takeBack = oneAtATime(async () => {
  const added = last.value;
  if (!added) return;
  const stored = await storedById();
  const fresh = added.fresh.flatMap((id) => stored.get(id) ?? []);
  const changed = added.changed.filter(({ id, after }) => stored.get(id)?.file === after);
  /** @param {string} id @param {(record: MatchRecord) => MatchRecord} change */
  const rewrite = (id, change) => ({
    id,
    next(/** @type {MatchRecord | null} */ record) {
      if (!record || record.file !== stored.get(id)?.file) throw refusal("match_changed");
      return change(record);
    },
  });
  await store.rewrite([
    ...fresh.map(({ id }) => rewrite(id, removed)),
    ...changed.map(({ id, before }) =>
      rewrite(id, (record) => replaced(record, { id, file: before }, { kind: "replace_match" })),
    ),
  ]);
  last.set(null);
  forgetNames(added.names);
  refresh();
  const again = oneAtATime(async () => {
    const files = [...fresh, ...changed.map(({ id, after }) => ({ id, file: after }))];
    const puts = files.map(({ id, file }) => ({ id, file }));
    (await addBook(puts, added.name, added.names))();
    refresh();
  });
  const binned = fresh.filter((record) => removed(record).file).length;
  say(t.takenBack(binned, added.changed.length - changed.length), {
    action: { label: t.addAgain, run: again },
  });
});
