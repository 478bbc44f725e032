// Restoring a backup: check every match, ask about those that differ, then write all or nothing.

import { html, nothing } from "lit-html";
import { common, receiveWords, restoreWords as t, titles } from "#words";
import { call } from "../../engine/engine.js";
import { Refusal } from "../../engine/refusal.js";
import { store } from "../../session/device.js";
import { redraw } from "../../session/redraw.js";
import { tournamentOutline } from "../../session/tournaments.js";
import { copiesIn } from "../../storage/lineage.js";
import { factsOf } from "../../storage/match-file.js";
import { switchRow } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { inSlices } from "../../ui/device/slices.js";
import { frame } from "../../ui/layout/frame.js";
import { back, home, open } from "../../ui/layout/navigation.js";
import { go } from "../../ui/layout/routes.js";
import { dayOf } from "../../ui/text/dates.js";
import { explain } from "../../ui/text/explain.js";
import { wholeWords } from "../../ui/text/text-width.js";
import { chooseCopy } from "../copies/choose-copy.js";
import { judge, putFor, putOf, sayReplaced, storedById, takeIn } from "../copies/copies.js";
import { whenAndHowLong, whoPlayed } from "../share/describe.js";
import { restoreTable } from "./restore-table.js";
import { keepAsRivals, surveyTournaments } from "./restore-tournaments.js";

/** @import { Arrival, ConflictView, ReceivedBackup, StoredMatch } from "#bridge" */
/** @import { Put } from "../../storage/record-changes.js" */
/** @import { Tournaments } from "./restore-tournaments.js" */
/** @import { Choice } from "../copies/copies.js" */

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
    try {
      sort(match);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      survey.damaged.push({ number: survey.checked + 1, error });
    }
    survey.checked++;
  }

  await inSlices(backup.matches, count, () => !abandoned());
  survey.tournaments = await surveyTournaments(backup.tournaments, (number, error) =>
    survey.damaged.push({ number, error, isTournament: true }),
  );
}

/** The latest of the new matches, by which to know the backup. @param {Put[]} fresh */
function latestOf(fresh) {
  const facts = fresh.flatMap(({ file }) => factsOf(file) ?? []);
  facts.sort((one, other) => (other.created ?? "").localeCompare(one.created ?? ""));
  return facts.slice(0, MOST_LISTED);
}

/** Ask about each conflict in turn. @param {ConflictView[]} conflicts @param {(choices: Choice[]) => unknown} done @param {Choice[]} [made] */
function askAbout(conflicts, done, made = []) {
  const conflict = conflicts[made.length];
  if (!conflict) return done(made);
  const after = conflicts.length - made.length - 1;
  let forAll = false;
  /** @param {boolean} on */
  const switchForAll = (on) => {
    forAll = on;
    redraw();
  };
  /** @param {Choice} choice */
  const choose = (choice) =>
    askAbout(conflicts, done, [...made, ...Array(forAll ? after + 1 : 1).fill(choice)]);
  open({
    name: `copies:${made.length}`,
    render: () =>
      chooseCopy(conflict, "backup", choose, {
        subtitle: conflicts.length > 1 ? receiveWords.oneOf(made.length + 1, conflicts.length) : "",
        extra: after
          ? switchRow(
              { id: "for-all", label: receiveWords.forTheRest(after) },
              forAll,
              switchForAll,
            )
          : nothing,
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
  /** @type {ReturnType<typeof latestOf> | null} */
  let latest = null;
  check(backup, survey, () => closed).then(() => {
    latest = latestOf(fresh);
    redraw();
  });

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
    // Its own screen asks which copy to keep.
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
    if (!latest) {
      return frame({
        ...parts,
        body: html`<label class="stack">${t.checking}<progress max=${count} value=${survey.checked}></progress></label>`,
      });
    }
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
          ${latest.map(
            ({
              players,
              created,
              deals,
            }) => html`<p class="fact">${wholeWords(whoPlayed(players))}<br />
              <small>${whenAndHowLong({ created, rows: deals, totalsOnly: !deals.length && players.some((one) => one.start) })}</small></p>`,
          )}
        </div>`,
      dock: html`${
        anyNew || damaged.length === 0
          ? html`<button class=${damaged.length ? "" : "primary"} @click=${() => askAbout(conflicts, write)}>${anyNew ? next : t.done}</button>`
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
