// The season table: everyone's record for all time, a year or tonight.

import { html, nothing } from "lit-html";
import { call, engine, engineReady } from "../../engine/engine.js";
import { titles } from "../../i18n/title-words.js";
import { redraw } from "../../state/redraw.js";
import { timestamp } from "../../state/time.js";
import { dropDown, segments } from "../../ui/controls.js";
import { called, csvFile, csvSeparator } from "../../ui/files.js";
import { frame } from "../../ui/frame.js";
import { open } from "../../ui/navigation.js";
import { numberTable } from "../../ui/number-table.js";
import { saveFiles } from "../../ui/save-files.js";
import { breathe } from "../../ui/slices.js";
import { dateText } from "./common.js";
import { headToHead, pairOf } from "./head-to-head.js";
import { historyWords } from "./history-words.js";
import { openPeople } from "./people.js";
import { GROUPS, shown } from "./season-columns.js";
import { seasonWords as t } from "./season-words.js";
import { following, playedBy, summaries, yearsOf } from "./summaries.js";
import { missingMatches, scoring } from "./summaries-status.js";

/** @import { Calls, Duel, Stats } from "#bridge" */
/** @import { Pair } from "./head-to-head.js" */
/** @import { Entry } from "./summaries.js" */
/** @typedef {Calls["history.choose"]["args"]["period"]} Period */
/**
 * @typedef {object} Season
 * @property {Entry[]} source All the matches that it was chosen from.
 * @property {Period} period
 * @property {Date} tonight When tonight began.
 * @property {Entry[]} entries
 * @property {Stats[]} rows
 * @property {number} smallestSample
 */

// Adding up more matches than this takes long enough to deserve a sign of life.
const AT_ONCE = 200;
// Such names do not fit beside four columns on a phone.
const LONG_NAME = 18;
const LONG_WORD = /[^\s-]{10}/;

/** Each match with the copies that were kept beside it. @param {Entry[]} entries */
function withCopies(entries) {
  /** @type {Map<string, Entry[]>} */
  const matches = new Map();
  for (const entry of entries) {
    const origin = entry.summary.origin ?? entry.record.id;
    matches.set(origin, [...(matches.get(origin) ?? []), entry]);
  }
  return [...matches.values()];
}

/** Oldest first, which is the order that streaks follow within one second. @param {Entry[]} entries */
const digests = (entries) =>
  withCopies(entries)
    .reverse()
    .flatMap((copies) =>
      copies.length > 1
        ? call("history.copies", { files: copies.map(({ record }) => record.file) })
        : [copies[0].summary.digest ?? []],
    );

/** @param {Date} date */
const wallClock = (date) => timestamp(date).slice(0, 19);

/** @param {Entry[]} source @param {Period} period @returns {Season} */
function seasonOf(source, period) {
  const scored = source.filter((entry) => entry.summary.counts);
  const starts = scored.map(({ date }) => date && wallClock(date));
  const { places, tonight } = call("history.choose", {
    period,
    starts,
    played: scored.map(({ record: { played } }) => (played ? wallClock(new Date(played)) : null)),
    now: wallClock(new Date()),
  });
  const entries = places.map((at) => scored[at]);
  const figures = call("history.season", { digests: digests(entries) });
  return { source, period, tonight: new Date(tonight), entries, ...figures };
}

/** @param {Season} season @param {Pair} pair @returns {Duel | null} */
function duelOf({ entries }, [one, other]) {
  const shared = entries.filter((entry) => playedBy(entry, one.key) && playedBy(entry, other.key));
  return call("history.duel", { digests: digests(shared), one: one.name, other: other.name });
}

export function openSeason() {
  /** @type {Period} */
  let period = "all";
  /** @type {string[]} */
  let rivals = [];
  /** @type {{season: Season, rivals: string[], pair: Pair | null, duel: Duel | null} | null} */
  let sums = null;
  let busy = false;

  const isCurrent = () =>
    sums?.season.source === summaries.entries && sums.season.period === period;

  /** @param {Entry[]} entries */
  async function addUp(entries) {
    busy = true;
    try {
      if (entries.length > AT_ONCE) {
        redraw();
        await breathe();
      }
      const season = sums && isCurrent() ? sums.season : seasonOf(entries, period);
      const pair = pairOf(season.rows, rivals);
      sums = { season, rivals, pair, duel: pair && duelOf(season, pair) };
    } finally {
      busy = false;
    }
    redraw();
    update();
  }

  /** Add up again if the matches or the choices have changed. */
  function update() {
    if (busy || !summaries.settled || !summaries.entries || engine.phase !== "ready") return;
    if (!isCurrent() || sums?.rivals !== rivals) addUp(summaries.entries);
  }

  /** @param {Period} chosen */
  function setPeriod(chosen) {
    period = chosen;
    redraw();
    update();
  }

  /** @param {string[]} keys */
  function setRivals(keys) {
    rivals = keys;
    redraw();
    update();
  }

  function figures() {
    if (!sums) return scoring();
    const { season, pair, duel } = sums;
    if (season.rows.length === 0) return html`<p class="empty">${emptyText(season)}</p>`;
    return html`${tables(season)}
      ${pair ? headToHead(season.rows, pair, duel, setRivals) : nothing}
      <div class="stack">
        <small>${t.counting(season.smallestSample)}</small>
        <button @click=${() => exportSeason(season)}>${t.export}</button>
      </div>`;
  }

  function render() {
    const any = Boolean(summaries.entries?.length);
    const slow = busy || summaries.progress !== null;
    return frame({
      title: titles.season,
      subtitle: sums && any && subtitle(sums.season),
      kind: "history",
      actions: any && html`<button @click=${openPeople}>${historyWords.names}</button>`,
      body:
        summaries.entries && !any
          ? html`${missingMatches()}<p class="empty">${t.empty}</p>`
          : html`${missingMatches()}${periods(period, setPeriod)}${figures()}`,
      notices: sums && slow ? scoring() : nothing,
    });
  }

  open({ name: "season", render, ...following(update) });
  engineReady.then(update);
}

/** @param {Season} season */
function subtitle({ entries }) {
  const matches = withCopies(entries);
  const unfinished = matches.filter((copies) => !copies.some(({ summary }) => summary.over)).length;
  return historyWords.matches(matches.length) + (unfinished ? t.ofThemUnfinished(unfinished) : "");
}

/** @param {Season} season */
function emptyText({ period, tonight }) {
  const since = dateText(tonight, { weekday: "long", hour: "numeric", minute: "2-digit" });
  return period === "tonight" ? t.emptyTonight(since) : t.empty;
}

/** @param {Period} period @param {(period: Period) => void} choose */
function periods(period, choose) {
  const years = yearsOf(summaries.entries ?? []);
  const year = typeof period === "number" ? period : (years[0] ?? new Date().getFullYear());
  /** @type {[Period, string][]} */
  const kinds = [
    ["tonight", t.tonight],
    [year, historyWords.year],
    ["all", t.allTime],
  ];
  /** @type {[Period, string][]} */
  const options = [...new Set([...years, year])].map((one) => [one, `${one}`]);
  return html`<div class="choices periods">
    ${segments({ id: "period", label: t.period }, kinds, period, choose)}
    ${period === year ? dropDown(t.whichYear, options, period, choose) : nothing}
  </div>`;
}

/** @param {Season} season */
function tables({ rows }) {
  const long = rows.some(({ name }) => name.length > LONG_NAME || LONG_WORD.test(name));
  return /** @type {(keyof typeof GROUPS)[]} */ (Object.keys(GROUPS)).map((group) => {
    const columns = GROUPS[group];
    const table = numberTable(
      t.groups[group],
      [t.name, ...columns.map((column) => t.short[column])],
      rows.map((row) => [html`<bdi>${row.name}</bdi>`, ...columns.map((one) => shown(row, one))]),
      `season-${group} names ${long ? "long-names" : ""}`,
    );
    return html`<h2 class="heading">${t.groups[group]}</h2>${table}`;
  });
}

/** @param {Season} season */
function exportSeason({ entries, period, tonight }) {
  const columns = Object.values(GROUPS).flat();
  const heads = {
    name: t.name,
    ...Object.fromEntries(columns.map((one) => [one, t.long[one]])),
  };
  const text = call("history.season_csv", {
    digests: digests(entries),
    heads,
    separator: csvSeparator(),
  });
  const when = period === "tonight" ? `-${timestamp(tonight).slice(0, 10)}` : `-${period}`;
  const name = `${t.fileName}${period === "all" ? "" : when}.csv`;
  saveFiles([called(csvFile(text), name)]);
}
