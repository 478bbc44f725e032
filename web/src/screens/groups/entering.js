// Making a group the current one. Its table is that of its latest match.

import { call, engineReady } from "../../engine/engine.js";
import { agreedRules } from "../../session/commands.js";
import { currentGroup, groupIdOf, isInGroup } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { houseRulesOf } from "../../session/house-rules.js";
import { abandonTable, lastTable, MOST_KNOWN_PLAYERS } from "../../session/next-table.js";
import { seated } from "../../session/players.js";
import { today } from "../../session/time.js";
import { clubOf } from "../history/evenings.js";
import { settled } from "../history/summaries.js";

/** @import { ArchiveItem } from "../history/archive-item.js" */

/** The one that was on the sheet last, or else the one that was played last. @param {ArchiveItem[]} items */
function latestOf(items) {
  const own = items.filter(
    ({ summary, isDouble, problem }) =>
      !summary.tournament && !summary.table && !isDouble && !problem,
  );
  const newest = own.find(({ summary }) => (summary.day ?? "") <= today()) ?? own[0];
  return own.find(({ record }) => record.touched && today(record.touched) === today()) ?? newest;
}

let behind = "";

/** @param {string} group @param {string} [match] The one to take the table from, which is open already. */
export async function enterGroup(group, match) {
  await engineReady;
  const items = (await settled()).filter(({ record }) => groupIdOf(record) === group);
  const id = match ?? latestOf(items)?.record.id;
  const file = id && (await store.read(id))?.file;
  const view = file ? call("game.view", { file }) : null;
  const people = new Map(
    items.flatMap(({ summary }) =>
      summary.people.map(({ key, name }) => /** @type {const} */ ([key, name])),
    ),
  );
  abandonTable();
  // The match comes first, so that the screen changes only once.
  if (id && view && !match) {
    behind = id;
    await store.open(id, { behind: true }).finally(() => (behind = ""));
  }
  lastTable.set({
    group,
    match: id ?? "",
    names: view ? seated(view.players).map(({ name }) => name) : [],
    ...(view ? agreedRules(view) : houseRulesOf(lastTable.value)),
    club: !match && items[0]?.summary.tournament ? clubOf(items) : undefined,
    known: [...people.values()].slice(0, MOST_KNOWN_PLAYERS),
  });
}

// Opening another group's match, as a link may do, enters that group.
let seen = store.record?.touched;
store.watch(() => {
  const { record } = store;
  const isOpened = record?.touched !== seen && today(record?.touched ?? 0) === today();
  seen = record?.touched;
  if (!record || !isOpened || isInGroup(record) || record.id === behind) return;
  lastTable.set({ ...lastTable.value, group: groupIdOf(record) });
  enterGroup(currentGroup().id, store.view?.table ? "" : record.id);
});
