// The season table, by one measure and for one period, and a year in review.

import { html, nothing } from "lit-html";
import { common, historyWords, seasonWords as t, titles } from "#words";
import { canonical } from "../../data/digest.js";
import { call } from "../../engine/engine.js";
import { dotted } from "../../locales/phrases.js";
import { groupName } from "../../session/current-group.js";
import { redraw, redrawing } from "../../session/redraw.js";
import { dropDown, linkRow, switchRow } from "../../ui/controls/controls.js";
import { HISTORY, historyTabs } from "../../ui/controls/tabs.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { missingNotice, missingText } from "../history/missing.js";
import { openPeople } from "../history/people.js";
import { setDropDown, setFilter, setName } from "../history/rule-sets.js";
import { following, missingMatches, scoring, summaries } from "../history/summaries.js";
import { openCareer } from "./career.js";
import {
  factList,
  measureName,
  periodName,
  printedHeading,
  rankingNote,
  reportTable,
  reviewReport,
  seasonReport,
} from "./report.js";
import { exportSeason, shareAndPrint } from "./sharing.js";
import { askAbout, choicesFor, periodsOf, seasonChoices } from "./sums.js";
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

  async function addUp() {
    const { items, settled } = summaries;
    if (!items || !settled) return;
    const [mine, periods, set] = [++run, periodsOf(items), setFilter(items).chosen];
    const period = periods.get(seasonChoices.value.period) ?? "";
    busy = true;
    const season = await askAbout(items, set, () =>
      call("season.table", { choices: choicesFor(period) }),
    );
    if (mine !== run) return;
    [sums, busy] = [{ items, period, periods, set, season }, false];
    redraw();
  }

  /** @param {Partial<typeof seasonChoices.value>} changes */
  function choose(changes) {
    seasonChoices.set({ ...seasonChoices.value, ...changes });
    return addUp();
  }

  /** @param {Shown} sums */
  function choices({ periods, season: { measure, measures } }) {
    const wanted = seasonChoices.value;
    const named = (/** @type {typeof measure} */ one) =>
      measures.find((it) => canonical(it) === canonical(one));
    return html`<div class="choices wrap">
      ${dropDown(
        t.measure,
        measures.map((one) => [one, measureName(one, measures)]),
        (busy && named(wanted.measure)) || named(measure) || measure,
        (one) => choose({ measure: one }),
      )}
      ${dropDown(
        t.period,
        [...periods].map(([key, one]) => [key, periodName(one)]),
        periods.has(wanted.period) ? wanted.period : "",
        (period) => choose({ period }),
      )}
    </div>`;
  }

  /** @param {Shown} sums @param {Report} report @param {string} note */
  function figures(sums, report, note) {
    const { period, periods, season } = sums;
    const year = /^\d{4}$/.test(period) ? period : periods.get("year");
    const minimum = { id: "minimum", label: t.minimum(season.minimum) };
    return html`${sheetOf(report, sums, note)}
      ${factList(report.facts)}
      ${year ? linkRow(t.review(year), () => openReview(sums, year)) : nothing}
      ${season.minimum ? switchRow(minimum, seasonChoices.value.minimum, (on) => choose({ minimum: on })) : nothing}
      ${more(sums)}`;
  }

  /** @param {Shown} sums */
  const more = (sums) =>
    html`<div class="stack more">
      ${setDropDown(setFilter(sums.items), addUp)}
      <div class="buttons">
        <button @click=${openPeople}>${common.names}</button>
        <button @click=${() => exportSeason(sums)}>${t.export}</button>
      </div>
    </div>`;

  function render() {
    const parts = { title: titles.season, kind: "history season", tabs: historyTabs("season") };
    if (!sums) return frame({ ...parts, body: scoring() });
    const { season, periods, period, set } = sums;
    const report = seasonReport(sums);
    const isShort = season.minimum > 0 && seasonChoices.value.minimum;
    const stayedAway = season.measure.best && season.rows.some((one) => !one.rank && !one.isGuest);
    const note = dotted(
      rankingNote(season),
      isShort && t.needs(season.minimum),
      stayedAway && t.needs(season.measure.best ?? 0),
      season.running && t.running(season.running),
    );
    const any = season.rows.length > 0;
    const empty = html`<p class="empty">${season.running ? t.running(season.running) : set || period ? historyWords.noneFound : t.empty}</p>
      ${season.running || set ? more(sums) : nothing}`;
    return frame({
      ...parts,
      subtitle: dotted(
        groupName(),
        set && setName(set),
        any && historyWords.matches(season.matches),
      ),
      body: html`${missingMatches()}${missingNotice()}${any || (period && periods.size > 1) ? choices(sums) : nothing}${any ? figures(sums, report, note) : empty}`,
      notices: summaries.progress === null ? nothing : scoring(),
      dock: any && shareAndPrint(report, sums, dotted(note, missingText())),
    });
  }

  open({ name: "season", group: HISTORY, render, ...following(addUp) });
}

addRoutes({ season: openSeason });
