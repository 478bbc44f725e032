// How a book's matches stand to the archive, and what is to be done with each.

import { isCorrected, overwritten } from "../../data/changes.js";
import { factsOf } from "../../data/match-file.js";
import { received } from "../../data/merge.js";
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

/** A match from a spreadsheet has an id that was made from its content, in every release. @param {string} id */
const isFromBook = (id) => /^[0-9a-f]{16}(-beside)?(-\d+)*$/.test(id);

/** @param {{id: string, file: string}} match @returns {import("../../data/merge.js").Arrival} */
export const asArrival = ({ id, file }) => ({ id, kind: "match", file, byPlace: true });

/** Those that books brought, as they were played, and any others of the book's days. @param {MatchLine[]} lines @param {Stored[]} records */
function candidates(lines, records) {
  const ids = new Set(lines.flatMap((one) => one.ids));
  const days = new Set(lines.flatMap(({ created }) => (created ? playDay(created) : [])));
  const group = currentGroup().id;
  return records
    .filter((one) => !one.deleted && (ids.has(one.id) || groupIdOf(one) === group))
    .map((record) => ({ record, day: playDay(factsOf(record.file)?.created) ?? "" }))
    .filter(({ record, day }) => isFromBook(record.id) || ids.has(record.id) || days.has(day))
    .sort(
      (one, other) => one.day.localeCompare(other.day) || one.record.order - other.record.order,
    );
}

/** @param {BookVerdict} own @param {BookVerdict[]} group Those that are parted anew with it. @param {Map<string, Stored>} stored @returns {Pick<Outcome, "verdict" | "action" | "caution">} */
function change(own, group, stored) {
  const touched = group.flatMap((one) => [one.here ?? "", ...one.replaces]);
  const corrected = touched.flatMap((id) => stored.get(id) ?? []).some(isCorrected);
  const here = own.group === null ? stored.get(own.here ?? "") : undefined;
  // A value that the match once had is a correction's old value, or comes from an older file.
  const isPast = here && received(here, asArrival({ id: here.id, file: own.file }), 0) === here;
  const merges = here && own.adds && (corrected || !isFromBook(here.id));
  if (here && (merges ? isPast : overwritten(here, own.file) === here))
    return { verdict: "same", action: "keep", caution: corrected ? "corrected" : null };
  if (merges) return { verdict: "changed", action: "update", caution: "corrected" };
  const isOlder = own.loses || (isPast && own.differences.some(({ about }) => about !== "deals"));
  const caution = corrected ? "corrected" : isOlder ? "older" : null;
  return { verdict: "changed", action: caution ? "keep" : "update", caution };
}

/** @param {number} token @param {MatchLine[]} lines @param {(share: number) => boolean} report @returns {Promise<Found[]>} */
export async function compared(token, lines, report) {
  const { matches, records } = await store.all();
  const stored = new Map(records.map((one) => [one.id, one]));
  await inSlices(
    candidates(lines, matches),
    ({ record, day }) =>
      call("book.hold", { token, match: asStored(record), day, fromBook: isFromBook(record.id) }),
    (share) => report(0.6 * share),
  );
  if (!report(0.6)) return [];
  call("book.compare", { token });
  await inSteps(
    () => call("book.step", { token }),
    (share) => report(0.6 + 0.2 * share),
  );
  if (!report(0.8)) return [];
  const verdicts = call("book.verdicts", { token });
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
    const group = own.group === null ? [own] : verdicts.filter((one) => one.group === own.group);
    const isDeleted = own.kind === "new" && stored.get(spareId)?.gone !== undefined;
    const verdict = isDeleted ? "deleted" : own.kind;
    /** @type {ReturnType<typeof change>} */
    const plain = { verdict, action: verdict === "new" ? "add" : "keep", caution: null };
    const outcome = verdict === "changed" ? change(own, group, stored) : plain;
    found.push({ ...lines[index], ...own, ...outcome, index, id: own.here ?? spareId, spareId });
  }
  await inSlices(verdicts, add, (share) => report(0.8 + 0.2 * share));
  return found;
}
