// How a book's matches stand to the archive, and what is to be done with each.

import { isCorrected, overwritten } from "../../data/changes.js";
import { factsOf } from "../../data/match-file.js";
import { received } from "../../data/merge.js";
import { isFromBook } from "../../data/record.js";
import { call } from "../../engine/engine.js";
import { currentGroup, groupIdOf } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { playDay } from "../../session/time.js";
import { asStored } from "../../session/tournaments.js";
import { inSlices, inSteps } from "../../ui/device/slices.js";

/** @import { BookVerdict, MatchLine } from "#bridge" */
/** @import { Stored } from "../../data/record.js" */

/**
 * @typedef {"update" | "keep" | "add"} Action
 * @typedef {object} Outcome
 * @property {number} index Its place in the book.
 * @property {"new" | "same" | "changed" | "deleted"} verdict
 * @property {string} id The one that it has here, or would get.
 * @property {string} spareId For adding it beside the one here.
 * @property {Action} action What is proposed.
 * @property {"corrected" | "older" | null} caution The one here was changed in the app, or seems the later.
 * @typedef {MatchLine & BookVerdict & Outcome} Found
 */

/** @param {{id: string, file: string}} match @returns {import("../../data/merge.js").Arrival} */
export const asArrival = ({ id, file }) => ({ id, kind: "match", file, byPlace: true });

/** The group that has matches of this book, or else the current one. @param {MatchLine[]} lines @param {Map<string, Stored>} stored */
function groupFor(lines, stored) {
  const known = lines.flatMap(({ ids }) => stored.get(ids[0]) ?? []).filter((one) => !one.deleted);
  const groups = known.map(groupIdOf);
  return groups.includes(currentGroup().id) ? currentGroup().id : (groups[0] ?? currentGroup().id);
}

/** Those that books brought, as they were played, and any others of the book's days. @param {MatchLine[]} lines @param {Stored[]} records @param {string} group */
function candidates(lines, records, group) {
  const ids = new Set(lines.flatMap((one) => one.ids));
  const days = new Set(lines.flatMap(({ created }) => (created ? playDay(created) : [])));
  return records
    .filter(
      (one) => one.kind === "match" && one.state && (ids.has(one.id) || groupIdOf(one) === group),
    )
    .map((record) => ({ record, day: playDay(factsOf(record.file)?.created) ?? "" }))
    .filter(
      ({ record: { id, deleted }, day }) =>
        isFromBook(id) || (!deleted && (ids.has(id) || days.has(day))),
    )
    .sort(
      (one, other) => one.day.localeCompare(other.day) || one.record.order - other.record.order,
    );
}

/** @param {Stored} record */
const among = ({ id, deleted }) => (deleted ? "bin" : isFromBook(id) ? "books" : "others");

/** @param {BookVerdict} own @param {BookVerdict[]} group Those that are parted anew with it. @param {Map<string, Stored>} stored @param {boolean} hasNew A file that has new matches is no older copy. @returns {Pick<Outcome, "verdict" | "action" | "caution">} */
function change(own, group, stored, hasNew) {
  const touched = group.flatMap((one) => [one.here ?? "", ...one.replaces]);
  const corrected = touched.flatMap((id) => stored.get(id) ?? []).some(isCorrected);
  const here = own.group === null ? stored.get(own.here ?? "") : undefined;
  // A value that the match once had is a correction's old value, or comes from an older file.
  const isPast = here && received(here, asArrival({ id: here.id, file: own.file }), 0) === here;
  const merges = here && own.adds && (corrected || !isFromBook(here.id));
  if (here && (merges ? isPast : overwritten(here, own.file) === here))
    return { verdict: "same", action: "keep", caution: corrected ? "corrected" : null };
  if (merges) return { verdict: "changed", action: "update", caution: "corrected" };
  const seemsOlder =
    own.loses > 0 || (isPast && own.differences.some(({ about }) => about !== "deals"));
  const isOlder = own.loses > 1 || (seemsOlder && !hasNew);
  const caution = corrected ? "corrected" : isOlder ? "older" : null;
  return { verdict: "changed", action: caution ? "keep" : "update", caution };
}

/** @param {number} token @param {MatchLine[]} lines @param {(share: number) => boolean} report @returns {Promise<{group: string, matches: Found[]}>} */
export async function compared(token, lines, report) {
  const { records } = await store.all();
  const stored = new Map(records.map((one) => [one.id, one]));
  const group = groupFor(lines, stored);
  await inSlices(
    candidates(lines, records, group),
    ({ record, day }) =>
      call("book.hold", { token, match: asStored(record), day, among: among(record) }),
    (share) => report(0.6 * share),
  );
  if (!report(0.6)) return { group, matches: [] };
  call("book.compare", { token });
  await inSteps(
    () => call("book.step", { token }),
    (share) => report(0.6 + 0.2 * share),
  );
  if (!report(0.8)) return { group, matches: [] };
  const verdicts = call("book.verdicts", { token });
  const hasNew = verdicts.some(({ kind }) => kind === "new");
  /** @param {string[]} ids */
  function free([own, spare]) {
    let id = own;
    for (let count = 1; stored.get(id)?.deleted === false; count++)
      id = count > 1 ? `${spare}-0${count}` : spare;
    return id;
  }
  /** @type {Found[]} */
  const found = [];
  /** @param {BookVerdict} own */
  function add(own) {
    const index = found.length;
    const spareId = free(lines[index].ids);
    const parts = own.group === null ? [own] : verdicts.filter((one) => one.group === own.group);
    const isDeleted = own.kind === "new" && stored.get(spareId)?.gone !== undefined;
    const verdict = isDeleted ? "deleted" : own.kind;
    /** @type {ReturnType<typeof change>} */
    const plain = { verdict, action: verdict === "new" ? "add" : "keep", caution: null };
    const outcome = verdict === "changed" ? change(own, parts, stored, hasNew) : plain;
    found.push({ ...lines[index], ...own, ...outcome, index, id: own.here ?? spareId, spareId });
  }
  await inSlices(verdicts, add, (share) => report(0.8 + 0.2 * share));
  return { group, matches: found };
}
