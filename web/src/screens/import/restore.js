// Restoring a backup: check every match, ask about those that differ, then write all or nothing.

import { html, nothing } from "lit-html";
import { common, receiveWords, restoreWords as t, titles } from "#words";
import { distance, limits } from "../../engine/declared.js";
import { call } from "../../engine/engine.js";
import { unlessRefused } from "../../engine/refusal.js";
import { store } from "../../session/device.js";
import { houseRulesOf, unnamed } from "../../session/house-rules.js";
import { begunTable, lastTable } from "../../session/next-table.js";
import { redrawing } from "../../session/redraw.js";
import { sameName } from "../../session/same-name.js";
import { withIds } from "../../session/saved-rules.js";
import { tournamentOutline } from "../../session/tournaments.js";
import { copiesIn } from "../../storage/lineage.js";
import { factsOf } from "../../storage/match-file.js";
import { switchRow } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { inSlices } from "../../ui/device/slices.js";
import { frame } from "../../ui/layout/frame.js";
import { back, home, open } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { progressBar } from "../../ui/notices/progress.js";
import { dayOf } from "../../ui/text/dates.js";
import { explain } from "../../ui/text/explain.js";
import { wholeWords } from "../../ui/text/names.js";
import { chooseCopy } from "../copies/choose-copy.js";
import { judge, putFor, putOf, sayReplaced, storedById, takeIn } from "../copies/copies.js";
import { addSet } from "../rules/sets.js";
import { whenAndHowLong, whoPlayed } from "../share/describe.js";
import { keepAsRivals, surveyTournaments } from "./restore-tournaments.js";

/** @import { Arrival, ConflictView, ReceivedBackup, StoredMatch } from "#bridge" */
/** @import { Put } from "../../storage/record-changes.js" */
/** @import { Tournaments } from "./restore-tournaments.js" */
/** @import { Choice } from "../copies/copies.js" */
/** @import { Refusal } from "../../engine/refusal.js" */

/**
 * @typedef {object} Survey
 * @property {import("../copies/copies.js").Stored} stored
 * @property {number} checked
 * @property {number} same
 * @property {Put[]} fresh
 * @property {ConflictView[]} conflicts
 * @property {{number: number, error: Refusal, isTournament?: boolean}[]} damaged
 * @property {Tournaments} tournaments
 */

const MOST_CAUSES = 3;
const MOST_LISTED = 5;

/** Restore the players and rule sets. The backup's last table is taken only if this device has none. @param {import("#bridge").ReceivedBackup} backup */
function restoreTable({ names, known, rules, open, ruleSets }) {
  const [here, begun] = [lastTable.value, begunTable.value];
  const sets = withIds(ruleSets).map(addSet);
  const theirs = rules && (sets.find((set) => !distance(set.rules, rules)) ?? unnamed(rules));
  const strangers = known.filter((name) => !here.known.some((one) => sameName(one, name)));
  const last = here.names.length
    ? here
    : { match: open ?? "", names, ...houseRulesOf(theirs ?? here) };
  lastTable.set({ ...last, known: [...here.known, ...strangers].slice(0, limits.knownNames) });
  if (!begun) return;
  // Of a form that was begun, only what was really entered stays.
  const hasOwnRules = distance(here.rules, begun.rules) > 0 || begun.rulesName !== here.rulesName;
  begunTable.set({
    names: begun.names.some((name) => name.trim()) ? begun.names : last.names,
    ...houseRulesOf(hasOwnRules ? begun : last),
  });
}

/** Fill in the survey, a slice at a time. @param {ReceivedBackup} backup @param {Survey} survey @param {() => boolean} abandoned */
async function check(backup, survey, abandoned) {
  survey.stored = await storedById();
  /** What each id has brought in this backup. @type {Map<string, Arrival>} */
  const earlier = new Map();

  /** @param {StoredMatch} match */
  function sort(match) {
    // The very same text needs no reading, which makes a routine restore quick.
    const here = survey.stored.get(match.id ?? "");
    const isHere = here && copiesIn(here).some(({ file }) => file === match.file);
    if (isHere && match.waiting.length === 0) return survey.same++;
    const judged = judge(call("formats.unpack", { stored: match }), survey.stored, { earlier });
    if (!earlier.has(judged.arrival.id)) earlier.set(judged.arrival.id, judged.arrival);
    if (judged.verdict === "new") return survey.fresh.push(putOf(judged.arrival));
    return judged.verdict === "same" ? survey.same++ : survey.conflicts.push(judged);
  }

  /** @param {StoredMatch} match */
  function count(match) {
    unlessRefused(
      () => sort(match),
      (error) => survey.damaged.push({ number: survey.checked + 1, error }),
    );
    survey.checked++;
  }

  await inSlices(backup.matches, count, () => !abandoned());
  survey.tournaments = await surveyTournaments(backup.tournaments, (number, error) =>
    survey.damaged.push({ number, error, isTournament: true }),
  );
}

/** The latest of the new matches, which help the user to recognise the backup. @param {Put[]} fresh */
function latestOf(fresh) {
  const facts = fresh.flatMap(({ file }) => factsOf(file) ?? []);
  facts.sort((one, other) => (other.created ?? "").localeCompare(one.created ?? ""));
  return facts.slice(0, MOST_LISTED);
}

/** @param {ReturnType<typeof latestOf>[number]} facts */
function newMatchLine({ players, created, deals }) {
  const totalsOnly = deals.length === 0 && players.some((one) => one.start);
  return html`<p class="fact">${wholeWords(whoPlayed(players))}<br />
    <small>${whenAndHowLong({ created, rows: deals, totalsOnly })}</small></p>`;
}

/** Ask about each conflict in turn. @param {ConflictView[]} conflicts @param {(choices: Choice[]) => unknown} done @param {Choice[]} [made] */
function askAbout(conflicts, done, made = []) {
  const conflict = conflicts[made.length];
  if (!conflict) return done(made);
  const after = conflicts.length - made.length - 1;
  const forAll = redrawing(false);
  const forAllRow = () => ({ id: "for-all", label: receiveWords.forTheRest(after) });
  /** @param {Choice} choice */
  const choose = (choice) =>
    askAbout(conflicts, done, [...made, ...Array(forAll.value ? after + 1 : 1).fill(choice)]);
  open({
    name: `copies:${made.length}`,
    render: () =>
      chooseCopy(conflict, "backup", choose, {
        subtitle: conflicts.length > 1 ? receiveWords.oneOf(made.length + 1, conflicts.length) : "",
        extra: after ? switchRow(forAllRow(), forAll.value, forAll.set) : nothing,
      }),
  });
}

/** @param {ReceivedBackup} backup @returns {import("../../ui/layout/navigation.js").Screen} */
export function backupArrival(backup) {
  /** @type {Survey} */
  const survey = {
    stored: new Map(),
    checked: 0,
    same: 0,
    fresh: [],
    conflicts: [],
    damaged: [],
    tournaments: { fresh: [], different: [], same: 0 },
  };
  const { fresh, conflicts, damaged } = survey;
  const count = backup.matches.length;
  let closed = false;
  const checked = redrawing(/** @type {ReturnType<typeof latestOf> | null} */ (null));
  check(backup, survey, () => closed).then(() => checked.set(latestOf(fresh)));

  const write = oneAtATime(async (/** @type {Choice[]} */ choices) => {
    const chosen = conflicts.flatMap(
      (conflict, at) => putFor(conflict, choices[at] ?? "here", survey.stored) ?? [],
    );
    const puts = [...fresh, ...chosen];
    const { fresh: added, different } = survey.tournaments;
    if (puts.length + added.length) await takeIn([...puts, ...added]);
    if (different.length) await keepAsRivals(different);
    restoreTable(backup);
    const wasOpen = puts.find(({ id }) => id === backup.open);
    if (wasOpen && !store.record) await store.open(wasOpen.id);
    home();
    // The tournament's own screen asks which copy to keep.
    if (different.length) await go.tournament(different[0].id);
    sayReplaced(
      t.restored(puts.length, added.length),
      conflicts.filter((_, at) => choices[at] === "there"),
    );
  });

  /** @param {string} label @param {number} number */
  const tally = (label, number) =>
    number
      ? html`<li class="row"><span class="row-text">${label}</span> <b>${number}</b></li>`
      : nothing;

  const damage = () => html`<div class="panel trouble" role="alert">
    <p>${t.aboutDamaged}</p>
    ${damaged.slice(0, MOST_CAUSES).map(({ number, error, isTournament }) => html`<p>${(isTournament ? t.damagedTournament : t.damagedMatch)(number, explain(error))}</p>`)}
  </div>`;

  function render() {
    const day = dayOf(backup.created);
    const parts = { title: t.restoreTitle, subtitle: day && t.from(day), kind: "panels" };
    const latest = checked.value;
    if (!latest)
      return frame({ ...parts, body: progressBar(t.checking, survey.checked / (count || 1)) });
    const { tournaments } = survey;
    const different = conflicts.length + tournaments.different.length;
    const next = damaged.length ? t.withoutDamaged : different ? t.compare : t.restore;
    const anyNew = fresh.length + tournaments.fresh.length + different > 0;
    return frame({
      ...parts,
      body: html`<h2 class="heading">${t.holds(count, backup.tournaments.length)}</h2>
        <ul class="tally">
          ${tally(t.fresh, fresh.length + tournaments.fresh.length)}${tally(t.same, survey.same + tournaments.same)}
          ${tally(t.different, different)}${tally(t.damaged, damaged.length)}
          ${tally(t.ruleSets, backup.ruleSets.length)}
        </ul>
        <div class="stack">
          ${damaged.length ? damage() : nothing}
          ${backup.namesLeftOut ? html`<p>${t.namesLeftOut(backup.namesLeftOut)}</p>` : nothing}
          ${backup.setsLeftOut ? html`<p>${t.setsLeftOut(backup.setsLeftOut)}</p>` : nothing}
          ${different ? html`<p>${t.youChoose}</p>` : nothing}
          ${survey.same + tournaments.same > 0 && !anyNew && !damaged.length ? html`<p>${t.nothingNew}</p>` : nothing}
          ${latest.length + tournaments.fresh.length ? html`<h2>${fresh.length > latest.length ? t.latestNew : t.newMatches}</h2>` : nothing}
          ${tournaments.fresh.map(({ file }) => tournamentOutline(file)).map(({ name, day }) => html`<p class="fact">${wholeWords(name)}<br /><small>${titles.tournament} · ${dayOf(day)}</small></p>`)}
          ${latest.map(newMatchLine)}
        </div>`,
      dock: html`${
        anyNew || damaged.length === 0
          ? html`<button class=${damaged.length ? "" : "primary"} @click=${() => askAbout(conflicts, write)}>${anyNew ? next : common.done}</button>`
          : nothing
      }
        ${damaged.length ? html`<button @click=${back}>${common.cancel}</button>` : nothing}`,
    });
  }

  return {
    name: "restore",
    render,
    leave() {
      closed = true;
    },
  };
}
