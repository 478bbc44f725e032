// What the plan for a backup or a parcel does to this device, and that in words.

import { html, nothing } from "lit-html";
import { common, counts, restoreWords as t, titles } from "#words";
import { factsOf } from "../../data/match-file.js";
import { groupAmong, isPlayed, isTournament } from "../../data/record.js";
import { call } from "../../engine/engine.js";
import { dotted } from "../../locales/phrases.js";
import { namesIn } from "../../session/joining.js";
import { groupOf, nameDigest } from "../../session/renames.js";
import { tournamentOutline } from "../../session/tournaments.js";
import { dayOf } from "../../ui/text/dates.js";
import { wholeWords } from "../../ui/text/names.js";
import { newsOf } from "../merging/news.js";
import { whenAndHowLong, whoPlayed } from "../share/describe.js";

/** @import { Stored } from "../../data/record.js" */
/** @import { Plan, Verdict } from "../../session/merging.js" */

/**
 * @typedef {object} Outcome
 * @property {Plan} plan
 * @property {Record<Verdict, Stored[]>} found
 * @property {number} questions
 * @property {{from: string, to: string}[]} renamed The people here who get a new name.
 */

const MOST_LISTED = 5;

/** @param {Plan} plan @returns {Outcome} */
export function outcomeOf(plan) {
  const ids = new Set([...plan.arrived.keys(), ...plan.writes.map(({ record }) => record.id)]);
  const records = [...ids].flatMap((id) => plan.after(id) ?? []);
  return {
    plan,
    found: sorted(plan, records),
    questions: records.reduce((sum, one) => sum + (one.deleted ? 0 : one.questions.length), 0),
    renamed: plan.groups.flatMap(({ id }) => newNames(plan, id)),
  };
}

/** A name that is disputed is a question instead. @param {Plan} plan @param {string} group */
function newNames(plan, group) {
  const known = [
    ...(plan.after(group)?.questions.map(({ id }) => id) ?? []),
    ...groupOf(plan.before(group)).renames.map(({ from }) => from),
  ];
  const fresh = groupOf(plan.after(group)).renames.filter(({ from }) => !known.includes(from));
  if (fresh.length === 0) return [];
  const { groups, writes } = plan;
  const old = writes.flatMap(({ parent }) =>
    parent && groupAmong(parent, groups) === group ? namesIn(parent.file) : [],
  );
  const names = new Map([...new Set(old)].map((name) => [nameDigest(name, call), name]));
  return fresh.flatMap(({ from, to }) =>
    names.has(from) ? { from: names.get(from) ?? "", to } : [],
  );
}

/** A table's match is counted with its tournament. @param {Plan} plan @param {Stored[]} records */
function sorted(plan, records) {
  /** @type {Outcome["found"]} */
  const found = { new: [], same: [], changed: [], deleted: [], back: [], gone: [] };
  const tables = records.flatMap((one) =>
    (one.tables ?? []).map((table) => /** @type {const} */ ([table, one.id])),
  );
  const local = new Map(tables);
  const isNews = (/** @type {string} */ id) => !["same", "gone"].includes(plan.verdict(id));
  const withNews = new Set(
    [...local].flatMap(([table, id]) => (plan.after(table) && isNews(table) ? id : [])),
  );
  for (const record of records.filter((one) => isPlayed(one) && !local.has(one.id))) {
    const verdict = plan.verdict(record.id);
    if (verdict === "same" && withNews.has(record.id)) found.changed.push(record);
    else if (plan.arrived.has(record.id) || verdict === "deleted") found[verdict].push(record);
  }
  return found;
}

/** @param {Stored} record */
function described({ kind, file }) {
  if (kind === "tournament") {
    const { name, day } = tournamentOutline(file);
    return { name, date: day, about: `${titles.tournament} · ${dayOf(day)}` };
  }
  const { players = [], created = null, deals = [] } = factsOf(file) ?? {};
  const totalsOnly = deals.length === 0 && players.some((one) => one.start);
  return {
    name: whoPlayed(players),
    date: created ?? "",
    about: whenAndHowLong({ created, rows: deals, totalsOnly }),
  };
}

/** The latest of each kind, which help the user to recognise them. @param {Outcome} outcome @param {"new" | "changed" | "deleted" | "back" | "gone"} verdict */
export function listed({ found, plan }, verdict, heading = t.verdicts[verdict]) {
  const all = found[verdict]
    .filter(({ file }) => file)
    .map((record) => ({ record, ...described(record) }));
  const latest = all.sort((one, other) => other.date.localeCompare(one.date)).slice(0, MOST_LISTED);
  /** @param {Stored} record */
  const news = (record) =>
    verdict === "changed" && newsOf(plan.before(record.id) ?? record, record);
  if (latest.length === 0) return nothing;
  return html`<h2>${heading}</h2>
    ${latest.map(({ record, name, about }) => html`<p class="fact">${wholeWords(name)}<br /><small>${dotted(about, news(record))}</small></p>`)}
    ${all.length > latest.length ? html`<p class="quiet">${common.andMore(all.length - latest.length)}</p>` : nothing}`;
}

/** "3 matches and 1 tournament". @param {Stored[]} all */
export const counted = (all) =>
  counts.stored(all.length - all.filter(isTournament).length, all.filter(isTournament).length);

/** A sentence for each kind. @param {Outcome} outcome @param {(what: string) => string} added */
export function outcomeLines({ found, questions, renamed }, added) {
  const fresh = [...found.new, ...found.back];
  return [
    fresh.length > 0 && added(counted(fresh)),
    found.changed.length > 0 && t.merged(counted(found.changed)),
    found.deleted.length > 0 && t.binned(counted(found.deleted)),
    found.gone.length > 0 && t.stayDeleted(counted(found.gone)),
    ...renamed.map(({ from, to }) => t.renamed(from, to)),
    questions > 0 && t.questions(questions),
  ].flatMap((line) => line || []);
}
