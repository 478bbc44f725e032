// The tournament that the screens show, and every change to it.

import { changeWords, tournamentChangeWords as t } from "#words";
import { created, edited, restored, stepped } from "../../data/changes.js";
import { canonical } from "../../data/digest.js";
import { keyOf } from "../../data/facts/facts.js";
import { call, engineReady } from "../../engine/engine.js";
import { Refusal, refusal } from "../../engine/refusal.js";
import { dropSheet, groupsMatch } from "../../session/base.js";
import { groupIdOf, isInGroup } from "../../session/current-group.js";
import { storage, store } from "../../session/device.js";
import { markResultSeen } from "../../session/ending.js";
import { lastTable } from "../../session/next-table.js";
import { redraw } from "../../session/redraw.js";
import { sheetWrites } from "../../session/table-sheets.js";
import { today } from "../../session/time.js";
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
  const isNews = asked !== lastAsked;
  lastAsked = asked;
  redraw();
  if (!isNews || !record || !current.view) return;
  noteClub(record, current.view);
  // If this fails, the ranking still goes by the tournament's rules, and the next change tries again.
  await store.rewrite(sheetWrites(record, local, call)).catch(() => {});
}

/** From the day of a tournament on, the home leads to it and then to the next one. @param {Stored} record @param {TournamentView} view */
function noteClub(record, { day, over }) {
  const { club } = lastTable.value;
  if (isInGroup(record) && day >= (club?.day ?? today()))
    lastTable.set({ ...lastTable.value, club: { ...club, day, over } });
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
async function amend(change) {
  const onSheet = localTable(({ id }) => id === groupsMatch()?.id);
  await store.amend(current.id, current.record, (record) => {
    if (!record || record.deleted) throw refusal("tournament_closed");
    return change(record);
  });
  await refresh();
  if (!onSheet || localTable(({ id }) => id === onSheet.id)) return;
  // The sheet behind this screen must not go on for a table that no longer has it.
  const next = localTable(
    ({ series, number }) => series === onSheet.series && number === onSheet.number,
  );
  if (next) await openSheet(next, true);
  else dropSheet();
}

/** @param {(table: TableView) => boolean} isWanted */
const localTable = (isWanted) => allTables().find((one) => one.source === "local" && isWanted(one));

/** Store a table's match and put it on the sheet. @param {TableView} table @param {boolean} keepsDeals Those of a sheet that it has or once had. */
export async function openSheet({ id }, keepsDeals) {
  await store.amend(id, null, (old) => {
    const local = keepsDeals && old && !old.deleted ? [asStored(old)] : [];
    const file = call("tournament.local_match", { ...given(), local, table: id });
    const group = groupIdOf(current.record ?? {});
    if (!old?.state)
      return restored({ ...created(id, "match", file, Date.now(), group), gone: old?.gone });
    const from = call("merging.fitted", { file: old.file });
    return edited(restored(old), file, { kind: "replace_match" }, { from });
  });
  markResultSeen();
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
    const file = call("tournament.edit", { file: from, local, change });
    // A table that is brought back finds its result still in the document.
    const kept = change.kind === "seat_as_played" && keyOf("result", change.table);
    return edited(record, file, label, { from, only: (key) => key !== kept });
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

export const allTables = () => current.view?.series.flatMap(({ tables }) => tables) ?? [];

/** @param {string} id */
export const tableWithId = (id) => allTables().find((table) => table.id === id);

/** Where a table is, for the label of an undo step. @param {TableView} table */
export const placeOf = ({ series, number }) => ({ series, table: number });
