// One stored match or tournament with its summary: the bare facts at first, and then Python's.

import { allRules, ruleChanges } from "../../engine/declared.js";
import { call, engine } from "../../engine/engine.js";
import { personKey } from "../../session/same-name.js";
import { asStored, tournamentOutline } from "../../session/tournaments.js";
import { factsOf } from "../../storage/match-file.js";
import { isTournament } from "../../storage/record.js";
import { dateOf } from "../../ui/text/dates.js";

/** @import { MatchRecord } from "../../storage/record.js" */

/**
 * @typedef {import("#bridge").ArchivedMatch} Scored
 * @typedef {Pick<Scored["people"][number], "name"> & Partial<Scored["people"][number]>} Showing
 * @typedef {Pick<Scored, "started" | "note" | "deals" | "rules" | "rulesName" | "rulesId">
 *   & Partial<Omit<Scored, "people">> & {people: Showing[], tournament?: {name: string, tables: Summary[]}}} Summary
 * @typedef {{record: MatchRecord, local: MatchRecord[], summary: Summary, date: Date | null, problem?: unknown}} ArchiveItem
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
    started: created,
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
  return { ...bareSummary(""), started: day, people, tournament: { name, tables: [] } };
}

/** A tournament's summary, with its people in the order of the ranking. @param {string} file @param {MatchRecord[]} stored @returns {Summary} */
function tournamentSummary(file, stored) {
  const given = { file, local: stored.map(asStored) };
  const { name, day, house, ranking, over } = call("tournament.view", given);
  const tables = call("tournament.matches", given).map(({ file }) =>
    call("history.summary", { file }),
  );
  return {
    ...bareSummary(""),
    started: day,
    rules: ruleChanges(DEFAULTS, house.rules),
    rulesName: house.rulesName,
    rulesId: house.rulesId,
    people: ranking.map(({ name, place, total }) => ({
      key: personKey(name),
      name,
      ...(place && { rank: place, total }),
    })),
    over,
    counts: tables.length > 0,
    digest: [],
    tournament: { name, tables: tables.reverse() },
  };
}

/** The matches among them, and those of each tournament, the latest first. @param {ArchiveItem[]} items @returns {ArchiveItem[]} */
export const matchesIn = (items) =>
  items.flatMap(
    (item) =>
      item.summary.tournament?.tables.map((summary, at) => ({
        ...item,
        // A table's match has no file of its own, so it must never pass for a copy of another.
        summary: { ...summary, origin: `${item.record.id} ${at}` },
      })) ?? item,
  );

/** It changes with every write to what an item was made from. @param {Pick<ArchiveItem, "record" | "local">} item */
export const stampOf = ({ record, local }) =>
  local.reduce((sum, { revision }) => sum + revision, record.revision);

/** @param {MatchRecord} record @param {MatchRecord[]} local @param {Summary} [known] @returns {ArchiveItem} */
export function itemOf(record, local, known) {
  const summary = known ?? (isTournament(record) ? bareTournament : bareSummary)(record.file);
  return { record, local, summary, date: dateOf(summary.started) };
}

/** @param {MatchRecord} record @param {MatchRecord[]} [local] Of a tournament. @returns {ArchiveItem} */
export function scored(record, local = []) {
  const { file } = record;
  try {
    const summary = isTournament(record)
      ? tournamentSummary(file, local)
      : call("history.summary", { file });
    return itemOf(record, local, summary);
  } catch (problem) {
    // A damaged match is only marked. If Python has crashed, the error is not about this match.
    if (engine.phase !== "ready") throw problem;
    return { ...itemOf(record, local), problem };
  }
}
