// A parcel's way into this phone: finding its group, planning, and what follows once it is stored.

import { exchangeWords as t } from "#words";
import { factsOf } from "../../data/match-file.js";
import { readStamp } from "../../data/parcel.js";
import { FIRST_GROUP } from "../../data/record.js";
import { limits } from "../../engine/declared.js";
import { call } from "../../engine/engine.js";
import { refusal } from "../../engine/refusal.js";
import { baseName } from "../../session/base.js";
import { currentGroup } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { noteGroup } from "../../session/group-notes.js";
import { booksIn, isUnused, namesIn, sameGroup, similarGroup } from "../../session/joining.js";
import { followRenames, rememberNames, underNewNames } from "../../session/known-names.js";
import { merge } from "../../session/last-merge.js";
import { Receiving } from "../../session/receiving.js";
import { groupOf } from "../../session/renames.js";
import { sameName, tidyName } from "../../session/same-name.js";
import { digestOfMeaning, sumOf } from "../../session/sending.js";
import { halfEntered } from "../../session/stored-drafts.js";
import { inSlices } from "../../ui/device/slices.js";
import { complain } from "../../ui/notices/messages.js";
import { enterGroup } from "../groups/entering.js";
import { nameGroups } from "../groups/naming.js";
import { noteMissing } from "../history/missing.js";
import { completed } from "../merging/arrivals.js";
import { namesOn, notePeople } from "./cover.js";
import { outcomeLines, outcomeOf } from "./outcome.js";

/** @import { Parcel } from "../../data/parcel.js" */
/** @import { Stored } from "../../data/record.js" */
/** @typedef {Awaited<ReturnType<typeof planned>>} Planned */

/** A group that cannot be read must not pass for one that is not here. */
export async function allRecords() {
  const { records, complete } = await store.all();
  if (!complete) throw refusal("not_stored");
  return records;
}

/** The group that it is, or else the groups that it could join. @param {Parcel} parcel @param {Stored[]} records */
export function placeFor({ sharedIds, people, results, contents }, records) {
  const arriving = {
    sharedIds,
    people,
    table: results[0]?.people.map(([, name]) => name) ?? [],
    shortIds: Object.values(contents.days).flatMap((stamps) =>
      stamps.map((one) => readStamp(one).id),
    ),
  };
  const books = booksIn(records);
  const [same, used] = [sameGroup(arriving, books), books.filter((one) => !isUnused(one))];
  return {
    same: same?.id,
    similar: same ? undefined : similarGroup(arriving, used, call)?.id,
    /** Each with those of its people whom the arriving group does not have. */
    others: (same ? [] : used).map(({ id, records: own }) => ({
      id,
      strangers: [...new Set(own.flatMap((one) => (one.deleted ? [] : namesIn(one.file))))].filter(
        (name) => ![...people, ...arriving.table].some((one) => sameName(one, name)),
      ),
    })),
    /** Where it goes as a group of its own, if that needs no new one. */
    free: isUnused(books[0]) ? FIRST_GROUP : undefined,
  };
}

/** A tally begins each day with a match that has none yet. @param {Stored} record */
function hasScores({ kind, file }) {
  const facts = kind === "match" ? factsOf(file) : null;
  return !facts?.tally || facts.deals.length > 0;
}

/** The match that is being scored here, tonight or over several days. */
function playing() {
  const { record, view } = store;
  const isOwn = baseName() === "sheet" || record?.undo.length || halfEntered();
  return isOwn && !view?.over ? record?.id : undefined;
}

/** @param {Parcel} parcel @param {string} group @param {Stored[]} records @param {string[] | undefined} spared @param {(share: number) => boolean} report */
export async function planned(parcel, group, records, spared, report) {
  const receiving = new Receiving(parcel, group, records, call, Date.now(), spared);
  await inSlices(receiving.steps, (step) => step(), report);
  const outcome = outcomeOf(await completed(receiving.plan));
  const { book } = receiving;
  if (parcel.sum) await inSlices(book.records, digestOfMeaning, () => true);
  const { found, plan } = outcome;
  // Whoever deleted a match here need not hear of it with every link that still has it.
  const isAbout = (/** @type {Stored} */ { id }) =>
    parcel.sum || parcel.results.some((one) => one.id === id);
  const told = { ...found, new: found.new.filter(hasScores), gone: found.gone.filter(isAbout) };
  const lines = outcomeLines({ ...outcome, found: told }, t.added);
  const isDouble = plan.writes.some(({ parent, record }) => record.doubleOf && !parent?.doubleOf);
  const hasNews = outcomeLines({ ...outcome, found: { ...told, gone: [] } }, t.added).length > 0;
  return {
    ...outcome,
    found: told,
    lines: isDouble ? [...lines, t.scoredTwice] : lines,
    text: hasNews ? lines.join(" ") : "",
    ...receiving.harm(playing()),
    book,
    elsewhere: receiving.elsewhere.size,
    isSame: parcel.sum === undefined ? undefined : parcel.sum === sumOf(book),
  };
}

/** @param {Parcel} parcel @param {Planned} planned @param {boolean} isJoining */
export async function takeIn(parcel, planned, isJoining) {
  const time = await merge(planned.plan, planned.text);
  await settleIn(parcel, planned, isJoining).catch(complain);
  return time;
}

/** Its name, what is still missing, and the next table. @param {Parcel} parcel @param {Planned} planned @param {boolean} isJoining */
async function settleIn(parcel, { plan, text, book, isSame }, isJoining) {
  const [group, isNew] = [book.id, groupOf(plan.before(book.id)).sharedIds.length === 0];
  // From now on more people get this phone's matches, so the next send shows again what goes.
  if (isJoining) noteGroup(group, { sent: undefined });
  await nameGroups(isNew ? { [group]: parcel.name } : {});
  noteMissing(group, parcel.contents, Boolean(isSame));
  notePeople(group, namesOn(parcel));
  const { renames } = groupOf(book.own);
  if (group === currentGroup().id) followRenames(renames);
  const hasNews = isNew || text !== "" || group !== currentGroup().id;
  if (!hasNews || baseName() === "sheet" || playing()) return;
  await enterGroup(group);
  const names = underNewNames(parcel.people.map(tidyName), renames);
  // Those who played only on evenings that are missing here are on the list too.
  if (isNew) rememberNames(names.filter((name) => name && name.length <= limits.nameLength));
}
