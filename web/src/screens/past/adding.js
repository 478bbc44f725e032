// Putting the form's match into the archive, and taking it out again.

import { common, pastWords as t } from "#words";
import { call, engine } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { forgetNames, rememberNames } from "../../session/known-names.js";
import { newId } from "../../storage/record.js";
import { typedDay } from "../../ui/controls/date-field.js";
import { say } from "../../ui/notices/messages.js";
import { untilReady } from "../../ui/notices/waiting-commands.js";
import { matchDay } from "../../ui/text/dates.js";
import { briefName } from "../../ui/text/names.js";
import { headline } from "../../ui/text/outcome.js";
import { refresh } from "../history/summaries.js";
import { fill, form, goOnToNext } from "./form.js";

/** @import { View } from "#bridge" */
/** @import { Form } from "./form.js" */

/** @param {Form} typed */
const build = ({ id, day, names, totals, highestWins }) =>
  call("past.build", {
    matchId: id,
    totals: names.map((name, seat) => [name, Number(totals[seat])]),
    ...typedDay(day),
    highestWins,
  });

/** @param {string} id */
const storedAs = async (id) => (await store.all()).matches.find((one) => one.id === id);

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
  const unknown = rememberNames(view.players.map(({ name }) => name));
  async function run() {
    await store.delete(typed.id);
    forgetNames(unknown);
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
