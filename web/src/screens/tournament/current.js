// The tournament that the screens show, and every change to it.

import { changeWords, tournamentChangeWords as t } from "#words";
import { edited, stepped } from "../../data/changes.js";
import { canonical } from "../../data/digest.js";
import { call, engineReady } from "../../engine/engine.js";
import { Refusal, refusal } from "../../engine/refusal.js";
import { storage, store } from "../../session/device.js";
import { redraw } from "../../session/redraw.js";
import { asStored, storedTournament, tournamentOutline } from "../../session/tournaments.js";
import { say, signSaved } from "../../ui/notices/messages.js";

/** @import { TableView, TournamentEdit, TournamentView } from "#bridge" */
/** @import { Label, Stored } from "../../data/record.js" */

/**
 * @typedef {object} Current
 * @property {string} id
 * @property {Stored | null} record
 * @property {Stored[]} local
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
  file: current.view?.fitted ?? current.record?.file ?? "",
  local: current.local.map(asStored),
});

/** @param {Stored} record */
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
  const stored = { ...given(), file: record?.file ?? "" };
  const asks = [record, ...local].some((one) => one?.questions.length);
  const asked = JSON.stringify([stored, asks]);
  try {
    const view = record && asked !== lastAsked && call("tournament.view", stored);
    // The ranking is not final while a merge has left a question.
    if (view)
      Object.assign(current, {
        view: { ...view, over: view.over && !asks && !view.fitted },
        problem: null,
      });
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

/** @param {(record: Stored) => Stored} change */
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
  await amend((record) => {
    const { local } = given();
    const isShown = record.file === current.record?.file;
    const from =
      (isShown ? current.view : call("tournament.view", { file: record.file, local }))?.fitted ??
      record.file;
    return edited(record, call("tournament.edit", { file: from, local, change }), label, { from });
  });
  done?.();
  const { unsaved, unsafe } = storage.trouble();
  if (unsaved || unsafe) say(t.notSafe(describe(label)));
  else signSaved(changeWords.saved(describe(label)));
}

/** It is refused if another tab has changed the tournament since it was drawn. @param {"undo" | "redo"} way */
export async function undoOrRedo(way) {
  const seen = current.record?.[way].at(-1);
  if (!seen) return;
  const { label } = seen;
  let isOutdated = false;
  await amend((old) => {
    if (canonical(old[way].at(-1)) !== canonical(seen)) throw refusal("tournament_changed");
    const { record, outdated = false } = stepped(old, way, seen);
    isOutdated = outdated;
    return record;
  });
  if (isOutdated) return say(changeWords.outdated(describe(label)));
  const kept = way === "undo" && label.edit === "use_sheet" ? ` ${t.dealsKept}` : "";
  say((way === "undo" ? changeWords.undone : changeWords.redone)(describe(label)) + kept);
}

/** @param {string} id */
export const tableWithId = (id) =>
  current.view?.series.flatMap(({ tables }) => tables).find((table) => table.id === id);

/** Where a table is, for the label of an undo step. @param {TableView} table */
export const placeOf = ({ series, number }) => ({ series, table: number });
