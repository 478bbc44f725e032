// What every parcel says about its group. It is made from the archive's summaries, which must be settled.

import { MOST_PEOPLE, MOST_RESULTS } from "../../data/parcel.js";
import { newId } from "../../data/record.js";
import { noteGroup, notesOf } from "../../session/group-notes.js";
import { changeGroup, groupRecords, isShared } from "../../session/groups.js";
import { withdrawMerge } from "../../session/last-merge.js";
import { contentsOf } from "../../session/missing.js";
import { groupOf } from "../../session/renames.js";
import { guestDigest } from "../../session/same-name.js";
import { counts, dayOfItem } from "../history/evenings.js";

/** @import { Cover, Result } from "../../data/parcel.js" */
/** @import { ArchiveItem } from "../history/archive-item.js" */

/** For groups that were never sent. One is stored only when something goes out. @type {Map<string, string>} */
const firstIds = new Map();

/** @param {ArchiveItem} item @returns {Result} */
export const resultOf = ({ record, summary }) => ({
  id: record.id,
  title: summary.tournament?.name,
  over: Boolean(summary.over && !summary.tally),
  people: summary.people
    .map(
      ({ rank = null, name, total = 0 }) =>
        /** @type {Result["people"][0]} */ ([rank, name, total]),
    )
    .sort(([one], [other]) => (one ?? Number.MAX_VALUE) - (other ?? Number.MAX_VALUE))
    .slice(0, MOST_PEOPLE),
});

/** @param {string} group @param {ArchiveItem[]} items @param {ArchiveItem[]} evening @returns {Cover} */
export function coverOf(group, items, evening) {
  const { sharedIds, guests } = groupOf(groupRecords.get(group));
  if (!firstIds.has(group)) firstIds.set(group, newId());
  const people = new Map(
    items.flatMap(({ summary }) => summary.people.map(({ key, name }) => [key, name])),
  );
  return {
    sharedIds: sharedIds.length > 0 ? sharedIds : [firstIds.get(group) ?? ""],
    name: notesOf(group).name ?? "",
    people: [...people.values()]
      .filter((name) => !guests.includes(guestDigest(name)))
      .slice(0, MOST_PEOPLE),
    day: evening.length > 0 ? dayOfItem(evening[0]) : "",
    results: evening.slice(0, MOST_RESULTS).map(resultOf),
    contents: contentsOf(
      items.filter(counts).map((one) => ({ record: one.record, day: dayOfItem(one) })),
    ),
  };
}

/** Call this before a parcel is handed over, since the page may not outlive the share sheet. @param {string} group @param {Cover} cover */
export function goingOut(group, cover) {
  withdrawMerge();
  firstIds.delete(group);
  if (!isShared(group))
    changeGroup(group, ({ sharedIds }) => ({ sharedIds: [...sharedIds, ...cover.sharedIds] }));
}

/** @param {Cover} cover */
export const namesOn = ({ people, results }) => [
  ...new Set([...people, ...results.flatMap((one) => one.people.map(([, name]) => name))]),
];

/** Those of these names that have never gone to the group or come from it. They may be other company. @param {string} group @param {string[]} names */
export const strangers = (group, names) =>
  names.filter((name) => !notesOf(group).people?.includes(guestDigest(name)));

/** @param {string} group @param {string[]} names */
export const notePeople = (group, names) =>
  noteGroup(group, {
    people: [...(notesOf(group).people ?? []), ...strangers(group, names).map(guestDigest)],
  });

/** @param {string} group @param {Cover} cover */
export function noteSent(group, cover) {
  noteGroup(group, { sent: Date.now() });
  notePeople(group, namesOn(cover));
}
