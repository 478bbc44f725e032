// Undo and redo, and the messages that confirm a change.

import { exchangeWords, changeWords as t } from "#words";
import { engine } from "../../engine/engine.js";
import { refusal } from "../../engine/refusal.js";
import { BIN_DAYS, putInBin, takeFromBin } from "../../session/bin.js";
import { addDeal, editMatch, step } from "../../session/commands.js";
import { currentGroup } from "../../session/current-group.js";
import { storage, store } from "../../session/device.js";
import { isShared } from "../../session/groups.js";
import { addRoutes } from "../layout/routes.js";
import { isAccepted } from "./consequences.js";
import { offerUndo, say, signSaved, spokenTotals } from "./messages.js";
import { callOffWaiting, untilReady } from "./waiting-commands.js";

/** @import { DealData, Edit } from "#bridge" */
/** @import { Label } from "../../data/record.js" */

/** @param {Label} label */
const describe = (label) => t.changes[label.kind]?.(label) ?? t.someChange;

/** Say that it is done, and "saved" only if it is on disk. @param {string} what @param {string} done */
function confirm(what, done, isNews = false) {
  const { unsaved, unsafe } = storage.trouble();
  const spoken = spokenTotals();
  if (unsaved || unsafe) say(unsaved ? t.notSaved(what) : t.notSafe(what), { spoken });
  else if (isNews) say(done, { spoken });
  else signSaved(`${done} ${spoken}`);
}

/** Record a deal and say so. @param {DealData} deal @param {string[] | undefined} seen @param {() => void} shown */
export async function saveDeal(deal, seen, shown) {
  const { number, again } = await addDeal(deal, seen, shown);
  const what = describe({ kind: "add_deal", deal: number });
  confirm(what, again ? t.alreadyThere(number) : t.dealSaved(number), again);
}

/** Edit the open match and say so. Resolves with false if that was called off. @param {Edit} edit @param {Omit<Label, "kind">} [about] @param {() => void} [shown] */
export async function change(edit, about, shown) {
  const label = { kind: edit.kind, ...about };
  if (engine.phase !== "ready") {
    const place = () => `${store.outline?.id} ${store.outline?.played}`;
    const seen = place();
    if (!(await untilReady(edit.kind, () => describe(label)))) return false;
    if (place() !== seen) throw refusal("match_changed");
  }
  if (!(await isAccepted(edit, describe(label)))) return false;
  await editMatch(edit, about, shown);
  confirm(describe(label), edit.kind === "finish" ? t.finished : t.saved(describe(label)));
  return true;
}

/** Put a match in the bin and say so. @param {string} id @param {() => unknown} [changed] Called after the deletion, and again after Undo. */
export async function deleteMatch(id, changed) {
  const wasOpen = store.record?.id === id;
  await putInBin(store, id);
  await changed?.();
  offerUndo(
    isShared(currentGroup().id) ? exchangeWords.deletesThere : t.binned(BIN_DAYS),
    async () => {
      await takeFromBin(store, id);
      if (wasOpen) await store.open(id);
      await changed?.();
      say(t.restored);
    },
  );
}

/** @param {"undo" | "redo"} way */
async function takeStep(way) {
  // If the last command is still waiting for Python, Undo only calls it off.
  if (way === "undo" && callOffWaiting()) return;
  const { label, outdated } = await step(way);
  if (!label) return;
  if (outdated) return say(t.outdated(describe(label)));
  say((way === "undo" ? t.undone : t.redone)(describe(label)), { spoken: spokenTotals() });
}

addRoutes({ step: takeStep });
