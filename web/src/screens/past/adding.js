// Putting the form's match into the archive, and taking it out again.

import { call, engine } from "../../engine/engine.js";
import { common } from "../../i18n/common-words.js";
import { store } from "../../state/device.js";
import { sameName } from "../../state/names.js";
import { lastTable, MOST_KNOWN_PLAYERS } from "../../state/next-table.js";
import { newId } from "../../storage/record.js";
import { typedDay } from "../../ui/date-field.js";
import { matchDay } from "../../ui/dates.js";
import { say } from "../../ui/messages.js";
import { briefName } from "../../ui/names.js";
import { headline } from "../../ui/outcome.js";
import { untilReady } from "../../ui/waiting-commands.js";
import { refresh } from "../history/summaries.js";
import { fill, form, goOnToNext } from "./form.js";
import { t } from "./past-words.js";

/** @import { View } from "#bridge" */
/** @import { Form } from "./form.js" */

/** @param {Form} typed */
const build = ({ id, day, names, totals, highestWins }) =>
  call("past.build", {
    match_id: id,
    totals: names.map((name, seat) => [name, Number(totals[seat])]),
    ...typedDay(day),
    highest_wins: highestWins,
  });

/** @param {string} id */
const storedAs = async (id) => (await store.all()).matches.find((one) => one.id === id);

/** They are offered from now on, after those who played lately. Returns the way back. @param {View} view */
function rememberNames({ players }) {
  /** @param {string[]} known */
  const setKnown = (known) => lastTable.set({ ...lastTable.value, known });
  const { known } = lastTable.value;
  const added = players
    .map(({ name }) => name)
    .filter((name) => !known.some((one) => sameName(one, name)));
  if (added.length > 0) setKnown([...known, ...added].slice(0, MOST_KNOWN_PLAYERS));
  return () => setKnown(lastTable.value.known.filter((name) => !added.includes(name)));
}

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
  const there = await storedAs(typed.id);
  if (there && there.file !== file) {
    fill({ id: newId() });
    return addMatch();
  }
  if (!there) await store.put([{ id: typed.id, file, revision: 0 }]);
  goOnToNext();
  const forgetNames = rememberNames(view);
  async function run() {
    await store.delete(typed.id);
    forgetNames();
    form.set(typed);
    say(t.takenBack);
    await refresh();
  }
  say(described(view), { action: { label: common.undo, run } });
  refresh();
  return true;
}

/** A reload between storing the match and clearing the form leaves its totals behind. */
export async function dropIfAdded() {
  const typed = form.value;
  if (!(await storedAs(typed.id)) || form.value !== typed) return;
  goOnToNext();
  say(t.alreadyAdded);
}
