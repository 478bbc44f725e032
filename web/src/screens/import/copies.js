// Python says how an arriving match stands to what is stored. This fetches what it needs for that,
// and makes the write for what the user has chosen.

import { call } from "../../engine/engine.js";
import { store } from "../../state/device.js";
import { dropDrafts, keepDraft } from "../../state/stored-drafts.js";
import { timestamp } from "../../state/time.js";
import { newId } from "../../storage/record.js";
import { say } from "../../ui/messages.js";
import { receiveWords as t } from "./receive-words.js";

/** @import { Arrival, Conflict } from "#bridge" */
/** @import { Put } from "../../state/records.js" */
/** @import { MatchRecord } from "../../storage/record.js" */
/** @typedef {Map<string, MatchRecord>} Stored By id. */
/** @typedef {"here" | "there" | "both"} Choice */

/** @returns {Promise<Stored>} */
export async function storedById() {
  const { matches } = await store.all();
  return new Map(matches.map((record) => [record.id, record]));
}

/**
 * @param {Arrival} arrival
 * @param {Stored} stored
 * @param {{earlier?: Map<string, Arrival>, figuresOnly?: boolean}} more What came before it in a
 *   backup, and whether it is from a spreadsheet, which holds no more than figures.
 */
export function judge({ id, spareId, file, queue }, stored, { earlier, figuresOnly = false }) {
  const ids = [id, spareId];
  const here = ids.flatMap((one) => stored.get(one) ?? []);
  return call("formats.judge", {
    arrival: { id, spareId, file, queue },
    stored: here.map((record) => ({ id: record.id, file: record.file, waiting: record.queue })),
    earlier: ids.flatMap((one) => earlier?.get(one) ?? []),
    figures_only: figuresOnly,
  });
}

/** Revision 0 makes the write fail if another tab has stored that match meanwhile. @param {Arrival} arrival @returns {Put} */
export const putOf = ({ id, file, queue }, revision = 0) => ({ id, file, queue, revision });

/** Store them. Another copy that is in the bin under the same id stays there, under a new one. @param {Put[]} puts */
export async function takeIn(puts) {
  const { bin } = await store.all();
  const displaced = bin
    .filter((old) => puts.some(({ id, file }) => id === old.id && file !== old.file))
    .map(({ file, queue }) => ({ id: newId(), file, queue, binned: true }));
  await store.put([...puts, ...displaced]);
}

/** @param {Conflict} conflict @param {Choice} choice @param {Stored} stored @returns {Put | null} */
export function putFor({ arrival, here }, choice, stored) {
  if (choice === "here") return null;
  const beside = choice === "both";
  const taken = call("formats.accept", { arrival, created: here.created ?? timestamp(), beside });
  return putOf(taken, beside ? 0 : stored.get(arrival.id)?.revision);
}

/**
 * Say what was done. A deal that was half entered on a sheet that is now replaced may be on the new
 * one already, so it is put aside.
 * @param {string} text @param {Conflict[]} taken
 */
export function sayReplaced(text, taken) {
  const ids = taken.filter(({ deals }) => deals.length > 0).map(({ arrival }) => arrival.id);
  const dropped = dropDrafts(({ match, corrects }) => !corrects && ids.includes(match));
  if (dropped.length === 0) return say(text);
  const action = { label: t.keepDraft, run: () => dropped.forEach(keepDraft) };
  say(`${text} ${t.draftDropped}`, { action });
}
