// The past match that is being typed, and adding it. It is stored, so that Back and a reload keep it.

import { pastWords as t } from "#words";
import { created } from "../../data/changes.js";
import { canonical } from "../../data/digest.js";
import { factsOf } from "../../data/match-file.js";
import { newId } from "../../data/record.js";
import { call, engine } from "../../engine/engine.js";
import { putInBin } from "../../session/bin.js";
import { currentGroup } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { useNames } from "../../session/groups.js";
import { forgetNames, rememberNames } from "../../session/known-names.js";
import { lastTable } from "../../session/next-table.js";
import { remembered } from "../../session/remembered.js";
import { typedDay } from "../../ui/controls/date-field.js";
import { headline } from "../../ui/layout/standings.js";
import { offerUndo, say } from "../../ui/notices/messages.js";
import { untilReady } from "../../ui/notices/waiting-commands.js";
import { matchDay } from "../../ui/text/dates.js";
import { briefName } from "../../ui/text/names.js";
import { refresh } from "../history/summaries.js";
import { asSeats } from "../setup/seats.js";

/** @import { View } from "#bridge" */

/**
 * @typedef {object} PastMatch
 * @property {string} id The match gets it, so that saving twice adds it once.
 * @property {import("../../ui/controls/date-field.js").Typed} day
 * @property {string[]} names
 * @property {string[]} totals As typed: digits, perhaps after a minus.
 * @property {boolean} highestWins
 */

/** @param {any} value */
const isTexts = (value) => Array.isArray(value) && value.every((one) => typeof one === "string");

/** @param {any} value */
const isPastMatch = (value) =>
  typeof value?.id === "string" &&
  (value.day === null || typeof value.day === "string") &&
  isTexts(value.names) &&
  isTexts(value.totals) &&
  value.names.length === value.totals.length &&
  typeof value.highestWins === "boolean";

/** @returns {PastMatch} */
function firstForm() {
  const names = asSeats(lastTable.value.names);
  return { id: newId(), day: "", names, totals: names.map(() => ""), highestWins: false };
}

const stored = remembered("past-match", /** @type {PastMatch | null} */ (null), isPastMatch);

export const form = {
  /** Until something is typed, it follows the last table. */
  get value() {
    return stored.value ?? firstForm();
  },
  set: stored.set,
};

/** @param {Partial<PastMatch>} changes */
export const fill = (changes) => form.set({ ...form.value, ...changes });

/** The next match in a notebook mostly has the same people, and a date close by. */
const goOnToNext = () => fill({ id: newId(), totals: form.value.names.map(() => "") });

export const holdsTotals = () => form.value.totals.some(Boolean);

/** A total stays with its seat when that is renamed, and with its name when another seat goes. @param {string[]} names */
export function setNames(names) {
  const old = form.value;
  const isShorter = names.length < old.names.length;
  const totals = names.map(
    (name, seat) => old.totals[isShorter ? old.names.indexOf(name) : seat] ?? "",
  );
  fill({ names, totals });
}

/** @param {PastMatch} typed */
const build = ({ id, day, names, totals, highestWins }) =>
  call("past.build", {
    matchId: id,
    totals: names.map((name, seat) => [name, Number(totals[seat])]),
    ...typedDay(day),
    highestWins,
  });

/** @param {string} file */
const typedIn = (file) =>
  canonical([factsOf(file)?.created, factsOf(file)?.players, factsOf(file)?.rules]);

/** @param {View} view */
function described(view) {
  const players = view.players.map((one) => ({ ...one, name: briefName(view.players, one.id) }));
  return t.added(matchDay(view.created), headline({ ...view, players }));
}

/** Resolves with whether it was added. It is not if the wait for Python is called off. */
export async function addMatch() {
  if (engine.phase !== "ready" && !(await untilReady("past", () => t.adding))) return false;
  const typed = form.value;
  const { file, view } = build(typed);
  // Another tab, or this one just before a reload, may have saved it already.
  const there = await store.read(typed.id);
  if (there && (there.deleted || typedIn(there.file) !== typedIn(file))) {
    fill({ id: newId() });
    return addMatch();
  }
  if (!there)
    await store.rewrite([
      { parent: null, record: created(typed.id, "match", file, Date.now(), currentGroup().id) },
    ]);
  useNames(typed.names);
  goOnToNext();
  const unknown = rememberNames(view.players.map(({ name }) => name));
  offerUndo(described(view), async () => {
    await putInBin(store, typed.id);
    forgetNames(unknown);
    form.set({ ...typed, id: newId() });
    say(t.takenBack);
    await refresh();
  });
  refresh();
  return true;
}

/** A reload between storing the match and clearing the form leaves its totals behind. */
export async function dropIfAdded() {
  const typed = form.value;
  if ((await store.read(typed.id))?.deleted !== false || form.value !== typed) return;
  goOnToNext();
  say(t.alreadyAdded);
}
