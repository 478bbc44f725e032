// Deleted matches, for as long as they can be brought back.

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { listed } from "../../i18n/language.js";
import { store } from "../../state/device.js";
import { factsOf } from "../../state/match-file.js";
import { BIN_DAYS, daysLeft } from "../../state/records.js";
import { t as changeWords } from "../../ui/change-words.js";
import { matchDayAndTime } from "../../ui/dates.js";
import { oneAtATime } from "../../ui/double-tap.js";
import { frame } from "../../ui/frame.js";
import { say } from "../../ui/messages.js";
import { open } from "../../ui/navigation.js";
import { wholeWords } from "../../ui/text-width.js";
import "./history.css";
import { historyWords as t } from "./history-words.js";
import { refresh, summaries } from "./summaries.js";

/** @import { MatchRecord } from "../../storage/record.js" */

const restore = oneAtATime(async (/** @type {string} */ id) => {
  await store.restore(id);
  await refresh();
  say(changeWords.restored);
});

/** @param {MatchRecord} record @param {number} place */
function row(record, place) {
  const { created = null, players = [], deals = [] } = factsOf(record.file) ?? {};
  const played = deals.length + record.queue.length;
  // The bin is not scored, and starting scores without a deal may be final totals.
  const hasLength = played > 0 || !players.some(({ start }) => start);
  const facts = [matchDayAndTime(created, "medium"), hasLength && t.deals(played)];
  const about = `binned-${place}`;
  return html`<li class="row">
    <span class="row-text" id=${about}>
      <small>${facts.filter(Boolean).join(" · ")}</small>
      <span>${wholeWords(listed(players.map(({ name }) => name)) || t.unreadable)}</span>
      <small>${t.daysLeft(daysLeft(record, Date.now()))}</small>
    </span>
    <button aria-describedby=${about} @click=${() => restore(record.id)}>${t.restore}</button>
  </li>`;
}

export function openBin() {
  const latestFirst = () => [...summaries.bin].sort((one, other) => other.revision - one.revision);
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
