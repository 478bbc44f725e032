// Keeping a tally's overall totals up to date. Its other days are added up once, from the archive.

import { edited } from "../../data/changes.js";
import { digestOf } from "../../data/digest.js";
import { call, engine, engineReady } from "../../engine/engine.js";
import { store } from "../../session/device.js";
import { lastMerge } from "../../session/last-merge.js";
import { personKey } from "../../session/same-name.js";
import { carried } from "../../session/tally.js";
import { today } from "../../session/time.js";
import { matchesIn } from "../history/archive-item.js";
import { shelf } from "../history/shelf.js";
import { refresh, summaries, whenSettled } from "../history/summaries.js";

/** @import { Stored } from "../../data/record.js" */
/** @import { ArchiveItem } from "../history/archive-item.js" */
/** @import { Carried } from "../../session/tally.js" */

/** The days of the open match's tally, or of this one, the latest first. */
export const tallyDays = (tally = store.facts?.tally) =>
  matchesIn(summaries.all ?? []).filter(({ summary }) => tally && summary.tally === tally);

/** The days that follow one which this device has never had. */
export const daysAfterGaps = () =>
  tallyDays().filter(({ summary }) =>
    summary.follows?.some((id) => shelf.entries.get(id)?.record.isBlank ?? true),
  );

/** That day's totals from paper, by the ids of the open match's players. @param {ArchiveItem} day */
export function paperOf({ summary: { tag, people } }) {
  const players = store.outline?.players ?? [];
  const totals = Object.entries(tag?.paper ?? {}).map(([seat, total]) => {
    const key = people.find((one) => one.seat === seat)?.key;
    return [players.find(({ name }) => personKey(name) === key)?.id ?? seat, total];
  });
  return { tally: tag?.id ?? "", paper: Object.fromEntries(totals), edition: tag?.edition ?? 0 };
}

/** The totals from paper may have been corrected on another day, or on another phone. @param {Stored} parent @param {ArchiveItem[]} days */
function takeNewestPaper(parent, days) {
  const edition = (/** @type {ArchiveItem} */ { summary }) => summary.tag?.edition ?? 0;
  const newest = days.reduce(
    (one, other) => (edition(other) > edition(one) ? other : one),
    days[0],
  );
  if (!newest || edition(newest) <= (store.view?.tally?.edition ?? 0)) return;
  const from = store.file;
  const { file } = call("game.edit", {
    file: from,
    change: { kind: "keep_tally", ...paperOf(newest) },
  });
  store.rewrite([{ parent, record: edited(parent, file, null, { from }) }]);
}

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
  const known = { match: record.id, latest };
  if (daysAfterGaps().length > 0)
    carried.set({ ...known, others: null, file: "", overall: null, hasGaps: true });
  else addToday({ ...known, others: call("tally.carried", { totals }) });
  takeNewestPaper(record, days);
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
