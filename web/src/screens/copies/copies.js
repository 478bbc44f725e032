// Python says how an arriving match stands to what is stored. This fetches what it needs for that,
// and makes the write for what the user has chosen.

import { copyWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { Refusal } from "../../engine/refusal.js";
import { store } from "../../session/device.js";
import { dropDrafts, keepDraft } from "../../session/stored-drafts.js";
import { asStored } from "../../session/tournaments.js";
import { newId } from "../../storage/record.js";
import { typedDay } from "../../ui/controls/date-field.js";
import { say } from "../../ui/notices/messages.js";

/** @import { Arrival, ConflictView } from "#bridge" */
/** @import { Put } from "../../storage/record-changes.js" */
/** @import { MatchRecord } from "../../storage/record.js" */
/** @typedef {Map<string, MatchRecord>} Stored By id. */
/** @typedef {"here" | "there" | "both"} Choice */

/** @returns {Promise<Stored>} */
export async function storedById() {
  const { matches } = await store.all();
  return new Map(matches.map((record) => [record.id, record]));
}

/** As Python takes them. @param {string[]} ids @param {Stored} stored */
export const storedUnder = (ids, stored) => ids.flatMap((id) => stored.get(id) ?? []).map(asStored);

/**
 * @param {Arrival} arrival
 * @param {Stored} stored
 * @param {{earlier?: Map<string, Arrival>, figuresOnly?: boolean}} more What came before it in a
 *   backup, and whether it is from a spreadsheet, which holds no more than figures.
 */
export function judge({ id, spareId, file, queue }, stored, { earlier, figuresOnly = false }) {
  const ids = [id, spareId];
  return call("formats.judge", {
    arrival: { id, spareId, file, queue },
    stored: storedUnder(ids, stored),
    earlier: ids.flatMap((one) => earlier?.get(one) ?? []),
    figuresOnly,
  });
}

/** Revision 0 makes the write fail if another tab has stored that match meanwhile. @param {Arrival} arrival @returns {Put} */
export const putOf = ({ id, file, queue }, revision = 0) => ({ id, file, queue, revision });

/** Store them. Another copy that is in the bin under the same id stays there, under a new one. @param {Put[]} puts */
export async function takeIn(puts) {
  const { bin } = await store.all();
  const files = new Map(puts.map(({ id, file }) => [id, file]));
  const displaced = bin
    .filter(({ id, file }) => (files.get(id) ?? file) !== file)
    .map(({ file, queue }) => ({ id: newId(), file, queue, binned: true }));
  await store.put([...puts, ...displaced]);
}

/** Store a match and put it on the sheet; in memory, if storage fails. @param {Put} put */
export async function carryOnWith(put) {
  await takeIn([put]).catch((error) => {
    if (!(error instanceof Refusal && error.code === "not_stored")) throw error;
  });
  await store.openFile(put.id, put.file);
}

/**
 * With the day that was typed for it, if any.
 * @template {{file: string}} T
 * @param {T} match
 * @param {import("../../ui/controls/date-field.js").Typed} day
 */
export function dated(match, day) {
  if (day === "") return match;
  const change = { kind: /** @type {const} */ ("set_date"), ...typedDay(day) };
  return { ...match, file: call("game.edit", { file: match.file, change }).file };
}

/** @param {ConflictView} conflict @param {Choice} choice @param {Stored} stored @returns {Put | null} */
export function putFor({ arrival, here }, choice, stored) {
  if (choice === "here") return null;
  const beside = choice === "both";
  const taken = call("formats.accept", { arrival, created: here.created, beside });
  return putOf(taken, beside ? 0 : stored.get(arrival.id)?.revision);
}

/** A deal that was half entered on a sheet that is now replaced may be on the new one already. @param {string[]} ids */
export function putAsideDrafts(ids) {
  const dropped = dropDrafts(({ match, corrects }) => !corrects && ids.includes(match));
  const action = { label: t.keepDraft, run: () => dropped.forEach(keepDraft) };
  return dropped.length > 0 ? { text: t.draftDropped, action } : null;
}

/** Say what was done. @param {string} text @param {ConflictView[]} taken */
export function sayReplaced(text, taken) {
  const ids = taken.filter(({ deals }) => deals.length > 0).map(({ arrival }) => arrival.id);
  const aside = putAsideDrafts(ids);
  if (aside) say(`${text} ${aside.text}`, { action: aside.action });
  else say(text);
}
