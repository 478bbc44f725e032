// One stored match or tournament with its summary: the bare facts at first, and then Python's.

import { factsOf } from "../../data/match-file.js";
import { isTournament } from "../../data/record.js";
import { allRules, ruleChanges } from "../../engine/declared.js";
import { call, engine } from "../../engine/engine.js";
import { personKey } from "../../session/same-name.js";
import { playDay, today } from "../../session/time.js";
import { asStored, tournamentOutline } from "../../session/tournaments.js";

/** @import { Stored } from "../../data/record.js" */

/**
 * @typedef {import("#bridge").ArchivedMatch} Scored
 * @typedef {Pick<Scored["people"][number], "name"> & Partial<Scored["people"][number]>} Showing
 * @typedef {Pick<Scored, "created" | "day" | "note" | "deals" | "rules" | "rulesName" | "rulesId">
 *   & Partial<Omit<Scored, "people">> & {people: Showing[], tournament?: {name: string, tables: Summary[]}}} Summary
 * @typedef {Omit<Stored, "state" | "file" | "undo" | "redo" | "questions" | "gone">
 *   & {questions: {key: string}[], isBinned: boolean, isBlank: boolean, isPlayedHere: boolean}} Listed A record without its bulk.
 * @typedef {{record: Listed, local: Listed[], summary: Summary, problem?: unknown, isDouble: boolean, due: number | null}} ArchiveItem
 *   `due` is the stamp that it gets when it is scored, or null once it is.
 */

const DEFAULTS = allRules();

/** What the file says without any scoring. @param {string} file @returns {Summary} */
function bareSummary(file) {
  const facts = factsOf(file);
  const {
    created = null,
    note = null,
    rulesName = "",
    rulesId = "",
    players = [],
    deals = [],
  } = facts ?? {};
  return {
    created,
    day: playDay(created),
    note,
    deals: deals.length,
    rules: ruleChanges(DEFAULTS, facts?.rules ?? DEFAULTS),
    rulesName,
    rulesId,
    people: players.map(({ name }) => ({ name })),
  };
}

/** @param {string} file @returns {Summary} */
function bareTournament(file) {
  const { name, day, names } = tournamentOutline(file);
  const people = names.map((one) => ({ name: one }));
  return { ...bareSummary(""), day, people, tournament: { name, tables: [] } };
}

/** Whether a merge has left a question in it. @param {Pick<ArchiveItem, "record" | "local"> & {summary?: Summary}} item */
export const asks = ({ record, local, summary }) =>
  Boolean(summary?.asks) || [record, ...local].some(({ questions }) => questions.length > 0);

/** A tournament's summary, with its people in the order of the ranking. @param {Stored} record @param {Stored[]} stored @returns {Summary} */
function tournamentSummary(record, stored) {
  const given = { file: record.file, local: stored.map(asStored) };
  const { name, day, house, ranking, over, misfits } = call("tournament.view", given);
  const asked = new Set(
    [...record.questions, ...stored.filter(({ questions }) => questions.length)].map(
      ({ id }) => id,
    ),
  );
  const tables = call("tournament.summaries", { ...given, asking: [...asked].map(String) });
  return {
    ...bareSummary(""),
    day,
    rules: ruleChanges(DEFAULTS, house.rules),
    rulesName: house.rulesName,
    rulesId: house.rulesId,
    people: ranking.map(({ name, place, total }) => ({
      key: personKey(name),
      name,
      ...(place && { rank: place, total }),
    })),
    asks: misfits.length > 0,
    over: over && asked.size + misfits.length === 0,
    counts: tables.length > 0,
    digest: [],
    tournament: { name, tables: tables.reverse() },
  };
}

/** The matches among them, and those of each tournament, the latest first. One that may repeat another is left out. @param {ArchiveItem[]} items @returns {ArchiveItem[]} */
export const matchesIn = (items) =>
  items
    .filter(
      ({ isDouble, record }) => !isDouble && !record.questions.some(({ key }) => key === "double"),
    )
    .flatMap(
      (item) =>
        item.summary.tournament?.tables.map((summary, at) => ({
          ...item,
          // A table's match has no file of its own, so it must never pass for a copy of another.
          summary: { ...summary, origin: `${item.record.id} ${at}` },
        })) ?? item,
    );

/** Today's day of a tally goes on until six in the morning. @param {Summary} summary */
export const isRunningDay = ({ tally, day }) => Boolean(tally) && day === today();

/** @param {Stored} record */
export const bareSummaryOf = (record) =>
  (isTournament(record) ? bareTournament : bareSummary)(record.file);

/** @param {Stored} record @param {Stored[]} local Of a tournament. @returns {Pick<ArchiveItem, "summary" | "problem">} */
export function scored(record, local) {
  const { file } = record;
  try {
    const summary = isTournament(record)
      ? tournamentSummary(record, local)
      : call("history.summary", { file, asks: record.questions.length > 0 });
    return { summary };
  } catch (problem) {
    // A damaged match is only marked. If Python has crashed, the error is not about this match.
    if (engine.phase !== "ready") throw problem;
    return { summary: bareSummaryOf(record), problem };
  }
}
