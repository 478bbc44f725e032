// Going on to today in a tally. The day's id is made from the tally and the day, so that two phones
// that each begin it write one match.

import { digestOf } from "../../data/digest.js";
import { factsOf } from "../../data/match-file.js";
import { blankRecord } from "../../data/record.js";
import { limits } from "../../engine/declared.js";
import { groupIdOf } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { outlineOf } from "../../session/outline.js";
import { carried, overall } from "../../session/tally.js";
import { playDay, today } from "../../session/time.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { home } from "../../ui/layout/navigation.js";

/** @import { MatchData } from "#bridge" */
/** @import { Stored } from "../../data/record.js" */

/** The same people, rules and totals from paper. Whoever would have dealt next deals first. @param {Stored} last @param {string} id */
function dayAfter(last, id) {
  const isOpen = last.id === store.record?.id;
  /** @type {MatchData} */
  const { format, version, rules, rules_name, rules_note, rules_id, tally, follows, players } =
    JSON.parse(isOpen ? store.file : last.file);
  const { turns = [] } = (isOpen ? store.outline : outlineOf(last, null, false)) ?? {};
  // Whoever has left stays away. One with a total from paper keeps their seat, and can come back.
  const seats = players.flatMap(({ id, name, left_after: left = null }) =>
    left === null ? { id, name } : tally?.paper[id] ? { id, name, left_after: 0 } : [],
  );
  const house = { rules, rules_name, rules_note, rules_id };
  return JSON.stringify({
    format,
    version,
    id,
    created: today(),
    ...house,
    tally,
    follows: isEmpty(last) ? follows : [last.id],
    players: seats,
    deals: [],
    next_dealer: turns[0]?.dealer,
  });
}

/** @param {Stored} record */
function takesToday({ file, deleted }) {
  const facts = deleted ? null : factsOf(file);
  return facts !== null && playDay(facts.created) === today() && facts.deals.length < limits.deals;
}

/** @param {Stored} record */
function isEmpty({ file, questions }) {
  const facts = factsOf(file);
  return (
    questions.length === 0 &&
    facts?.deals.length === 0 &&
    !facts.note &&
    !facts.players.some(({ start }) => start)
  );
}

/** Put today's day of a tally on the sheet. @param {string} [from] Any of its days; the open one by default. */
export const goOnWith = oneAtATime(async (/** @type {string} */ from = store.record?.id ?? "") => {
  const kept = carried.value?.match === from ? carried.value : null;
  const sums = kept && overall();
  const latest = kept && (await store.read(kept.latest));
  const last = latest && !latest.deleted ? latest : await store.read(from);
  const facts = last && factsOf(last.file);
  if (!last || !facts?.tally) return;
  if (takesToday(last)) return store.open(last.id).then(home);
  // A day that is full, deleted or given another date is followed by another match for that day.
  for (let count = 1; ; count++) {
    const id = `${facts.tally}-${today()}${count > 1 ? `-${count}` : ""}`;
    const stored = await store.read(id);
    if (stored && takesToday(stored)) return store.open(id).then(home);
    if (stored?.gone || stored?.state) continue;
    const shown = () => {
      // A day without deals changes no total, so the sheet need not wait for the others.
      if (sums)
        carried.set({
          match: id,
          latest: id,
          others: null,
          file: digestOf(store.file),
          overall: sums,
        });
      home();
    };
    await store.start(id, dayAfter(last, id), shown, groupIdOf(last));
    // This is refused, and the day stays, if anything has happened in it.
    if (isEmpty(last))
      await store
        .rewrite([{ parent: last, record: blankRecord(last.id, "match"), replaces: true }])
        .catch(() => {});
    return;
  }
});
