// Deleted matches and tournaments, for as long as they can be brought back.

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { changeWords, counts, grammar, historyWords as t, titles } from "#words";
import { dotted } from "../../locales/phrases.js";
import { ownMatches, restoreWithMatches, tournamentOutline } from "../../session/tournaments.js";
import { factsOf } from "../../storage/match-file.js";
import { isTournament } from "../../storage/record.js";
import { BIN_DAYS, daysLeft } from "../../storage/record-changes.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { say } from "../../ui/notices/messages.js";
import { matchDayAndTime } from "../../ui/text/dates.js";
import { wholeWords } from "../../ui/text/names.js";
import { refresh, summaries } from "./summaries.js";

/** @import { MatchRecord } from "../../storage/record.js" */

const restore = oneAtATime(async (/** @type {MatchRecord} */ record) => {
  await restoreWithMatches(record);
  await refresh();
  say(isTournament(record) ? t.tournamentBack : changeWords.restored);
});

/** A tournament's local matches are not listed beside it. */
export const binItems = () => ownMatches(summaries.bin, summaries.bin.filter(isTournament));

/** When it was played and how long, and who played or what it was called. @param {MatchRecord} record */
function described(record) {
  if (isTournament(record)) {
    const { name, day } = tournamentOutline(record.file);
    return { facts: [matchDayAndTime(day, "medium"), titles.tournament], name };
  }
  const { created = null, players = [], deals = [] } = factsOf(record.file) ?? {};
  const played = deals.length + record.queue.length;
  // The bin is not scored, and starting scores without a deal may be final totals.
  const hasLength = played > 0 || !players.some(({ start }) => start);
  const facts = [matchDayAndTime(created, "medium"), hasLength && counts.deals(played)];
  return { facts, name: grammar.listed(players.map(({ name }) => name)) };
}

/** @param {MatchRecord} record @param {number} place */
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
      }),
  });
}
