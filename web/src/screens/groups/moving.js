// Moving matches and tournaments to another group.

import { nothing } from "lit-html";
import { counts, groupWords as t } from "#words";
import { movedTo } from "../../data/changes.js";
import { isTournament } from "../../data/record.js";
import { call, engineReady } from "../../engine/engine.js";
import { currentGroup, groupIdOf, hasGroups, knownGroups } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { groupRecords } from "../../session/groups.js";
import { groupOf, renamed } from "../../session/renames.js";
import { dropDownRow } from "../../ui/controls/controls.js";
import { inSlices } from "../../ui/device/slices.js";
import { offerUndo, say } from "../../ui/notices/messages.js";
import { summaries } from "../history/summaries.js";
import { enterGroup } from "./entering.js";

/** @import { Write } from "../../data/keeper.js" */
/** @import { ArchiveItem } from "../history/archive-item.js" */

const READ_AT_ONCE = 50;

/** Nothing while there is only one group. @param {string} chosen @param {(id: string) => unknown} choose */
export const groupRow = (chosen, choose, label = t.group, groups = knownGroups.value) =>
  hasGroups()
    ? dropDownRow(
        { id: "group", label },
        groups.map(({ id, name }) => [id, name]),
        chosen,
        choose,
      )
    : nothing;

/** "3 matches and 1 tournament". @param {ArchiveItem[]} items */
export function counted(items) {
  const played = items.filter(({ summary }) => !summary.tally || summary.counts);
  const tournaments = played.filter(({ record }) => isTournament(record)).length;
  return counts.stored(played.length - tournaments, tournaments);
}

/** A tally's days stay together. @param {ArchiveItem[]} items */
export function withAllDays(items) {
  const tallies = new Set(items.flatMap(({ summary }) => summary.tally ?? []));
  const days = (summaries.all ?? []).filter(({ summary }) => tallies.has(summary.tally ?? ""));
  return [...new Set([...items, ...days])];
}

/** All or none. The group's renames then hold in them. @param {ArchiveItem[]} items @param {string} group @param {(share: number) => unknown} [report] */
export async function move(items, group, report) {
  await engineReady;
  const ids = items.flatMap(({ record, local }) => [record, ...local].map(({ id }) => id));
  const { renames } = groupOf(groupRecords.get(group));
  /** @type {Write[]} */
  const writes = [];
  for (let at = 0; at < ids.length; at += READ_AT_ONCE) {
    const { records } = await store.all(ids.slice(at, at + READ_AT_ONCE));
    /** @param {Write["record"]} parent */
    const step = (parent) => {
      const record = movedTo(parent, group, knownGroups.value);
      writes.push({ parent, record: renames.length > 0 ? renamed(record, renames, call) : record });
    };
    await inSlices(
      records.filter(({ deleted }) => !deleted),
      step,
      () => true,
    );
    report?.(at / ids.length);
  }
  await store.rewrite(writes);
}

/** @param {ArchiveItem[]} chosen @param {string} group @param {(share: number) => unknown} [report] */
export async function moveAndSay(chosen, group, report) {
  const [items, from] = [withAllDays(chosen), groupIdOf(chosen[0].record)];
  await move(items, group, report);
  await enterGroup(currentGroup().id);
  offerUndo(
    t.moved(counted(items), knownGroups.value.find(({ id }) => id === group)?.name ?? ""),
    async () => {
      await move(items, from);
      await enterGroup(currentGroup().id);
      say(t.movedBack);
    },
  );
}
