// What the scorer does to the open match, where that also changes the remembered table.

import { newId } from "../storage/record.js";
import { store } from "./device.js";
import { newMatchFile } from "./match-file.js";
import { rememberTable } from "./next-table.js";
import { timestamp } from "./time.js";
import { seated } from "./view.js";

/** @import { Edit, Rules, View } from "#bridge" */
/** @import { Label } from "../storage/record.js" */
/** @import { Shown } from "./store.js" */

/** @param {string[]} names @param {Rules} rules @param {Shown} [shown] */
export function startMatch(names, rules, shown) {
  const id = newId();
  rememberTable(names, rules);
  return store.start(id, newMatchFile(id, timestamp(), names, rules), shown);
}

/** @param {Edit} change @param {Omit<Label, "kind">} [about] @param {Shown} [shown] */
export async function editMatch(change, about, shown) {
  followTable(await store.edit(change, about, shown));
}

/** Returns what was undone or redone. @param {"undo" | "redo"} way */
export async function step(way) {
  const done = await store.step(way);
  followTable(done);
  return done.label;
}

/** The next new match starts from the table as it is now. @param {{before: View | null, after: View | null}} views */
function followTable({ before, after }) {
  if (!before || !after) return;
  const names = (/** @type {View["players"]} */ players) => players.map((player) => player.name);
  const [was, now] = [before, after].map((view) =>
    JSON.stringify([names(seated(view.players)), view.rematchRules]),
  );
  if (was === now) return;
  const respelt = names(before.players).filter((name) => !names(after.players).includes(name));
  rememberTable(names(seated(after.players)), after.rematchRules, respelt);
}
