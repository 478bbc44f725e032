// Python's sums over the current group's matches. It is given them once, and then asked.

import { breathe } from "../../data/browser.js";
import { call, engineReady } from "../../engine/engine.js";
import { currentGroup, isGuest } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { noteGroup, notesOf } from "../../session/group-notes.js";
import { today } from "../../session/time.js";
import { inSlices } from "../../ui/device/slices.js";
import { matchesIn } from "../history/archive-item.js";
import { inSet } from "../history/rule-sets.js";
import { summaries } from "../history/summaries.js";

/** @import { Choices } from "#bridge" */
/** @import { SeasonChoices } from "../../session/group-notes.js" */
/** @import { ArchiveItem } from "../history/archive-item.js" */
/** @import { SetId } from "../history/rule-sets.js" */

const LOADED_AT_ONCE = 200;

/** A preference of this device, for each group. @returns {SeasonChoices} */
export const seasonChoices = () => ({
  ...{ period: "", span: "", measure: null, atLeast: null },
  ...notesOf(currentGroup().id).season,
});

/** @param {Partial<SeasonChoices>} changes */
export const chooseForSeason = (changes) =>
  noteGroup(currentGroup().id, { season: { ...seasonChoices(), ...changes } });

/** @param {string} period @returns {Choices} */
export const choicesFor = (period) => ({
  measure: seasonChoices().measure,
  atLeast: seasonChoices().atLeast,
  period,
  guests:
    currentGroup().guests.length > 0
      ? summaries.people.map(({ name }) => name).filter(isGuest)
      : [],
});

/** Oldest first. Of copies that were kept beside each other, no deal counts twice. @param {ArchiveItem[]} items */
export async function digestsOf(items) {
  /** @type {Map<string, ArchiveItem[]>} */
  const matches = new Map();
  for (const item of matchesIn(items).filter(({ summary }) => summary.counts)) {
    const origin = item.summary.origin ?? item.record.id;
    matches.set(origin, [...(matches.get(origin) ?? []), item]);
  }
  const digests = [];
  for (const copies of [...matches.values()].reverse()) {
    if (copies.length === 1) digests.push(copies[0].summary.digest ?? []);
    else {
      const { records } = await store.all(copies.map(({ record }) => record.id));
      // Of two that are equally far on, the first counts, so the later one leads.
      const files = records.sort((one, other) => other.order - one.order).map(({ file }) => file);
      digests.push(...call("history.copies", { files }));
    }
  }
  return digests;
}

/** What Python holds, once the last load is done. @type {Promise<unknown[]>} */
let held = Promise.resolve([]);

/**
 * Ask Python about these matches, after giving them to it if it has others.
 * @template T @param {ArchiveItem[]} items @param {SetId | null} set @param {() => T} question
 */
export function askAbout(items, set, question) {
  const wanted = [items, set, today()];
  const answer = held.then(async (old) => {
    await engineReady;
    if (wanted.every((one, at) => one === old[at])) return question();
    const digests = await digestsOf(inSet(items, set));
    const starts = Array.from(
      { length: Math.floor(digests.length / LOADED_AT_ONCE) + 1 },
      (_, at) => at * LOADED_AT_ONCE,
    );
    /** @param {number} start */
    const load = (start) =>
      call("season.load", {
        start,
        digests: digests.slice(start, start + LOADED_AT_ONCE),
        today: today(),
      });
    await inSlices(starts, load, () => true);
    if (starts.length > 1) await breathe();
    return question();
  });
  held = answer.then(
    () => wanted,
    () => [],
  );
  return answer;
}
