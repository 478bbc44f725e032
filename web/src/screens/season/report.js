// A season in words: what its screen, its picture and its printout all say.

import { html, nothing } from "lit-html";
import { common, counts, grammar, historyWords, seasonWords as t, titles } from "#words";
import { allRules, highestWins } from "../../engine/declared.js";
import { locale } from "../../locales/language.js";
import { dotted, figure } from "../../locales/phrases.js";
import { groupName } from "../../session/current-group.js";
import { today } from "../../session/time.js";
import { READABLE, room } from "../../ui/layout/room.js";
import { dateOf, dateText, dayOf } from "../../ui/text/dates.js";
import { money } from "../../ui/text/money.js";
import { longestWord, SMALLEST_NAME, wholeName, wholeWords } from "../../ui/text/names.js";
import { inSet, setName } from "../history/rule-sets.js";
import { average } from "./figures.js";
import { isOneDay, isWithin, periodOnPaper } from "./periods.js";

/** @import { Measure, Review, Season, TableRow } from "#bridge" */
/** @import { ArchiveItem } from "../history/archive-item.js" */
/** @import { SetId } from "../history/rule-sets.js" */

/**
 * @typedef {{items: ArchiveItem[], period: string, set: SetId | null, season: Season}} Sums
 * @typedef {{label: string, text: string, note?: string}} Fact
 * @typedef {{title: string, subtitle: string, heads: string[], main: number, rows: (TableRow & {cells: string[], leads: boolean})[], facts: Fact[]}} Report The `main` column has the measure.
 */

// A club's two counts are narrower than other columns.
const [COLUMN_REM, SHORT_REM] = [4.4, 1.8];
const [FIRST_PLACES, LATEST_TOURNAMENTS] = [3, 3];

/** The scoring is named only where there are several. @param {Measure} measure @param {Season} season */
export function measureName({ by, scoring, best }, { measures: offered, isClub }) {
  const name = best ? t.bestOf(best) : isClub && by === "average" ? t.perSeries : t.measures[by];
  const isMixed = offered.some((one) => one.scoring && one.scoring !== scoring);
  return scoring && isMixed ? `${t.groups[scoring]}: ${name}` : name;
}

/** @param {number} value @param {Measure["by"]} by */
export function valueText(value, by) {
  if (by === "win_share") return value.toLocaleString(locale(), { style: "percent" });
  return by === "average" ? average(value) : figure(value);
}

/** A club counts its evenings, and not its tables. @param {Season} season */
export const howMany = ({ isClub, days, matches }) =>
  isClub && days ? t.days(days) : historyWords.matches(matches);

/** @param {Sums} sums */
export const scopeOf = ({ period, set, season }) =>
  dotted(groupName(), set && setName(set), periodOnPaper(period), howMany(season));

/** Those of the period that are over and count for the measure, the latest first. @param {Sums} sums */
export const tournamentsIn = ({ items, period, set, season: { measure } }) =>
  inSet(items, set)
    .map(({ record, summary }) => ({ ...summary, id: record.id }))
    .filter(({ tournament, over, day }) => tournament && over && isWithin(day ?? "", period))
    .filter(({ rules }) => [null, allRules(rules).scoring].includes(measure.scoring));

/** @param {Sums} sums @returns {Fact[]} */
function factsOf(sums) {
  const { records, kitty } = sums.season;
  const isDay = isOneDay(sums.period);
  const feats = records
    .filter(({ kind }) => !(isDay && kind === "evening"))
    .map(({ kind, name, figure: amount, day }) => ({
      label: t.records[kind],
      text: t.feats[kind](name, amount),
      note: day && !isDay ? dayOf(day) : "",
    }));
  const tournaments = tournamentsIn(sums)
    .slice(0, LATEST_TOURNAMENTS)
    .map(({ tournament, day, people }) => ({
      label: tournament?.name ?? "",
      text: people
        .flatMap(({ rank, name }) => (rank && rank <= FIRST_PLACES ? `${rank}.\u00a0${name}` : []))
        .join(", "),
      note: dayOf(day),
    }));
  return [...(kitty ? [{ label: t.inKitty, text: money(kitty) }] : []), ...feats, ...tournaments];
}

/** @param {Sums} sums @returns {Report} */
export function seasonReport(sums) {
  const { rows, measure, isClub } = sums.season;
  const hasStakes = rows.some(({ balance }) => balance !== 0);
  return {
    title: titles.season,
    subtitle: scopeOf(sums),
    heads: [
      ...(isClub ? [t.present, t.series] : [t.groups.matches]),
      t.heads[measure.by],
      ...(hasStakes ? [t.long.balance] : []),
    ],
    main: isClub ? 2 : 1,
    rows: rows.map((row) => ({
      ...row,
      leads: row.rank === 1 && Boolean(row.value || measure.scoring),
      cells: [
        ...(isClub ? [`${row.days}`] : []),
        `${row.matches}`,
        valueText(row.value, measure.by),
        ...(hasStakes ? [money(row.balance, "exceptZero")] : []),
      ],
    })),
    facts: factsOf(sums),
  };
}

/** What the places go by, where the table's head does not say it all. @param {Season} season */
export function rankingNote(season) {
  const { measure, rows, atLeast, isClub } = season;
  const unranked = rows.filter((one) => !one.rank && !one.isGuest);
  const needed = Math.max(
    atLeast,
    unranked.some(({ matches }) => matches >= atLeast) ? (measure.best ?? 0) : 0,
  );
  return dotted(
    measure.scoring && measureName(measure, season),
    measure.scoring &&
      (highestWins(allRules({ scoring: measure.scoring })) ? t.moreIsBetter : t.fewerIsBetter),
    unranked.length > 0 && t.needs(isClub ? t.someSeries(needed) : historyWords.matches(needed)),
  );
}

/** The year's first places, and what else it brought. @param {Sums} sums @param {Review} review @returns {Report} */
export function reviewReport(sums, { days, deals, handRommes, month }) {
  const { heads, main, rows, facts } = seasonReport(sums);
  const most = Math.max(...rows.map(({ matches }) => matches));
  const regulars = rows.filter(({ matches }) => matches === most).map(({ name }) => name);
  const all = [
    {
      label: t.played,
      text: dotted(
        t.days(days),
        historyWords.matches(sums.season.matches),
        deals && counts.deals(deals),
        handRommes && t.handRommes(handRommes),
      ),
    },
    regulars.length < rows.length &&
      regulars.length <= FIRST_PLACES && {
        label: t.mostPresent,
        text: grammar.listed(regulars),
        note: historyWords.matches(most),
      },
    month && {
      label: t.busiestMonth,
      text: dateText(dateOf(`${month[0]}-01`), { month: "long" }),
      note: historyWords.matches(month[1]),
    },
    ...facts,
  ];
  return {
    title: t.review(sums.period),
    subtitle: dotted(groupName(), sums.set && setName(sums.set)),
    heads,
    main,
    rows: rows.filter(
      ({ rank, value }) => rank && rank <= FIRST_PLACES && (value || sums.season.measure.scoring),
    ),
    facts: all.flatMap((one) => one || []),
  };
}

/** @param {Report} report @param {(row: TableRow) => unknown} openPerson */
export function reportTable({ title, heads, main, rows }, openPerson) {
  const longest = Math.max(...rows.map(({ name }) => longestWord(name)));
  // Where the columns would crowd the names, all but the measure go under them.
  const isFolded =
    Math.min(room().width, READABLE) <
    longest * SMALLEST_NAME + COLUMN_REM * (heads.length + 0.5) - (main - 1) * SHORT_REM;
  /** @template T @param {T[]} all */
  const inColumns = (all) => (isFolded ? all.slice(main, main + 1) : all);
  /** The whole row takes the tap; the button is for keyboards and screen readers. @param {Report["rows"][number]} row */
  const line = (row) =>
    html`<tr class=${row.leads ? "marked" : row.rank ? nothing : "quiet"} @click=${() => openPerson(row)}>
      <td>${row.rank ?? "–"}</td>
      <th scope="row"><button class="bare">${wholeName(row.name)}${row.isGuest ? html` <small>${common.guest}</small>` : nothing}</button>
        ${isFolded ? html`<small class="below">${dotted(main > 1 ? dotted(t.days(row.days), t.someSeries(row.matches)) : historyWords.matches(row.matches), row.cells[main + 1])}</small>` : nothing}</th>
      ${inColumns(row.cells).map((cell, at) => html`<td class=${isFolded || at === main ? "measure" : nothing}>${cell}</td>`)}
    </tr>`;
  return html`<div class="numbers season-table ${isFolded ? "folded" : ""}">
    <table aria-label=${title}>
      <thead><tr><th scope="col"><span class="unseen">${common.place}</span></th>${[common.name, ...inColumns(heads)].map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
      <tbody>${rows.map(line)}</tbody>
    </table>
  </div>`;
}

/** @param {Fact[]} facts */
export const factList = (facts) =>
  facts.length > 0
    ? html`<dl class="facts">${facts.map(
        ({ label, text, note }) =>
          html`<div><dt>${wholeWords(dotted(label, note))}</dt><dd>${wholeWords(text)}</dd></div>`,
      )}</dl>`
    : nothing;

/** It stands in for the bar on paper. @param {Pick<Report, "title" | "subtitle">} report */
export const printedHeading = ({ title, subtitle }) =>
  html`<div class="season-heading">
    <h1>${title}</h1>
    <p>Rommé · ${t.asOf(dayOf(today()))}</p>
    <p>${subtitle}</p>
  </div>`;
