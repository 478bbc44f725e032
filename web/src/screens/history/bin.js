// Deleted matches and tournaments, for as long as they can be brought back.

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { changeWords, common, counts, grammar, historyWords as t, titles } from "#words";
import { factsOf } from "../../data/match-file.js";
import { isTournament } from "../../data/record.js";
import { dotted } from "../../locales/phrases.js";
import { BIN_DAYS, daysLeft, deleteForGood, takeFromBin } from "../../session/bin.js";
import { store } from "../../session/device.js";
import { ownMatches } from "../../session/local-matches.js";
import { dropDrafts } from "../../session/stored-drafts.js";
import { tournamentOutline } from "../../session/tournaments.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, open } from "../../ui/layout/navigation.js";
import { say } from "../../ui/notices/messages.js";
import { questionFrame } from "../../ui/notices/question.js";
import { matchDayAndTime } from "../../ui/text/dates.js";
import { wholeWords } from "../../ui/text/names.js";
import { refresh, summaries } from "./summaries.js";

/** @import { Stored } from "../../data/record.js" */

const restore = oneAtATime(async (/** @type {Stored} */ record) => {
  await takeFromBin(store, record.id);
  await refresh();
  say(isTournament(record) ? t.tournamentBack : changeWords.restored);
});

/** A tournament's local matches are not listed beside it. */
export const binItems = () => ownMatches(summaries.bin, summaries.bin.filter(isTournament));

/** When it was played and how long, and who played or what it was called. @param {Stored} record */
function described(record) {
  if (isTournament(record)) {
    const { name, day } = tournamentOutline(record.file);
    return { facts: [matchDayAndTime(day, "medium"), titles.tournament], name };
  }
  const { created = null, players = [], deals = [] } = factsOf(record.file) ?? {};
  const played = deals.length;
  // The bin is not scored, and starting scores without a deal may be final totals.
  const hasLength = played > 0 || !players.some(({ start }) => start);
  const facts = [matchDayAndTime(created, "medium"), hasLength && counts.deals(played)];
  return { facts, name: grammar.listed(players.map(({ name }) => name)) };
}

/** @param {Stored} record @param {number} place */
function row(record, place) {
  const { facts, name } = described(record);
  const about = `binned-${place}`;
  return html`<li class="row">
    <span class="row-text" id=${about}>
      <small>${dotted(...facts)}</small>
      <span>${wholeWords(name || t.unreadable)}</span>
      <small>${t.daysLeft(daysLeft(record, Date.now()))}</small>
    </span>
    <button aria-describedby=${about} @click=${() => restore(record)}>${t.restore}</button>
  </li>`;
}

const empty = oneAtATime(async (/** @type {Stored[]} */ records) => {
  await deleteForGood(store, records);
  dropDrafts(({ match }) => records.some(({ id }) => id === match));
  await refresh();
  say(t.binEmptied);
});

function askToEmpty() {
  const [{ bin }, listed] = [summaries, binItems()];
  const tournaments = listed.filter(isTournament).length;
  open({
    name: "empty-bin",
    stale: () => summaries.bin.length === 0,
    render: () =>
      questionFrame({
        title: t.emptyBin,
        lines: [t.aboutEmptying(counts.stored(listed.length - tournaments, tournaments))],
        // The dock, where the finger was, has only the safe answer.
        more: html`<button class="danger" @click=${() => empty(bin)}>${t.deleteForGood}</button>`,
        answers: html`<button @click=${back}>${common.cancel}</button>`,
      }),
  });
}

export function openBin() {
  const latestFirst = () => binItems().sort((one, other) => other.revision - one.revision);
  open({
    name: "bin",
    stale: () => summaries.bin.length === 0,
    render: () =>
      frame({
        title: t.bin,
        kind: "history",
        body: html`<p class="stack quiet">${t.aboutBin(BIN_DAYS)}</p>
          <ul class="matches">${repeat(latestFirst(), ({ id }) => id, row)}</ul>`,
        dock: html`<button class="danger" @click=${askToEmpty}>${t.emptyBin}</button>`,
      }),
  });
}
