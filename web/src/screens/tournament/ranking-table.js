// The ranking as a table, on screen and on paper, and the notes that go with it anywhere.

import { html, nothing } from "lit-html";
import { common, tournamentWords as t } from "#words";
import { dotted, figure } from "../../locales/phrases.js";
import { wholeName } from "../../ui/text/names.js";
import { missingText } from "./describe.js";

/** @import { RankingLine, TournamentView } from "#bridge" */

/** @param {TournamentView} view */
export const hasResults = ({ ranking }) => ranking.some(({ place }) => place);

/** The series that have begun and are not complete. @param {TournamentView} view */
export const missingNotes = ({ series }) =>
  series
    .filter(({ missing, tables }) => missing.length > 0 && missing.length < tables.length)
    .map((one) => t.provisional(one.number, missingText(one)));

/** Only what explains this ranking. @param {TournamentView} view */
export function rankingNotes({ ranking, highestWins, dropWorst, planned }) {
  const counts = new Set(ranking.map(({ counted }) => counted).filter(Boolean));
  return [
    highestWins ? t.highestWins : t.lowestWins,
    dropWorst && t.bestCount(planned - 1, planned),
    counts.size > 1 && t.moreSeriesFirst,
    ranking.some(({ held }) => held !== null) && t.heldParts,
  ].flatMap((note) => note || []);
}

/** What stands beside a name. @param {RankingLine} line */
export const remarkOn = ({ lantern, held }) =>
  dotted(lantern && t.lantern, held !== null && common.inHand(held));

/** @param {RankingLine} line */
function row(line) {
  const { place, name, scores, dropped, total, lantern } = line;
  /** @param {number | null} score @param {number} at */
  function cell(score, at) {
    if (score === null)
      return html`<span aria-hidden="true">–</span><span class="unseen">${t.noResult}</span>`;
    return at === dropped
      ? html`<s>${figure(score)}</s><span class="unseen"> ${t.dropped}</span>`
      : figure(score);
  }
  return html`<tr class="${place === 1 ? "first" : ""} ${lantern ? "lantern" : ""}">
    <td>${place ?? nothing}</td>
    <th scope="row">${wholeName(name)}${remarkOn(line) ? html` <small>${remarkOn(line)}</small>` : nothing}</th>
    ${scores.map((score, at) => html`<td>${cell(score, at)}</td>`)}
    <td><b>${place ? figure(total) : nothing}</b></td>
  </tr>`;
}

/** @param {TournamentView} view */
export const rankingTable = ({ ranking, series }, isOnPaper = false) =>
  html`<table class="ranking" aria-label=${t.tabs.ranking}>
    <thead><tr>
      <th scope="col"><span class="unseen">${t.place}</span></th>
      <th scope="col">${common.name}</th>
      ${series.map(({ number }) => html`<th scope="col"><span class=${isOnPaper ? "" : "unseen"}>${t.series} </span>${number}</th>`)}
      <th scope="col">${common.total}</th>
    </tr></thead>
    <tbody>${ranking.map(row)}</tbody>
  </table>`;
