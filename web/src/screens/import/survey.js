// What a backup would do to this device.

import { withContent, withDeal } from "../../data/changes.js";
import { arrivalOf, packed, received, unpacked } from "../../data/merge.js";
import { isMarks, shortId } from "../../data/parcel.js";
import { FIRST_GROUP, isGroupId, kindOfId, newGroupId, SETS } from "../../data/record.js";
import { call } from "../../engine/engine.js";
import { refusal, unlessRefused } from "../../engine/refusal.js";
import { store } from "../../session/device.js";
import { setsIn } from "../../session/groups.js";
import { booksIn, isUnused, namesIn, sameGroup, similarGroup } from "../../session/joining.js";
import { Plan } from "../../session/merging.js";
import { groupOf, groupWith } from "../../session/renames.js";
import { withSet } from "../../session/rule-sets.js";
import { tidyName } from "../../session/same-name.js";
import { withIds } from "../../session/saved-rules.js";
import { inSlices } from "../../ui/device/slices.js";
import { outcomeOf } from "../exchange/outcome.js";
import { afterPeople } from "../groups/naming.js";
import { completed, plainMatch, withState } from "../merging/arrivals.js";

/** @import { BackedUp, ReceivedBackup, SavedRules } from "#bridge" */
/** @import { Arrival } from "../../data/merge.js" */
/** @import { Kind, Stored } from "../../data/record.js" */
/** @import { Refusal } from "../../engine/refusal.js" */
/** @import { Outcome } from "../exchange/outcome.js" */

/**
 * @typedef {Outcome & Findings} Survey
 *
 * @typedef {object} Findings
 * @property {{number: number, error: Refusal, kind: Kind}[]} damaged
 * @property {number} withoutState How many are taken from their readable files, as their merge state is damaged.
 * @property {SavedRules[]} sets
 * @property {string[]} groups The names of those that are new here.
 * @property {string[]} numbered The sets of rules that got a number, since another has their name.
 * @property {Record<string, string>} names What it calls its groups, by their ids here.
 */

/** @param {string} gone */
function checkedMarks(gone) {
  if (!isMarks(gone)) throw refusal("damaged_state");
  return gone;
}

/** @param {BackedUp} entry @param {Kind} kind @param {Plan} plan @returns {Arrival} */
function fromFile(entry, kind, plan) {
  if (kind === "tournament") return { ...call("tournament.unpack", { file: entry.file }), kind };
  const { refused, ...match } = call("merging.unpack", { entry });
  // A waiting deal that does not fit is kept too, and then shows as a misfit.
  const file = refused.reduce((text, deal) => JSON.stringify(withDeal(text, deal)), match.file);
  return plainMatch({ ...match, file }, plan);
}

/** Two sets of one name become one if they are the same. Otherwise one gets a number. @param {ReceivedBackup} backup @param {Plan} plan @param {boolean} hasState */
function addSets(backup, plan, hasState) {
  const record = plan.after(SETS);
  const own = setsIn(record).sort((one, other) => (one.rulesId < other.rulesId ? -1 : 1));
  const all = [...own, ...(hasState ? [] : withIds(backup.ruleSets))];
  const sets = all.reduce((/** @type {SavedRules[]} */ kept, set) => withSet(kept, set).sets, []);
  if (sets.length > 0) plan.put(withContent(SETS, "sets", record, { sets }));
}

/**
 * The backup's groups, each with the id that it has `here`. Two first groups are one, unless either
 * is shared with other phones, which would then be sent the other's matches.
 * @param {ReceivedBackup} backup @param {Stored[]} records
 */
function groupsOf(backup, records) {
  const books = booksIn(records);
  const listed = backup.groups.filter(({ id }) => isGroupId(id));
  const hasFirst = listed.some(({ id }) => id === FIRST_GROUP);
  const groups = [...(hasFirst ? [] : [{ id: FIRST_GROUP, called: "", merge: "" }]), ...listed].map(
    ({ id, called: name, merge }) => {
      const read = () => received(undefined, { ...arrivalOf(unpacked(merge), "group"), id }, 0);
      const own = merge ? unlessRefused(read, () => undefined) : undefined;
      const entries = [...backup.matches, ...backup.tournaments].filter(
        ({ group }) => (group || FIRST_GROUP) === id,
      );
      const shortIds = entries.map((one) => shortId(one.id ?? ""));
      const arriving = { sharedIds: groupOf(own).sharedIds, shortIds, people: [], table: [] };
      const same = sameGroup(arriving, books)?.id;
      return { id, name, own, isDamaged: Boolean(merge) && !own, entries, arriving, same };
    },
  );
  const free = books.filter(({ id }) => !groups.some((one) => one.same === id));

  /** @param {(typeof groups)[number]} group */
  function forFirst({ arriving, entries }) {
    const [first] = books;
    const isShared = arriving.sharedIds.length > 0;
    const isEmpty = !isShared && entries.length === 0;
    const isPrivate = !isShared && first.sharedIds.length === 0;
    if (isEmpty || (free.includes(first) && (isPrivate || isUnused(first)))) return FIRST_GROUP;
    // Two groups that are both shared are not joined for their people alone.
    const people = entries.flatMap(({ file }) => namesIn(file));
    const unshared = free.filter(({ sharedIds }) => !isShared || sharedIds.length === 0);
    const similar =
      similarGroup(arriving, free, call) ??
      similarGroup({ ...arriving, people, table: people }, unshared, call);
    return similar?.id ?? newGroupId();
  }
  return groups.map((one) => ({
    ...one,
    here: one.same ?? (one.id === FIRST_GROUP ? forFirst(one) : one.id),
  }));
}

/** @param {ReceivedBackup} backup @param {boolean} bringsBack @param {(share: number) => boolean} report @returns {Promise<Survey>} */
export async function surveyOf(backup, bringsBack, report) {
  const { records } = await store.all();
  const groups = groupsOf(backup, records);
  const ids = new Map(groups.map(({ id, here }) => [id, here]));
  /** The group of the entry that is being added. */
  let from = "";
  const plan = new Plan(records, call, Date.now(), (_, isNew) =>
    isNew ? ids.get(from || FIRST_GROUP) : undefined,
  );
  for (const { here, own } of groups) {
    if (own) plan.add({ id: here, kind: "group", state: own.state });
    else if (here !== FIRST_GROUP) plan.put(groupWith(here, plan.after(here), {}));
  }
  /** @type {Survey["damaged"]} */
  const damaged = [];
  let withoutState = groups.filter(({ isDamaged }) => isDamaged).length;

  /** @param {BackedUp} entry @param {Kind} kind */
  function add(entry, kind) {
    const here = plan.after(entry.id ?? "");
    from = entry.group;
    // The very same copy needs no reading, which makes a routine restore quick.
    const isHere =
      here && !here.deleted && entry.file === here.file && entry.merge === packed(here);
    const whole = isHere ? { id: here.id, kind } : withState(entry, kind);
    const arrival = { ...(whole ?? fromFile(entry, kind, plan)), gone: checkedMarks(entry.gone) };
    plan.add(arrival);
    if (entry.merge && !whole) withoutState++;
    if (bringsBack && plan.verdict(arrival.id) === "gone") plan.bringBack(arrival);
    plan.arrived.set(arrival.id, arrival);
  }

  /** @param {BackedUp} entry */
  function remove({ id, gone, group }) {
    from = group;
    if (id && !kindOfId(id))
      plan.add({ id, kind: plan.after(id)?.kind ?? "match", gone: checkedMarks(gone) });
  }

  /** @param {Kind} kind @param {number} at @param {() => unknown} work */
  const step = (kind, at, work) => () =>
    unlessRefused(work, (error) => damaged.push({ number: at + 1, error, kind }));
  const steps = [
    ...backup.matches.map((one, at) => step("match", at, () => add(one, "match"))),
    ...backup.tournaments.map((one, at) => step("tournament", at, () => add(one, "tournament"))),
    ...backup.deleted.map((one) => step("group", 0, () => remove(one))),
    step("group", 0, () => {
      const add = () => plan.add({ ...arrivalOf(unpacked(backup.sets), "sets"), id: SETS });
      if (backup.sets) unlessRefused(add, () => withoutState++);
      addSets(backup, plan, plan.arrived.has(SETS));
    }),
  ];
  await inSlices(steps, (one) => one(), report);
  await completed(plan, () => report(1));

  const sets = setsIn(plan.after(SETS));
  const names = [...setsIn(plan.before(SETS)), ...backup.ruleSets].map(
    ({ rulesName }) => rulesName,
  );
  return {
    ...outcomeOf(plan),
    damaged,
    withoutState,
    sets,
    numbered: sets.map(({ rulesName }) => rulesName).filter((name) => !names.includes(name)),
    names: Object.fromEntries(groups.map(({ here, name }) => [here, name])),
    groups: groups.flatMap(({ here, name, entries }) =>
      here === FIRST_GROUP || plan.before(here)?.state
        ? []
        : tidyName(name) || afterPeople(namesIn(entries[0]?.file ?? "").sort()),
    ),
  };
}
