// The season table, by one measure and for one period, and a year in review.

import { html, nothing } from "lit-html";
import { common, historyWords, seasonWords as t, titles } from "#words";
import { canonical } from "../../data/digest.js";
import { call } from "../../engine/engine.js";
import { dotted } from "../../locales/phrases.js";
import { currentGroup, groupName } from "../../session/current-group.js";
import { redraw, redrawing } from "../../session/redraw.js";
import {
  dropDown,
  dropDownRow,
  linkRow,
  numberOptions,
  switchRow,
  withText,
} from "../../ui/controls/controls.js";
import { HISTORY, historyTabs } from "../../ui/controls/tabs.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { missingNotice, missingText } from "../history/missing.js";
import { openPeople } from "../history/people.js";
import { setDropDown, setFilter, setName } from "../history/rule-sets.js";
import { following, missingMatches, scoring, summaries } from "../history/summaries.js";
import { openCareer } from "./career.js";
import { exportChampionship, openEvenings } from "./evenings.js";
import { periodName, periodsOf } from "./periods.js";
import {
  factList,
  howMany,
  measureName,
  printedHeading,
  rankingNote,
  reportTable,
  reviewReport,
  seasonReport,
  tournamentsIn,
} from "./report.js";
import { exportSeason, shareAndPrint } from "./sharing.js";
import { askAbout, choicesFor, chooseForSeason, seasonChoices } from "./sums.js";
import "../../ui/controls/date-field.css";
import "./season.css";

/** @import { Report, Sums } from "./report.js" */
/** @typedef {Sums & {periods: Map<string, string>}} Shown */

/** @param {Report} report @param {Sums} sums @param {string} note */
const sheetOf = (report, sums, note) =>
  html`${printedHeading(report)}
    ${reportTable(report, (row) => openCareer(sums, row))}
    ${note ? html`<p class="season-note quiet">${note}</p>` : nothing}`;

/** @param {Sums} sums @param {string} period */
async function openReview({ items, set }, period) {
  const found = redrawing(/** @type {{sums: Sums, report: Report} | null} */ (null));
  open({
    name: "review",
    render() {
      const { sums, report } = found.value ?? {};
      const note = dotted(sums && rankingNote(sums.season), missingText());
      return frame({
        kind: "history season",
        title: t.review(period),
        subtitle: report?.subtitle,
        body:
          sums && report ? html`${sheetOf(report, sums, note)}${factList(report.facts)}` : nothing,
        dock: sums && report && shareAndPrint(report, sums, note),
      });
    },
  });
  await askAbout(items, set, () => {
    const sums = {
      items,
      set,
      period,
      season: call("season.table", { choices: choicesFor(period) }),
    };
    found.set({ sums, report: reviewReport(sums, call("season.review", { period })) });
  });
}

function openSeason() {
  /** @type {Shown | null} */
  let sums = null;
  let [run, busy] = [0, false];
  let { guests } = currentGroup();

  /** Names, on a screen above this one, can make somebody a guest. */
  function followGuests() {
    if (guests === currentGroup().guests) return;
    guests = currentGroup().guests;
    addUp();
  }

  async function addUp() {
    const { items, settled } = summaries;
    if (!items || !settled) return;
    const [mine, periods, set] = [
      ++run,
      periodsOf(items, seasonChoices().span),
      setFilter(items).chosen,
    ];
    const period = periods.get(seasonChoices().period) ?? "";
    busy = true;
    const season = await askAbout(items, set, () =>
      call("season.table", { choices: choicesFor(period) }),
    );
    if (mine !== run) return;
    [sums, busy] = [{ items, period, periods, set, season }, false];
    redraw();
  }

  /** @param {Parameters<typeof chooseForSeason>[0]} changes */
  function choose(changes) {
    chooseForSeason(changes);
    return addUp();
  }

  /** @param {Shown} sums */
  function choices({ periods, season }) {
    const [{ measure, measures }, wanted] = [season, seasonChoices()];
    const named = (/** @type {typeof measure | null} */ one) =>
      measures.find((it) => canonical(it) === canonical(one));
    return html`<div class="choices wrap">
      ${dropDown(
        t.measure,
        measures.map((one) => [one, measureName(one, season)]),
        (busy && named(wanted.measure)) || named(measure) || measure,
        (one) => choose({ measure: one }),
      )}
      ${dropDown(
        t.period,
        [...periods].map(([key, one]) => [key, key === "span" ? t.span : periodName(one)]),
        periods.has(wanted.period) ? wanted.period : "",
        // A minimum for a year would leave nobody a place in a quarter.
        (period) => choose({ period, ...(wanted.atLeast && { atLeast: null }) }),
      )}
      ${periods.has("span") && wanted.period === "span" ? spanFields(wanted.span || (periods.get("span") ?? "")) : nothing}
    </div>
    ${season.isClub && measure.best ? dropDownRow({ id: "best", label: t.howManyBest }, numberOptions({ least: 1, most: season.most }), measure.best, (best) => choose({ measure: { ...measure, best } })) : nothing}`;
  }

  /** A date that is half typed changes nothing. @param {string} span */
  function spanFields(span) {
    const ends = span.split("/");
    return [t.from, t.until].map(
      (label, at) => html`<div class="date-field strip"><label class="strip">${label}
        <input type="date" .value=${ends[at]} @change=${withText((day) => day && choose({ span: ends.with(at, day).join("/") }))} />
      </label></div>`,
    );
  }

  /** A club sets the number itself. @param {Shown["season"]} season */
  function minimumRow({ isClub, minimum, atLeast, most }) {
    const options = numberOptions({ least: 1, most: Math.max(most, atLeast) });
    if (isClub)
      return dropDownRow(
        { id: "minimum", label: t.leastSeries },
        options,
        atLeast || 1,
        (atLeast) => choose({ atLeast }),
      );
    const row = { id: "minimum", label: t.minimum(minimum) };
    return minimum || seasonChoices().atLeast
      ? switchRow(row, atLeast > 0, (on) => choose({ atLeast: on ? null : 0 }))
      : nothing;
  }

  /** @param {Shown} sums @param {Report} report @param {string} note */
  function figures(sums, report, note) {
    const { period, periods, season } = sums;
    const year = /^\d{4}$/.test(period) ? period : periods.get("year");
    return html`${sheetOf(report, sums, note)}
      ${season.isClub ? minimumRow(season) : nothing}
      ${tournamentsIn(sums).length > 0 ? linkRow(t.byEvening, () => openEvenings(sums)) : nothing}
      <div class=${season.isClub ? "more" : ""}>${factList(report.facts)}</div>
      ${year ? linkRow(t.review(year), () => openReview(sums, year)) : nothing}
      ${season.isClub ? nothing : minimumRow(season)}
      ${more(sums)}`;
  }

  /** @param {Shown} sums */
  const more = (sums) =>
    html`<div class="stack more">
      ${setDropDown(setFilter(sums.items), addUp)}
      <div class="buttons">
        <button @click=${openPeople}>${common.names}</button>
        <button @click=${() => (sums.season.isClub ? exportChampionship : exportSeason)(sums)}>${t.export}</button>
      </div>
    </div>`;

  function render() {
    const parts = { title: titles.season, kind: "history season", tabs: historyTabs("season") };
    if (!sums) return frame({ ...parts, body: scoring() });
    const { season, periods, period, set } = sums;
    const report = seasonReport(sums);
    const note = dotted(rankingNote(season), season.running && t.running(season.running));
    const any = season.rows.length > 0;
    const empty = html`<p class="empty">${season.running ? t.running(season.running) : set || period ? historyWords.noneFound : t.empty}</p>
      ${season.running || set ? more(sums) : nothing}`;
    return frame({
      ...parts,
      subtitle: dotted(groupName(), set && setName(set), any && howMany(season)),
      body: html`${missingMatches()}${missingNotice()}${any || (period && periods.size > 1) ? choices(sums) : nothing}${any ? figures(sums, report, note) : empty}`,
      notices: summaries.progress === null ? nothing : scoring(),
      dock: any && shareAndPrint(report, sums, dotted(note, missingText())),
    });
  }

  open({ name: "season", group: HISTORY, render, drawn: followGuests, ...following(addUp) });
}

addRoutes({ season: openSeason });
