// Keeping a tally's overall totals up to date. Its other days are added up once, from the archive.

import { digestOf } from "../../data/digest.js";
import { call, engine, engineReady } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { lastMerge } from "../../session/last-merge.js";
import { carried } from "../../session/tally.js";
import { today } from "../../session/time.js";
import { matchesIn } from "../history/archive-item.js";
import { refresh, summaries, whenSettled } from "../history/summaries.js";

/** @import { Carried } from "../../session/tally.js" */

/** The days of the open match's tally, the latest first. */
export const tallyDays = () =>
  matchesIn(summaries.all ?? []).filter(
    ({ summary }) => summary.tally && summary.tally === store.facts?.tally,
  );

/** @param {Omit<Carried, "file" | "overall">} known */
function addToday(known) {
  const [{ file }, { others }] = [store, known];
  if (others)
    carried.set({
      ...known,
      file: digestOf(file),
      overall: call("tally.overall", { file, others }),
    });
}

async function addUpOthers() {
  await engineReady;
  const { record, facts } = store;
  if (!record || !facts?.tally || !summaries.settled) return;
  const days = tallyDays();
  // Only a merge can give two days different scorings, and those cannot be added.
  const totals = days
    .filter(
      (day) =>
        day.record.id !== record.id &&
        (day.summary.rules.scoring ?? "penalty") === facts.rules.scoring,
    )
    .flatMap(({ summary }) =>
      summary.people.map(
        ({ seat = "", key = "", total = 0 }) =>
          /** @type {[string, string, number]} */ ([seat, key, total]),
      ),
    );
  const latest = days.find(({ summary }) => (summary.day ?? "") <= today())?.record.id ?? record.id;
  addToday({ match: record.id, latest, others: call("tally.carried", { totals }) });
}
whenSettled.add(addUpOthers);

let seen = "";

function follow() {
  const { record, facts } = store;
  if (!facts?.tally) seen = "";
  if (!record || !facts?.tally || engine.phase !== "ready") return;
  const now = `${record.id} ${lastMerge.value?.time ?? seen.split(" ").at(-1)}`;
  if (now !== seen) refresh();
  seen = now;
  const kept = carried.value;
  if (kept?.match === record.id && kept.file !== digestOf(store.file)) addToday(kept);
}
store.watch(follow);
engineReady.then(follow);
