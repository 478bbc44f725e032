// The tournament that the screens show, and every change to it.

import { changeWords, tournamentChangeWords as t } from "#words";
import { call, engineReady } from "../../engine/engine.js";
import { Refusal, refusal } from "../../engine/refusal.js";
import { storage, store } from "../../session/device.js";
import { redraw } from "../../session/redraw.js";
import { asStored, storedTournament, tournamentOutline } from "../../session/tournaments.js";
import { stepped, withFile } from "../../storage/undo-steps.js";
import { say, signSaved } from "../../ui/notices/messages.js";

/** @import { TableView, TournamentEdit, TournamentView } from "#bridge" */
/** @import { Label, MatchRecord } from "../../storage/record.js" */

/**
 * @typedef {object} Current
 * @property {string} id
 * @property {MatchRecord | null} record
 * @property {MatchRecord[]} local
 * @property {TournamentView | null} view Null until Python has answered, and if it refuses.
 * @property {Refusal | null} problem
 * @property {boolean} isGone
 */

/** @param {string} id @returns {Current} */
const unread = (id) => ({ id, record: null, local: [], view: null, problem: null, isGone: false });

export const current = unread("");
let lastAsked = "";
/** @type {Promise<unknown>} */
let reading = Promise.resolve();

/** What each of Python's calls about it is given. */
export const given = () => ({
  file: current.record?.file ?? "",
  local: current.local.map(asStored),
});

/** @param {MatchRecord} record */
async function readLocalMatches(record) {
  const ids = tournamentOutline(record.file).tables.flatMap(({ id, sheet }) => (sheet ? id : []));
  const seen = [store.record, ...current.local];
  const found = await Promise.all(
    ids.map((id) => store.read(id, seen.find((one) => one?.id === id) ?? null)),
  );
  return found.flatMap((one) => (one && !one.deleted ? one : []));
}

async function read() {
  await engineReady;
  const { id } = current;
  const record = await storedTournament(id, current.record);
  const local = record ? await readLocalMatches(record) : [];
  if (id !== current.id) return;
  Object.assign(current, { record, local, isGone: !record });
  const asked = JSON.stringify(given());
  try {
    if (record && asked !== lastAsked)
      Object.assign(current, { view: call("tournament.view", given()), problem: null });
  } catch (problem) {
    if (!(problem instanceof Refusal)) throw problem;
    Object.assign(current, { view: null, problem });
  }
  lastAsked = asked;
  redraw();
}

/** Read it again, after any reading that is under way. */
export function refresh() {
  reading = reading.then(read, read);
  return reading;
}

/** @param {string} id */
export function select(id) {
  if (id !== current.id) {
    Object.assign(current, unread(id));
    lastAsked = "";
  }
  current.isGone = false;
  return refresh();
}

/** @param {(record: MatchRecord) => MatchRecord} change May be called again, on another tab's work. */
export async function amend(change) {
  await store.amend(current.id, current.record, (record) => {
    if (!record || record.deleted) throw refusal("tournament_closed");
    return change(record);
  });
  await refresh();
}

/** @param {Label} label */
const describe = (label) =>
  (label.edit && t.changes[label.edit]?.(label)) ??
  changeWords.changes[label.kind]?.(label) ??
  changeWords.someChange;

/**
 * Make one of the core's edits, as a step that can be undone, and say so.
 * @param {TournamentEdit} change
 * @param {Omit<Label, "kind">} [about] What the undo message names.
 * @param {() => unknown} [done] Closes screens, before the message shows.
 */
export async function edit(change, about, done) {
  /** @type {Label} */
  const label = { kind: "tournament", edit: change.kind, ...about };
  await amend((record) =>
    withFile(record, call("tournament.edit", { ...given(), file: record.file, change }), label),
  );
  done?.();
  const { unsaved, unsafe } = storage.trouble();
  if (unsaved || unsafe) say(t.notSafe(describe(label)));
  else signSaved(changeWords.saved(describe(label)));
}

/** It is refused if another tab has changed the tournament since it was drawn. @param {"undo" | "redo"} way */
export async function undoOrRedo(way) {
  const seen = current.record?.file;
  const label = current.record?.[way].at(-1)?.label;
  if (!label) return;
  await amend((record) => {
    if (record.file !== seen) throw refusal("tournament_changed");
    return stepped(record, way, 0).record;
  });
  if (label.kind === "rename" && way === "undo")
    return say(changeWords.nameStays(label.name ?? ""));
  const kept = way === "undo" && label.edit === "use_sheet" ? ` ${t.dealsKept}` : "";
  say((way === "undo" ? changeWords.undone : changeWords.redone)(describe(label)) + kept);
}

/** @param {string} id */
export const tableWithId = (id) =>
  current.view?.series.flatMap(({ tables }) => tables).find((table) => table.id === id);

/** Where a table is, for the label of an undo step. @param {TableView} table */
export const placeOf = ({ series, number }) => ({ series, table: number });
