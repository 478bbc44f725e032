// The rankings as tables and as text, for the screen, paper, pictures and the press.

import { html, nothing } from "lit-html";
import { common, grammar, tournamentWords as t, tableWords } from "#words";
import { dotted, figure, joined } from "../../locales/phrases.js";
import { READABLE, room } from "../../ui/layout/room.js";
import { dayOf } from "../../ui/text/dates.js";
import { longestWord, wholeName, wholeWords } from "../../ui/text/names.js";
import { isComingIn, missingNotes, progress } from "./describe.js";

/** @import { RankingLine, TournamentView } from "#bridge" */

// In rem: what the place and the total take together, and a digit of a series.
const [FIXED_REM, DIGIT_REM] = [7, 0.62];

/** @param {TournamentView} view */
export const hasResults = ({ ranking }) =>
  ranking.some(({ scores }) => scores.some((one) => one !== null));

/** As it is shared and printed. @param {TournamentView} view @returns {TournamentView} */
export const published = (view) =>
  view.lantern
    ? view
    : { ...view, ranking: view.ranking.map((line) => ({ ...line, lantern: false })) };

/** The notes that explain how this ranking came about. @param {TournamentView} view */
export function rankingNotes({
  ranking,
  tandemRanking,
  highestWins,
  dropWorst,
  planned,
  tieBreak,
}) {
  const lengths = new Set(ranking.map(({ counted }) => counted).filter(Boolean));
  const lines = [...ranking, ...tandemRanking];
  return [
    highestWins ? t.highestWins : t.lowestWins,
    dropWorst && t.bestCount(planned - 1, planned),
    lengths.size > 1 && t.moreSeriesFirst,
    lines.some(({ held }) => held !== null) && t.heldParts,
    tieBreak !== "none" &&
      lines.some(({ place, level }) => place !== level) &&
      t.partedBy[tieBreak],
  ].flatMap((note) => note || []);
}

/** What stands beside a name. @param {RankingLine} line */
export const remarkOn = ({ town, lantern, held }) =>
  dotted(town, lantern && t.lantern, held !== null && common.inHand(held));

/** Those of the series that have any result. @param {TournamentView} view */
export const seriesShown = ({ series }) =>
  series.filter((one) => one.missing.length === 0 || isComingIn(one));

/** One series' figure. In brackets it does not count, or not yet. @param {RankingLine} line @param {TournamentView["series"][number]} series */
export function scoreText({ scores, dropped }, { number, missing }) {
  const score = scores[number - 1];
  if (score === null) return missing.length > 0 ? "…" : "–";
  return number - 1 === dropped || missing.length > 0 ? `(${figure(score)})` : figure(score);
}

/** @param {RankingLine} line @param {TournamentView["series"][number]} series */
function cell(line, series) {
  const [text, at] = [scoreText(line, series), series.number - 1];
  if (line.scores[at] === null)
    return html`<span aria-hidden="true">${text}</span><span class="unseen">${t.noResult}</span>`;
  if (at === line.dropped)
    return html`<s class="quiet">${figure(line.scores[at])}</s><span class="unseen"> ${t.dropped}</span>`;
  return series.missing.length > 0
    ? html`<span class="quiet">${text}</span><span class="unseen"> ${t.comingIn}</span>`
    : text;
}

/** @param {TournamentView} view @param {RankingLine[]} lines @param {string} label @param {boolean} isOnPaper */
function table(view, lines, label, isOnPaper) {
  const all = seriesShown(view);
  const widths = all.map(
    (one) => Math.max(...lines.map((line) => scoreText(line, one).length)) + 1.2,
  );
  const name = Math.max(...lines.map((line) => longestWord(line.name)));
  const figures = FIXED_REM + DIGIT_REM * widths.reduce((sum, one) => sum + one, 0);
  // Where the columns would not fit, the series stand under the name.
  const isFolded = !isOnPaper && figures + name > Math.min(room().width, READABLE);
  const columns = isFolded ? [] : all;
  const remark = (/** @type {string | false} */ text, kind = "") =>
    text ? html` <small class=${kind}>${wholeWords(text)}</small>` : nothing;
  /** @param {RankingLine} line */
  const row = (line) =>
    html`<tr class="${line.place === 1 ? "first" : ""}">
      <td>${line.place ?? nothing}</td>
      <th scope="row">${wholeName(line.name)}${remark(remarkOn({ ...line, lantern: false }))}${remark(line.lantern && t.lantern, "lantern")}
        ${isFolded ? html`<small class="series-line wrap">${all.map((one) => html`<span>${cell(line, one)}</span> `)}</small>` : nothing}</th>
      ${columns.map((one) => html`<td>${cell(line, one)}</td>`)}
      <td><b>${line.place ? figure(line.total) : nothing}</b></td>
    </tr>`;
  const content = html`<table .style=${`--figures:${figures}rem`} class="ranking ${isFolded ? "folded" : ""}" aria-label=${label}>
    <thead><tr>
      <th scope="col"><span class="unseen">${common.place}</span></th>
      <th scope="col">${common.name}</th>
      ${columns.map(({ number }) => html`<th scope="col"><span class=${isOnPaper ? "" : "unseen"}>${t.series} </span>${number}</th>`)}
      <th scope="col">${common.total}</th>
    </tr></thead>
    <tbody>${lines.map(row)}</tbody>
  </table>`;
  return isOnPaper
    ? content
    : html`<div class="numbers" role="group" aria-label=${label} tabindex="0">${content}</div>`;
}

/** "Series 1: Ute, 12". A single series would only repeat the ranking. @param {TournamentView} view */
export const bestLines = ({ series, planned }) =>
  series.flatMap(({ number, best }) =>
    planned > 1 && best.length > 0
      ? `${tableWords.series(number)}: ${grammar.listed(best.map(({ name }) => name))}, ${t.points(best[0].total ?? 0)}`
      : [],
  );

/** The ranking, that of the tandems, and the best of each series. @param {TournamentView} view */
export function rankingTables(view, isOnPaper = false) {
  const heading = (/** @type {string} */ text) =>
    isOnPaper ? html`<h3>${text}</h3>` : html`<h2 class="heading">${text}</h2>`;
  const best = bestLines(view).map((line) => html`<p>${wholeWords(line)}</p>`);
  return html`${table(view, view.ranking, t.tabs.ranking, isOnPaper)}
    ${view.tandemRanking.length > 0 ? [heading(t.tandems), table(view, view.tandemRanking, t.tandems, isOnPaper)] : nothing}
    ${best.length > 0 ? html`${heading(t.bestOfSeries)}<div class=${isOnPaper ? "" : "stack gap-4"}>${best}</div>` : nothing}`;
}

/** @param {TournamentView} view */
export function pressText(view) {
  /** @param {RankingLine[]} lines */
  const listed = (lines) =>
    lines.flatMap(({ place, name, town, total, lantern }) =>
      place
        ? joined(
            `${place}.`,
            [name, town, t.points(total)].filter(Boolean).join(", "),
            lantern && `(${t.lantern})`,
          )
        : [],
    );
  /** @param {string} title @param {string[]} lines */
  const part = (title, lines) => (lines.length > 0 ? [title, ...lines].join("\n") : "");
  const parts = [
    [`${view.name}, ${dayOf(view.day)} (${progress(view)})`, ...missingNotes(view)].join("\n"),
    listed(view.ranking).join("\n"),
    part(t.tandems, listed(view.tandemRanking)),
    part(t.bestOfSeries, bestLines(view)),
    rankingNotes(view).join(" "),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

/** The cells of the ranking's CSV file. Spreadsheets rely on their positions, so a new column goes last. @param {TournamentView} view */
export function rankingCells({ ranking, tandemRanking, series }) {
  const words = t.csv;
  const hasTandems = tandemRanking.length > 0;
  const more = hasTandems || ranking.some(({ town }) => town) ? [words.town] : [];
  const heads = [
    ...[words.place, words.name],
    ...series.map((one) =>
      joined(words.series, one.number, one.missing.length > 0 && `(${t.comingIn})`),
    ),
    ...[words.total, words.counted, words.dropped, words.held, words.lantern],
    ...(hasTandems ? [...more, words.tandem, words.tandemPlace, words.tandemTotal] : more),
  ];
  const rows = ranking.map(
    ({ id, place, name, town, scores, total, counted, dropped, held, lantern }) => {
      const two = tandemRanking.find((one) => one.id.split("+").includes(id));
      const cells = [
        ...[place, name, ...scores, counted ? total : null, counted],
        ...[dropped === null ? null : dropped + 1, held, lantern ? "x" : null, town],
        ...[two?.name ?? null, two?.place ?? null, two?.place ? two.total : null],
      ];
      return cells.slice(0, heads.length);
    },
  );
  return [heads, ...rows];
}
