// One person's season: their form, how they fare against each of the others, and their figures.

import { html, nothing } from "lit-html";
import { common, historyWords, sheetWords, seasonWords as t } from "#words";
import { call } from "../../engine/engine.js";
import { dotted } from "../../locales/phrases.js";
import { redrawing } from "../../session/redraw.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { dateOf, dateText, dayOf } from "../../ui/text/dates.js";
import { wholeName, wholeWords } from "../../ui/text/names.js";
import { GROUPS, headInGroup, isWorthShowing, shown } from "./figures.js";
import { periodName } from "./periods.js";
import { tournamentsIn, valueText } from "./report.js";
import { askAbout, choicesFor } from "./sums.js";

/** @import { Career, Measure, PlayerStats, Stretch, TableRow } from "#bridge" */
/** @import { Sums } from "./report.js" */

/** @param {string} title @param {string[]} heads @param {unknown[][]} rows The first cell of each is its heading. */
const table = (title, heads, rows) =>
  rows.length > 0
    ? html`<h2 class="heading">${wholeWords(title)}</h2>
      <div class="numbers" tabindex="0" role="group" aria-label=${title}><table aria-label=${title}>
        ${heads.length > 0 ? html`<thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>` : nothing}
        <tbody>${rows.map(([first, ...cells]) => html`<tr><th scope="row">${first}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
      </table></div>`
    : nothing;

/** @param {Career["recent"]} ranks */
const recentPlaces = (ranks) =>
  ranks.length > 1
    ? html`<h2 class="heading" id="recent">${t.recent(ranks.length)}</h2>
      <ol class="recent gap-4 wrap" aria-labelledby="recent">${ranks.map((rank) => html`<li class="centred ${rank === 1 ? "first" : ""}">${rank}</li>`)}</ol>`
    : nothing;

/** @param {Stretch[]} form @param {Measure} measure */
function formTable(form, { scoring }) {
  const by = scoring ? "average" : "win_share";
  const largest = Math.max(...form.map(({ value }) => Math.abs(value)));
  if (form.length < 2 || largest === 0) return nothing;
  const name = (/** @type {string} */ period) =>
    period.includes("-") ? dateText(dateOf(`${period}-01`), { month: "short" }) : period;
  const bar = (/** @type {number} */ value) =>
    html`${valueText(value, by)}<span class="meter" .style=${`--share:${(100 * Math.abs(value)) / (scoring ? largest : 1)}%`}></span>`;
  const rows = form.map(({ period, matches, value }) => [name(period), matches, bar(value)]);
  return table(t.form, [t.period, t.groups.matches, t.heads[by]], rows);
}

/** @param {Career} career */
function rivalsTable({ rivals }) {
  const hasLevel = rivals.some(({ level }) => level > 0);
  const rows = rivals.map(({ name, ahead, level, behind }) => [
    wholeName(name),
    ahead,
    ...(hasLevel ? [level] : []),
    behind,
  ]);
  return table(t.headToHead, [t.against, t.ahead, ...(hasLevel ? [t.level] : []), t.behind], rows);
}

/** A club's typed totals are in its table, and not in the sums of deals. @param {PlayerStats} stats @param {boolean} isClub */
const figures = (stats, isClub) =>
  /** @type {(keyof typeof GROUPS)[]} */ (Object.keys(GROUPS)).map((group) => {
    const columns = GROUPS[group].filter((one) => isWorthShowing(stats, one));
    return table(
      t.groups[group],
      [],
      columns.map((one) => [
        isClub && one.endsWith("recorded") ? t.inDeals : headInGroup(one),
        shown(stats, one),
      ]),
    );
  });

/** @param {Sums} sums @param {TableRow} row */
export function openCareer(sums, { key, name, rank, isGuest, matches }) {
  const { items, set, period, season } = sums;
  const career = redrawing(/** @type {Career | null} */ (null));
  const choices = { ...choicesFor(period), measure: season.measure };
  askAbout(items, set, () => call("season.career", { choices, key })).then(career.set);
  const places = tournamentsIn(sums).flatMap(({ tournament, day, people }) => {
    const own = people.find((one) => one.key === key)?.rank;
    return own
      ? [
          [
            html`${wholeName(tournament?.name ?? "")} <small class="below">${dayOf(day)}</small>`,
            sheetWords.rank(own),
          ],
        ]
      : [];
  });
  /** @param {Career} found */
  const body = (found) => [
    recentPlaces(found.recent),
    rivalsTable(found),
    formTable(found.form, season.measure),
    table(t.tournaments, [], places),
    figures(found.stats, season.isClub),
  ];
  open({
    name: "career",
    render: () =>
      frame({
        kind: "history career",
        title: name,
        subtitle: dotted(
          periodName(period),
          rank ? sheetWords.rank(rank) : isGuest && common.guest,
          historyWords.matches(matches),
        ),
        body: career.value ? body(career.value) : nothing,
      }),
  });
}
