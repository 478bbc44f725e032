// One stored match with its summary: the bare facts at first, and then Python's.

import { call, engine } from "../../engine/engine.js";
import { allRules, ruleChanges } from "../../state/declared.js";
import { factsOf } from "../../state/match-file.js";
import { dateOf } from "../../ui/dates.js";

/** @import { MatchRecord } from "../../storage/record.js" */

/**
 * @typedef {import("#bridge").Summary} Scored
 * @typedef {Pick<Scored["people"][number], "name"> & Partial<Scored["people"][number]>} Showing
 * @typedef {Pick<Scored, "started" | "note" | "deals" | "rules" | "rulesName">
 *   & Partial<Omit<Scored, "people">> & {people: Showing[]}} Summary
 * @typedef {{record: MatchRecord, summary: Summary, date: Date | null, problem?: unknown}} Entry
 */

const DEFAULTS = allRules();

/** What the file says without any scoring. @param {string} file @returns {Summary} */
function bareSummary(file) {
  const facts = factsOf(file);
  const { created = null, note = null, rulesName = "", players = [], deals = [] } = facts ?? {};
  return {
    started: created,
    note,
    deals: deals.length,
    rules: ruleChanges(DEFAULTS, facts?.rules ?? DEFAULTS),
    rulesName,
    people: players.map(({ name }) => ({ name })),
  };
}

/** @param {MatchRecord} record @param {Summary} [summary] @returns {Entry} */
export function entryOf(record, summary = bareSummary(record.file)) {
  return { record, summary, date: dateOf(summary.started) };
}

/** @param {MatchRecord} record @returns {Entry} */
export function scored(record) {
  try {
    return entryOf(record, call("history.summary", { file: record.file }));
  } catch (problem) {
    // One damaged match harms no other, but a Python that has crashed is not the match's fault.
    if (engine.phase !== "ready") throw problem;
    return { ...entryOf(record), problem };
  }
}
