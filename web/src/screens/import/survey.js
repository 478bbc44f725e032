// What a backup would do to this device.

import { withDeal } from "../../data/changes.js";
import { arrivalOf, packed, unpacked } from "../../data/merge.js";
import { FIRST_GROUP, isGroupId } from "../../data/record.js";
import { call } from "../../engine/engine.js";
import { refusal, unlessRefused } from "../../engine/refusal.js";
import { groupOf, groupWith } from "../../session/renames.js";
import { withSet } from "../../session/rule-sets.js";
import { withIds } from "../../session/saved-rules.js";
import { inSlices } from "../../ui/device/slices.js";
import { completed, newPlan, plainMatch, withState } from "../merging/arrivals.js";

/** @import { BackedUp, ReceivedBackup, SavedRules } from "#bridge" */
/** @import { Group } from "../../data/facts/group.js" */
/** @import { Arrival } from "../../data/merge.js" */
/** @import { Kind, Stored } from "../../data/record.js" */
/** @import { Refusal } from "../../engine/refusal.js" */
/** @import { Plan, Verdict } from "../../session/merging.js" */

/**
 * @typedef {object} Survey
 * @property {Plan} plan
 * @property {Record<Verdict, Stored[]>} found
 * @property {{number: number, error: Refusal, kind: Kind}[]} damaged
 * @property {number} withoutState How many are taken from their readable files, as their merge state is damaged.
 * @property {number} questions
 * @property {SavedRules[]} sets
 * @property {string[]} groups The names of those that are new here.
 * @property {string[]} numbered The sets of rules that got a number, since another has their name.
 * @property {Group["renames"]} renamed Those that are new here.
 */

/** @param {string} gone */
function checkedMarks(gone) {
  if (!/^[\da-z]*$/.test(gone) || gone.length % 6 > 0) throw refusal("damaged_state");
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
  const record = plan.after(FIRST_GROUP);
  const own = groupOf(record).sets.sort((one, other) => (one.rulesId < other.rulesId ? -1 : 1));
  const all = [...own, ...(hasState ? [] : withIds(backup.ruleSets))];
  const sets = all.reduce((/** @type {SavedRules[]} */ kept, set) => withSet(kept, set).sets, []);
  if (sets.length > 0) plan.put(groupWith(FIRST_GROUP, record, { sets }));
}

/** @param {ReceivedBackup} backup @param {boolean} bringsBack @param {(share: number) => boolean} report @returns {Promise<Survey>} */
export async function surveyOf(backup, bringsBack, report) {
  const plan = await newPlan(FIRST_GROUP);
  /** @type {Survey["damaged"]} */
  const damaged = [];
  let withoutState = 0;

  /** @param {BackedUp} entry @param {Kind} kind */
  function add(entry, kind) {
    const here = plan.after(entry.id ?? "");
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

  /** @param {Kind} kind @param {number} at @param {() => unknown} work */
  const step = (kind, at, work) => () =>
    unlessRefused(work, (error) => damaged.push({ number: at + 1, error, kind }));
  const steps = [
    ...backup.matches.map((one, at) => step("match", at, () => add(one, "match"))),
    ...backup.tournaments.map((one, at) => step("tournament", at, () => add(one, "tournament"))),
    ...backup.deleted.map(({ id, gone }) =>
      step(
        "group",
        0,
        () =>
          id &&
          !isGroupId(id) &&
          plan.add({ id, kind: plan.after(id)?.kind ?? "match", gone: checkedMarks(gone) }),
      ),
    ),
    step("group", 0, () => {
      for (const state of backup.groups) {
        const add = () => plan.add(arrivalOf(unpacked(state), "group"));
        unlessRefused(add, () => withoutState++);
      }
      addSets(backup, plan, plan.arrived.has(FIRST_GROUP));
    }),
  ];
  await inSlices(steps, (one) => one(), report);
  await completed(plan, () => report(1));

  const ids = new Set([...plan.arrived.keys(), ...plan.writes.map(({ record }) => record.id)]);
  const records = [...ids].flatMap((id) => plan.after(id) ?? []);
  const { sets } = groupOf(plan.after(FIRST_GROUP));
  const old = groupOf(plan.before(FIRST_GROUP));
  const names = [...old.sets, ...backup.ruleSets].map(({ rulesName }) => rulesName);
  return {
    plan,
    found: sorted(plan, records),
    damaged,
    withoutState,
    questions: records.reduce((sum, one) => sum + (one.deleted ? 0 : one.questions.length), 0),
    sets,
    numbered: sets.map(({ rulesName }) => rulesName).filter((name) => !names.includes(name)),
    renamed: plan.groups.flatMap(({ id }) => newRenames(plan, id)),
    groups: plan.groups.flatMap(({ id }) =>
      id === FIRST_GROUP || plan.before(id)?.state ? [] : groupOf(plan.after(id)).name,
    ),
  };
}

/** A name that is disputed is a question instead. @param {Plan} plan @param {string} group */
function newRenames(plan, group) {
  const known = [
    ...(plan.after(group)?.questions.map(({ options }) => options[0].value?.key) ?? []),
    ...groupOf(plan.before(group)).renames.map(({ key }) => key),
  ];
  return groupOf(plan.after(group)).renames.filter(({ key }) => !known.includes(key));
}

/** A table's match is counted with its tournament. @param {Plan} plan @param {Stored[]} records */
function sorted(plan, records) {
  /** @type {Survey["found"]} */
  const found = { new: [], same: [], changed: [], deleted: [], back: [], gone: [] };
  const tables = records.flatMap((one) =>
    (one.tables ?? []).map((table) => /** @type {const} */ ([table, one.id])),
  );
  const local = new Map(tables);
  const isNews = (/** @type {string} */ id) => !["same", "gone"].includes(plan.verdict(id));
  const withNews = new Set(
    [...local].flatMap(([table, id]) => (plan.after(table) && isNews(table) ? id : [])),
  );
  for (const record of records.filter(({ id }) => !isGroupId(id) && !local.has(id))) {
    const verdict = plan.verdict(record.id);
    if (verdict === "same" && withNews.has(record.id)) found.changed.push(record);
    else if (plan.arrived.has(record.id) || verdict === "deleted") found[verdict].push(record);
  }
  return found;
}
