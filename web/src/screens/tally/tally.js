// A running tally's own screen: its overall totals, those from paper, and its days.

import { html, nothing } from "lit-html";
import { counts, noticeWords, tallyScreenWords as t, tallyWords } from "#words";
import { answered } from "../../data/changes.js";
import { dotted, figure } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { redrawing } from "../../session/redraw.js";
import { hasGaps, overall } from "../../session/tally.js";
import { linkRow, moreButton } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { change } from "../../ui/notices/changes.js";
import { notice } from "../../ui/notices/notice.js";
import { nearDay } from "../../ui/text/dates.js";
import { wholeName } from "../../ui/text/names.js";
import { withTotal } from "../../ui/text/with-total.js";
import { backupReminder } from "../backup/last-backup.js";
import { asks } from "../history/archive-item.js";
import { openArchived } from "../history/archived-match.js";
import { following, refresh, summaries } from "../history/summaries.js";
import { gapLine } from "../sheet/tally-line.js";
import { askPaper, keepTally, newTally } from "./beginning.js";
import { goOnWith } from "./new-day.js";
import { daysAfterGaps, tallyDays } from "./overall.js";
import { twinPanel, twinTally } from "./twin.js";

const PAGE = 30;

/** A latecomer who is left at 0 goes on playing outside the overall ranking. */
async function changePaper() {
  const { tally: tag, players = [] } = store.view ?? {};
  if (!tag) return;
  const totals = await askPaper(
    players.map(({ name }) => name),
    players.map(({ id }) => `${tag.paper[id] ?? 0}`),
  );
  if (!totals) return;
  const paper = players.flatMap(({ id }, seat) =>
    id in tag.paper || totals[seat] ? [[id, totals[seat]]] : [],
  );
  await change({
    kind: "keep_tally",
    tally: tag.id,
    paper: Object.fromEntries(paper),
    edition: tag.edition + 1,
  });
}

const doWithout = oneAtATime(async () => {
  const { matches } = await store.all(daysAfterGaps().map(({ record }) => record.id));
  await store.rewrite(
    matches.map((parent) => ({ parent, record: answered(parent, [["follows", null]], null) })),
  );
  await refresh();
});

const gapsPanel = () =>
  hasGaps()
    ? html`<div class="stack"><p>${t.aboutGaps}</p><button @click=${doWithout}>${t.doWithout}</button></div>`
    : nothing;

/** What makes the overall totals unsure. */
function tallyNotice() {
  if (hasGaps()) return notice("plain", t.gaps, { label: noticeWords.show, run: openTally });
  if (twinTally()) return notice("plain", t.twin, { label: noticeWords.show, run: openTally });
  const asking = tallyDays().find((day) => day.record.id !== store.record?.id && asks(day));
  return asking
    ? notice("plain", t.asks(nearDay(asking.summary.day, "short")), {
        label: noticeWords.show,
        run: () => openArchived(asking.record.id),
      })
    : nothing;
}

function openTally() {
  const shown = redrawing(PAGE);
  const tally = store.facts?.tally;

  function render() {
    const [sums, players, paper] = [
      overall(),
      store.outline?.players ?? [],
      store.view?.tally?.paper ?? {},
    ];
    const days = tallyDays().filter(({ summary }) => summary.counts);
    const fromPaper = players
      .filter(({ id }) => paper[id])
      .map(({ id, name }) => withTotal({ name, total: paper[id] }));
    const seatOf = (/** @type {{seat?: string}} */ { seat }) =>
      players.findIndex(({ id }) => id === seat);
    /** @param {(typeof days)[number]["summary"]["people"]} people */
    const inSeats = (people) => [...people].sort((one, other) => seatOf(one) - seatOf(other));
    /** @param {(typeof days)[number]} day */
    const row = ({ record, summary }) =>
      linkRow(
        html`<small>${dotted(summary.day && nearDay(summary.day, "short"), counts.deals(summary.deals))}</small> <span class="totals-line wrap">${inSeats(summary.people).map(withTotal)}</span>`,
        () => openArchived(record.id),
      );
    return frame({
      kind: "history",
      title: tallyWords.title,
      subtitle: gapLine(players),
      body: html`${gapsPanel()}${twinPanel()}<ul class="standings" aria-label=${t.overall}>${players.map(
        ({ id, name }) =>
          html`<li class="standing strip ${sums?.gap && sums.leaders.includes(id) ? "first" : ""}"><span class="name">${wholeName(name)}</span> <b>${sums ? figure(sums.totals[id]) : hasGaps() ? "?" : "…"}</b></li>`,
      )}</ul>
        ${linkRow(html`${t.paper} <small class="wrap">${fromPaper}</small>`, changePaper)}
        ${
          days.length > 0
            ? html`<h2 class="heading">${t.days(
                new Set(days.map(({ summary }) => summary.day)).size,
                days.reduce((sum, { summary }) => sum + summary.deals, 0),
              )}</h2>`
            : nothing
        }
        ${days.slice(0, shown.value).map(row)}
        ${moreButton(days.length - shown.value, t.earlier, () => shown.set(shown.value + 3 * PAGE))}`,
    });
  }
  open({ name: "tally", render, stale: () => store.facts?.tally !== tally, ...following() });
}

addRoutes({
  tally: openTally,
  keepTally,
  newTally,
  tallyNotice,
  tallyToday: () => goOnWith(),
  backupReminder: () => backupReminder(summaries.items ?? []),
});
