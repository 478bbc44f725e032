// From what Python has read out of a link or a file to a copy that can be merged.

import { sameFacts } from "../../data/deals.js";
import { factsOf } from "../../data/match-file.js";
import { arrivalOf, merged, unpacked } from "../../data/merge.js";
import { FIRST_GROUP, kindOfId } from "../../data/record.js";
import { call } from "../../engine/engine.js";
import { Refusal, unlessRefused } from "../../engine/refusal.js";
import { currentGroup, groupIdOf } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { merge } from "../../session/last-merge.js";
import { Plan } from "../../session/merging.js";
import { sameName } from "../../session/same-name.js";
import { typedDay } from "../../ui/controls/date-field.js";
import { inSlices } from "../../ui/device/slices.js";

/** @import { Arrival } from "../../data/merge.js" */
/** @import { Kind, Stored } from "../../data/record.js" */

/** What is new, and in none of this phone's further groups, goes to the current one. */
export async function newPlan() {
  const { id } = currentGroup();
  return new Plan((await store.all()).records, call, Date.now(), (record, isNew) =>
    isNew && groupIdOf(record) === FIRST_GROUP ? id : undefined,
  );
}

/** @param {Plan} plan @param {(share: number) => boolean} [report] */
export const completed = (plan, report = () => true) =>
  inSlices(plan.followUps(), (step) => step(), report).then(() => plan);

/** The copy in a file's merge state. Null if that is damaged, or is another match's. @param {{id: string | null, file: string, merge: string}} entry @param {Kind} kind */
export function withState({ id, file, merge }, kind) {
  const read = () => arrivalOf(unpacked(merge), kind, file);
  const arrival = merge ? unlessRefused(read, () => null) : null;
  return arrival?.id === id ? arrival : null;
}

/** Files that are made by hand may give one id to different matches. @param {string} file @param {Stored | undefined} here */
function isAnotherMatch(file, here) {
  const [one, other] = [factsOf(file), here && factsOf(here.file)];
  if (!one?.deals.length || !other?.deals.length) return false;
  const ids = new Set(other.deals.map(({ id }) => id));
  const shareDeal = one.deals.some(
    (deal) => ids.has(deal.id) || other.deals.some((it) => sameFacts(it, deal)),
  );
  const shareName = one.players.some(({ name }) =>
    other.players.some((it) => sameName(it.name, name)),
  );
  const daysDiffer =
    one.created && other.created && one.created.slice(0, 10) !== other.created.slice(0, 10);
  return !shareDeal && Boolean(daysDiffer || !shareName);
}

/** A match that has no merge state. @param {{id: string, spareId: string, file: string}} match @param {Plan} plan @returns {Arrival} */
export function plainMatch({ id, spareId, file }, plan, isSpreadsheet = false) {
  const isTaken = kindOfId(id) || plan.after(id)?.kind === "tournament";
  const own = isTaken || isAnotherMatch(file, plan.after(id)) ? spareId : id;
  const here = isSpreadsheet && plan.after(own)?.file;
  if (!here) return { id: own, kind: "match", file };
  return {
    id: own,
    kind: "match",
    file: call("merging.aligned", { here, there: file }),
    byPlace: true,
  };
}

/**
 * With the day that was typed for it, if any.
 * @template {{file?: string}} T @param {T} match @param {import("../../ui/controls/date-field.js").Typed} day
 */
export function dated(match, day) {
  if (day === "" || !match.file) return match;
  const change = { kind: /** @type {const} */ ("set_date"), ...typedDay(day) };
  return { ...match, file: call("game.edit", { file: match.file, change }).file };
}

/** Merge one match and put it on the sheet; in memory, if storage fails. @param {Plan} plan @param {string} id @param {string} text */
export async function carryOnWith(plan, id, text) {
  try {
    await merge(plan, text);
  } catch (error) {
    const record = plan.after(id);
    if (!(error instanceof Refusal && error.code === "not_stored" && record)) throw error;
    return store.amend(id, null, (here) => ({ ...(here ? merged(here, record) : record) }));
  }
  await store.open(id);
}
