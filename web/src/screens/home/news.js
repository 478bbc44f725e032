// What the home learns from the archive once that is read: last time, the leaders, and the backup.

import { html, nothing } from "lit-html";
import { groupWords, homeNewsWords as t, tallyWords } from "#words";
import { edited, stepped } from "../../data/changes.js";
import { call } from "../../engine/engine.js";
import { dotted, joined } from "../../locales/phrases.js";
import { baseName } from "../../session/base.js";
import { currentGroup, hasGroups } from "../../session/current-group.js";
import { store } from "../../session/device.js";
import { notesOf } from "../../session/group-notes.js";
import { lastMerge } from "../../session/last-merge.js";
import { abandonTable, lastTable } from "../../session/next-table.js";
import { redraw } from "../../session/redraw.js";
import { dropDraft, halfEntered, keepDraft } from "../../session/stored-drafts.js";
import { today } from "../../session/time.js";
import { lastTournament } from "../../session/tournaments.js";
import { linkCard } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { icon } from "../../ui/controls/icons.js";
import { topName } from "../../ui/layout/navigation.js";
import { addRoutes, go } from "../../ui/layout/routes.js";
import { offerUndo } from "../../ui/notices/messages.js";
import { wholeName } from "../../ui/text/names.js";
import { backupReminder } from "../backup/last-backup.js";
import { sendCard, winsThatDay } from "../exchange/send.js";
import { matchesIn } from "../history/archive-item.js";
import { openArchived } from "../history/archived-match.js";
import { clubOf, dayOfItem } from "../history/evenings.js";
import { missingNotice } from "../history/missing.js";
import { refresh, summaries, whenSettled } from "../history/summaries.js";
import { periodName, periodsOf } from "../season/periods.js";
import { measureName, valueText } from "../season/report.js";
import { askAbout, choicesFor, digestsOf, seasonChoices } from "../season/sums.js";
import { whoPlayed } from "../share/describe.js";
import { aboutTally, isPlayedBy, latestDays } from "../tally/beginning.js";
import { goOnWith } from "../tally/new-day.js";
import { lastTime } from "./home.js";

/** @import { Season, SeasonRow } from "#bridge" */
/** @import { ArchiveItem } from "../history/archive-item.js" */

/** @typedef {{group: string, last: ArchiveItem | undefined, winners: SeasonRow[], period: string, season: Season}} News */

const LEADERS = 3;
/** @type {News | null} */
let news = null;
/** What the news were last asked for. @type {unknown[]} */
let seen = [];

async function gather() {
  const [items, group] = [summaries.items, currentGroup().id];
  if (!items || baseName() !== "home") return;
  if (lastTable.value.club) lastTable.set({ ...lastTable.value, club: clubOf(items) });
  const played = items.filter(
    ({ summary, isDouble }) => summary.over && summary.counts && !isDouble && !summary.tally,
  );
  const day = played
    .map(dayOfItem)
    .reduce((last, one) => (one > last && one <= today() ? one : last), "");
  const evening = played.filter((one) => dayOfItem(one) === day);
  const digests =
    day && matchesIn(evening).length > 1 && !evening[0].summary.tournament
      ? await digestsOf(evening)
      : [];
  // One day's table would only repeat last time's result.
  const [periods, chosen] = [periodsOf(items, seasonChoices().span), seasonChoices().period];
  const period = periods.get(chosen === "day" ? "year" : chosen) ?? "";
  news = await askAbout(items, null, () => ({
    group,
    last: evening[0],
    winners: call("season.winners", { digests }),
    period,
    season: call("season.table", { choices: choicesFor(period) }),
  }));
  redraw();
}
whenSettled.add(gather);

/** Whenever the home comes into sight, or something may have changed behind it. */
function keepFresh() {
  const now = [
    store.record,
    currentGroup(),
    notesOf(currentGroup().id).season,
    lastMerge.value?.time,
    lastTournament.value,
    today(),
  ];
  if (topName() || now.every((one, at) => one === seen[at])) return;
  seen = now;
  refresh();
}

/** @param {News} news @param {ArchiveItem} last */
function lastEvening({ winners }, { record, summary }) {
  const open = () => (summary.tournament ? go.tournament(record.id) : openArchived(record.id));
  const people = summary.tournament ? summary.people.slice(0, LEADERS) : summary.people;
  const more = summary.tournament?.name ?? winsThatDay(winners);
  return lastTime(
    { day: summary.lastDay ?? summary.day, people, isOver: true, open },
    more ? html`<small>${more}</small>` : nothing,
  );
}

/** @param {News} news */
function leaders({ period, season }) {
  const { rows, measure, matches } = season;
  const first = rows
    .filter(({ rank, value }) => rank && (value || measure.scoring))
    .slice(0, LEADERS);
  if (matches < 2 || first.length === 0) return nothing;
  return html`<button class="card last-time leaders one-line gap-4" @click=${go.season}>
    <span class="column gap-4">
      <small>${dotted(measureName(measure, season), periodName(period))}</small>
      <span class="wrap people">${first.map(({ rank, name, value }) => html`<span>${rank}.&nbsp;${wholeName(name)} <b>${valueText(value, measure.by)}</b></span> `)}</span>
    </span>${icon("forward")}
  </button>`;
}

/** Those that another match has taken the sheet from. */
const tallies = () =>
  latestDays()
    .slice(0, LEADERS)
    .map((day) =>
      linkCard(`${tallyWords.title}: ${whoPlayed(day.summary.people)}`, aboutTally(day), () =>
        goOnWith(day.record.id),
      ),
    );

/** @param {string[]} names */
function tallyOf(names) {
  const last = summaries.items?.find(({ summary }) => summary.counts || summary.tally);
  if (!last?.summary.tally || !isPlayedBy(last, names)) return undefined;
  return () => goOnWith(last.record.id).then(abandonTable);
}

/** @param {unknown} fromOpen The open match's card. @param {boolean} isOver */
function homeNews(fromOpen, isOver) {
  keepFresh();
  const own = news?.group === currentGroup().id ? news : null;
  const items = summaries.items ?? [];
  const last = own?.last && isOver && summaries.settled ? lastEvening(own, own.last) : fromOpen;
  return html`${last}${items.some(({ summary }) => summary.counts) ? sendCard() : nothing}${missingNotice()}${own && leaders(own)}${tallies()}${backupReminder(items)}
    ${hasGroups() || !own ? nothing : html`<button class="plain" @click=${go.groups}>${groupWords.otherPeople}</button>`}`;
}

/** It needs no Python, and opens nothing. Resolves with the record as it is then. @param {string} id */
async function finishStored(id) {
  const parent = await store.read(id);
  if (!parent || parent.deleted) return null;
  const finished = JSON.stringify({ ...JSON.parse(parent.file), finished: true });
  const [written] = await store.rewrite([
    { parent, record: edited(parent, finished, { kind: "finish" }) },
  ]);
  return written?.after ?? null;
}

/** A deal that was half entered is dropped. */
const itWasOver = oneAtATime(async () => {
  const draft = halfEntered();
  const parent = await finishStored(store.record?.id ?? "");
  if (draft) dropDraft(draft.id);
  if (!parent) return;
  offerUndo(joined(t.counted, draft && t.withoutHalfEntered), async () => {
    await store.rewrite([{ parent, record: stepped(parent, "undo", parent.undo.at(-1)).record }]);
    if (draft) keepDraft(draft);
  });
});

async function lastMatch() {
  const id = store.record?.id ?? "";
  await refresh();
  openArchived(id);
}

addRoutes({ homeNews, tallyOf, finishStored, itWasOver, lastMatch });
