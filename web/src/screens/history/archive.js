// Every match, newest first.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import {
  common,
  counts,
  placeWords,
  summaryWords,
  historyWords as t,
  tallyWords,
  titles,
} from "#words";
import { isTournament } from "../../data/record.js";
import { allRules, highestWins } from "../../engine/declared.js";
import { engine } from "../../engine/engine.js";
import { language } from "../../locales/language.js";
import { dotted } from "../../locales/phrases.js";
import { baseName } from "../../session/base.js";
import { groupName } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { redrawing } from "../../session/redraw.js";
import { lastTournament } from "../../session/tournaments.js";
import { dropDown, linkRow, moreButton, optionsFor } from "../../ui/controls/controls.js";
import { icon } from "../../ui/controls/icons.js";
import { HISTORY, historyTabs } from "../../ui/controls/tabs.js";
import { frame } from "../../ui/layout/frame.js";
import { afterDrawing, open } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { dateOf, dateText, hasTime } from "../../ui/text/dates.js";
import { wholeName, wholeWords } from "../../ui/text/names.js";
import { withTotal } from "../../ui/text/with-total.js";
import { mergeNotice } from "../merging/news.js";
import { groupQuestions } from "../merging/questions.js";
import { asks } from "./archive-item.js";
import { openArchived, outcomeOf } from "./archived-match.js";
import { binItems, openBin } from "./bin.js";
import { openPeople } from "./people.js";
import { inSet, setDropDown, setFilter, setName, setOf } from "./rule-sets.js";
import {
  following,
  missingMatches,
  playedBy,
  refresh,
  scoring,
  summaries,
  yearsOf,
} from "./summaries.js";

/** @import { ArchiveItem } from "./archive-item.js" */
/** @import { SetFilter } from "./rule-sets.js" */

/** @typedef {{person: string | null, year: string | null, unfinished: boolean}} Filter */

const PAGE = 30;
const FIRST_PLACES = 3;

function openArchive() {
  const filter = redrawing(/** @type {Filter} */ ({ person: null, year: null, unfinished: false }));
  let shown = PAGE;
  let visited = lastTournament.value;

  /** @param {Partial<Filter>} change */
  function narrow(change) {
    filter.set({ ...filter.value, ...change });
    shown = PAGE;
  }

  function showMore() {
    const firstNew = shown;
    shown += 3 * PAGE;
    // The first new row takes the focus from the button, which may be gone.
    afterDrawing((element) =>
      /** @type {HTMLElement} */ (element.querySelectorAll("button.match")[firstNew])?.focus(),
    );
  }

  function render() {
    // Each day on which a tally is opened begins a match, which may stay empty.
    const items = (summaries.items ?? []).filter(({ summary }) => !summary.tally || summary.counts);
    const sets = setFilter(items);
    const namesSets = sets.offered.length > 0 && sets.chosen === null;
    const found = inSet(items, sets.chosen).filter((item) => passes(item, filter.value));
    const waiting = summaries.progress !== null || (!summaries.settled && engine.phase !== "ready");
    const list = html`${filters(filter.value, sets, items, narrow)}
      ${asking(found)}
      ${found.length > 0 ? months(found.filter((item) => !asks(item)).slice(0, shown), namesSets) : html`<p class="empty">${t.noneFound}</p>`}
      ${moreButton(found.length - shown, t.older, showMore)}`;
    const deleted = binItems();
    const [binned, tournaments] = [deleted.length, deleted.filter(isTournament).length];
    const bin = binned
      ? linkRow(
          html`${t.bin} <small>${counts.stored(binned - tournaments, tournaments)}</small>`,
          openBin,
        )
      : nothing;
    const empty = summaries.items ? html`<p class="empty">${t.archiveEmpty}</p>` : scoring();
    return frame({
      title: titles.archive,
      subtitle: dotted(groupName(), howMany(found, items)),
      kind: "history",
      tabs: historyTabs("archive"),
      actions: items.length > 0 && html`<button @click=${openPeople}>${common.names}</button>`,
      body: html`${missingMatches()}${groupQuestions(refresh)}${linkRow(titles.pastMatch, go.pastMatch)}${bin}${items.length > 0 ? list : empty}`,
      notices: [waiting && items.length > 0 ? scoring() : nothing, mergeNotice()],
    });
  }

  function drawn() {
    // A tournament was opened from here, and may have changed.
    if (visited !== lastTournament.value) refresh();
    visited = lastTournament.value;
  }

  const settled = () => filter.set(stillOffered(filter.value, summaries.items ?? []));

  open({ name: "archive", group: HISTORY, render, drawn, ...following(settled) });
}

/** "3 of 12 matches · 1 tournament". @param {ArchiveItem[]} found @param {ArchiveItem[]} items */
function howMany(found, items) {
  const [some, all] = [found, items].map(
    (list) => list.filter((one) => !one.summary.tournament).length,
  );
  return dotted(
    all > 0 && t.found(some, all),
    found.length > some && counts.stored(0, found.length - some),
  );
}

/** @param {ArchiveItem} item */
const isUnfinished = (item) => item.summary.over === false;

/** @param {ArchiveItem} item @param {Filter} filter */
const passes = (item, { person, year, unfinished }) =>
  (person === null || playedBy(item, person)) &&
  (year === null || item.summary.day?.startsWith(year)) &&
  (!unfinished || isUnfinished(item));

/** Drop a choice whose last match was deleted or renamed. @param {Filter} filter @param {ArchiveItem[]} items */
const stillOffered = ({ person, year, unfinished }, items) => ({
  person: summaries.people.some(({ key }) => key === person) ? person : null,
  year: year !== null && yearsOf(items).includes(year) ? year : null,
  unfinished: unfinished && items.some(isUnfinished),
});

/** @param {Filter} filter @param {SetFilter} sets @param {ArchiveItem[]} items @param {(change: Partial<Filter>) => void} narrow */
function filters(filter, sets, items, narrow) {
  /** @type {[string | null, string][]} */
  const people = summaries.people.map(({ key, name }) => [key, name]);

  const unfinished = inSet(items, sets.chosen).filter(isUnfinished).length;
  return html`<div class="choices wrap">
    ${dropDown(t.player, [[null, t.everyone], ...people], filter.person, (person) => narrow({ person }))}
    ${dropDown(t.year, [[null, t.allYears], ...optionsFor(yearsOf(items))], filter.year, (year) => narrow({ year }))}
    ${setDropDown(sets, () => narrow({}))}
    ${
      unfinished > 0 || filter.unfinished
        ? html`<button aria-pressed=${filter.unfinished} @click=${() => narrow({ unfinished: !filter.unfinished })}>
            ${t.onlyUnfinished(unfinished)}
          </button>`
        : nothing
    }
  </div>`;
}

/** Those with a question stand on top, however old they are. @param {ArchiveItem[]} items */
function asking(items) {
  const rows = items
    .filter(asks)
    .map((item) => (item.summary.tournament ? tournamentRow : matchRow)(item, ""));
  return rows.length > 0
    ? html`<h2 class="heading">${t.withQuestions}</h2><ul class="matches">${rows}</ul>`
    : nothing;
}

/** @param {ArchiveItem[]} items @param {boolean} namesSets */
function months(items, namesSets) {
  /** @type {Map<string, ArchiveItem[]>} */
  const groups = new Map();
  for (const item of items) {
    const month = dateText(dateOf(item.summary.day), { month: "long", year: "numeric" });
    groups.set(month, [...(groups.get(month) ?? []), item]);
  }
  // While many matches are being scored, most drawings change nothing but the progress bar.
  /** @param {ArchiveItem} item */
  function row(item) {
    const set = namesSets && item.summary.digest ? setName(setOf(item)) : "";
    const draw = item.summary.tournament ? tournamentRow : matchRow;
    return guard([item, language, store.record, set], () => draw(item, set));
  }
  return repeat(
    groups,
    ([month]) => month,
    ([month, group]) => html`<h2 class="heading">${month}</h2>
      <ul class="matches">${repeat(group, (item) => item.record.id, row)}</ul>`,
  );
}

/** @param {ArchiveItem} item @param {() => unknown} open @param {unknown} content */
const itemRow = (item, open, content) =>
  html`<li><button class="row match ${isUnfinished(item) ? "unfinished" : ""}" @click=${open}>
    <span class="row-text">${content}</span>${icon("forward")}
  </button></li>`;

/** @param {ArchiveItem} item */
function tournamentRow(item) {
  const { record, summary } = item;
  const date = dateOf(summary.created) ?? dateOf(summary.day);
  const facts = [
    dateText(date, { weekday: "short", day: "numeric", month: "short" }),
    titles.tournament,
    counts.players(summary.people.length),
  ];
  const first = summary.people.filter(({ rank }) => rank).slice(0, FIRST_PLACES);
  const content = html`<small>${dotted(...facts)}</small>
    <b>${wholeName(summary.tournament?.name ?? "")}</b>
    <strong>${wholeWords(outcomeOf(item))}</strong>
    <span class="totals-line wrap">${first.map(withTotal)}</span>`;
  return itemRow(item, () => go.tournament(record.id), content);
}

/** @param {ArchiveItem} item @param {string} set The name of its rules, or "" if all the listed matches share them. */
function matchRow(item, set) {
  const { record, summary } = item;
  const date = dateOf(summary.created) ?? dateOf(summary.day);
  const deals = summary.deals;
  const facts = [
    dateText(date, { weekday: "short", day: "numeric", month: "short" }),
    hasTime(summary.created) && dateText(date, { timeStyle: "short" }),
    // Until it is scored, a match without deals may be one of final totals.
    summary.totalsOnly ? common.totalsOnly : (deals > 0 || summary.digest) && counts.deals(deals),
    summary.table && placeWords.inTournament(summary.table),
    summary.tally && tallyWords.title,
    record.id === store.record?.id && baseName() === "sheet" && t.onTheTable,
  ];
  const rules = dotted(set, highestWins(allRules(summary.rules)) && summaryWords.highestWins);
  const content = html`<small>${wholeWords(dotted(...facts))}</small>
    <strong>${wholeWords(outcomeOf(item))}</strong>
    <span class="totals-line wrap">${summary.people.map(withTotal)}</span>
    ${rules ? html`<small>${wholeWords(rules)}</small>` : nothing}
    ${summary.note ? html`<i class="quiet fitted" dir="auto">${summary.note}</i>` : nothing}`;
  return itemRow(item, () => openArchived(record.id), content);
}

addRoutes({ archive: openArchive });
