// What the scorer does to the open match, where that also changes the remembered table.

import { newMatchFile } from "../data/match-file.js";
import { newId } from "../data/record.js";
import { currentGroup } from "./current-group.js";
import { store } from "./device.js";
import { houseRulesOf } from "./house-rules.js";
import { abandonTable, adoptRules, lastTable, rememberTable } from "./next-table.js";
import { seated } from "./players.js";
import { currentName } from "./saved-rules.js";
import { isEarlierDay } from "./tally.js";
import { dealTime, timestamp } from "./time.js";

/** @import { DealData, Edit, RuleSet, View } from "#bridge" */
/** @import { Label } from "../data/record.js" */
/** @import { Shown } from "./store.js" */

/** @param {string[]} names @param {RuleSet} house @param {Shown} [shown] @param {number} [dealer] The seat that deals first. @param {Record<string, number>} [paper] Begins a tally. */
export function startMatch(names, house, shown, dealer, paper) {
  const [id, named] = [newId(), { ...house, rulesName: currentName(house) }];
  rememberTable(id, names, named);
  abandonTable();
  return store.start(
    id,
    newMatchFile(id, timestamp(), names, named, dealer, paper),
    shown,
    currentGroup().id,
  );
}

/** A rematch goes by the rules of its match, unless others were adopted for the next one. @param {View} view */
export const rematchRules = (view) =>
  lastTable.value.adopted ? houseRulesOf(lastTable.value) : agreedRules(view);

/** A deal that is added to an earlier day of a tally belongs to that day. @param {DealData} deal */
const timed = (deal) => (isEarlierDay() ? deal : { ...deal, played: dealTime() });

/** @param {DealData} deal @param {() => void} draw */
export const expectDeal = (deal, draw) => store.expectDeal(timed(deal), draw);

/** @param {DealData} deal @param {string[] | undefined} seen @param {Shown} [shown] */
export function addDeal(deal, seen, shown) {
  abandonTable();
  return store.addDeal(timed(deal), seen, shown);
}

/** @param {Edit} change @param {Omit<Label, "kind">} [about] @param {Shown} [shown] */
export async function editMatch(change, about, shown) {
  abandonTable();
  followTable(await store.edit(change, about, shown));
}

/** Returns what was undone or redone. @param {"undo" | "redo"} way */
export async function step(way) {
  const done = await store.step(way);
  followTable(done);
  return done;
}

/** @param {View} view */
export const agreedRules = (view) => ({ ...houseRulesOf(view), rules: view.rematchRules });

/** The next new match starts from the last one's table as it is now, not from an older one's. @param {{before: View | null, after: View | null}} views */
function followTable({ before, after }) {
  const id = store.record?.id;
  // A tournament's table is not the family's.
  if (!before || !after || !id || after.table) return;
  // Earlier releases did not note which match it was.
  if (id !== (lastTable.value.match ?? (before.over ? "" : id))) return;
  const names = (/** @type {View["players"]} */ players) => players.map((player) => player.name);
  /** @param {(view: View) => unknown} part */
  const differs = (part) => JSON.stringify(part(before)) !== JSON.stringify(part(after));
  if (!differs(agreedRules) && !differs(({ players }) => names(seated(players)))) return;
  const adopted = lastTable.value.adopted && !differs(agreedRules) && houseRulesOf(lastTable.value);
  const respelt = names(before.players).filter((name) => !names(after.players).includes(name));
  rememberTable(id, names(seated(after.players)), agreedRules(after), respelt);
  if (adopted) adoptRules(adopted);
}
