// Joins the copies of one match that this device holds. Their lines say which is newer. The time is
// never used, since a clock can be wrong.

import { dealsOf, sameFacts } from "./deals.js";
import {
  ADDS,
  continues,
  copiesIn,
  isUnknown,
  madeFrom,
  onlyAdds,
  ownChanges,
  sealOf,
} from "./lineage.js";
import { withWaiting } from "./record-changes.js";
import { leadsBackTo } from "./undo-steps.js";

/** @import { DealData } from "#bridge" */
/** @import { MatchRecord } from "./record.js" */

/**
 * @typedef {((record: MatchRecord) => boolean) | null} IsDamaged Null until Python has started.
 *
 * @typedef {object} Findings What the user must be told.
 * @property {string[]} joined The ids of matches in which two copies each had deals of their own.
 * @property {MatchRecord[]} damaged
 */

/**
 * One record with all that the copies hold. What cannot be joined stays in it as a rival.
 * @param {MatchRecord} first It stays the main copy if they cannot be joined, and is returned if the others add nothing.
 * @param {MatchRecord[]} others
 * @param {IsDamaged} isDamaged
 * @param {Findings} findings
 */
export function reconciled(first, others, isDamaged, findings) {
  const [front, ...known] = copiesIn(first);
  let heads = [front];
  for (const copy of [...known, ...others.flatMap(copiesIn)]) {
    const count = heads.length;
    heads = including(heads, copy, (head) => merged(head, copy, isDamaged, findings));
    // Playing on in a match that was deleted meanwhile brings it back.
    if (heads.length > count && heads[0].deleted && !known.includes(copy)) heads.reverse();
  }
  const [record, ...rest] = heads;
  const rivals = rest.filter((rival) => rival.file && !continues(record, rival));
  const same = rivals.length === known.length && rivals.every((rival) => known.includes(rival));
  if (record === front && same) return first;
  const revision = Math.max(record.revision, first.revision + 1);
  return { ...record, revision, ...(rivals.length > 0 && { rivals }) };
}

/** @param {MatchRecord[]} heads @param {MatchRecord} copy @param {(head: MatchRecord) => MatchRecord | null} merge */
function including(heads, copy, merge) {
  for (const [at, head] of heads.entries()) {
    const both = merge(head);
    if (both) return heads.map((one, place) => (place === at ? both : one));
  }
  return [...heads, copy];
}

/** Null if only the user, or Python, can decide. @param {MatchRecord} record @param {MatchRecord} copy @param {IsDamaged} isDamaged @param {Findings} findings @returns {MatchRecord | null} */
function merged(record, copy, isDamaged, findings) {
  if (continues(record, copy)) return record;
  if (continues(copy, record)) return copy;
  const copysOwn = ownChanges(copy, record);
  const changes = [...ownChanges(record, copy), ...copysOwn];
  if (sealOf(record) === sealOf(copy)) return copysOwn.length ? united(record, copy, []) : record;
  if (changes.every(onlyAdds)) {
    const missing = missingDeals(record, copy, dealsOf(copy));
    if (missing) {
      const isNews = (/** @type {MatchRecord} */ one, /** @type {MatchRecord} */ other) =>
        lacking(dealsOf(one), other).length > 0;
      if (isNews(record, copy) && isNews(copy, record)) findings.joined.push(record.id);
      return united(record, copy, missing);
    }
  }
  // The first release emptied a deleted match and kept no line, so only the revision can decide.
  if (record.deleted && !record.line && record.revision > copy.revision) return record;
  if (!isDamaged) return null;
  for (const [one, other] of [
    [record, copy],
    [copy, record],
  ]) {
    if (!isDamaged(other)) continue;
    findings.damaged.push(other);
    // Take its waiting deals once, but not its line, since an undamaged copy may still turn up.
    const own = ownChanges(other, one).filter(onlyAdds).length;
    const waiting = waitingIn({ ...other, queue: own > 0 ? other.queue.slice(-own) : [] }, one);
    const stamp = ADDS + sealOf(other);
    const isTaken = waiting.length === 0 || one.line?.includes(stamp);
    return isTaken ? one : madeFrom(withWaiting(one, waiting), [one], stamp);
  }
  if (copysOwn.length === 0) return record;
  if (!changes.some(isUnknown)) return null;
  // Records of the first release have no line, but their undo steps show which came first.
  if (leadsBackTo(record, copy)) return united(record, copy, waitingIn(copy, record));
  return leadsBackTo(copy, record) ? united(copy, record, waitingIn(record, copy)) : null;
}

/** @param {DealData[]} deals @param {MatchRecord} record */
function lacking(deals, record) {
  const ids = new Set(dealsOf(record).map(({ id }) => id));
  return deals.filter(({ id }) => id !== undefined && !ids.has(id));
}

/**
 * Those of the copy's `deals` that the record lacks, both by id and by content. Null if a deal has
 * the same id in both, but different facts.
 * @param {MatchRecord} record @param {MatchRecord} copy @param {DealData[]} deals
 */
function missingDeals(record, copy, deals) {
  const here = new Map(dealsOf(record).map((deal) => [deal.id, deal]));
  if (deals.some((deal) => deal.id && !sameFacts(deal, here.get(deal.id) ?? deal))) return null;
  const unseen = lacking([...here.values()], copy);
  const missing = lacking(deals, record).filter((deal) => {
    const twin = unseen.findIndex((one) => sameFacts(one, deal));
    return twin < 0 || !unseen.splice(twin, 1);
  });
  // They now come after other deals, so the dealer that was noted for them is wrong.
  return unseen.length > 0 ? missing.map(({ dealer: _, ...deal }) => deal) : missing;
}

/** @param {MatchRecord} record @param {MatchRecord} copy @param {DealData[]} missing */
function united(record, copy, missing) {
  const played = Math.max(record.played ?? 0, copy.played ?? 0);
  const revision = Math.max(record.revision, copy.revision);
  const both = { ...withWaiting(record, missing), revision, ...(played > 0 && { played }) };
  return madeFrom(both, [record, copy]);
}

/** The copy's waiting deals that the record lacks. @param {MatchRecord} copy @param {MatchRecord} record */
const waitingIn = (copy, record) =>
  missingDeals(record, copy, copy.queue) ?? lacking(copy.queue, record);
