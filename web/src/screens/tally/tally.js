// A running tally: beginning one, its totals from paper, and its days.

import { html, nothing } from "lit-html";
import { counts, tallyScreenWords as t, tallyWords } from "#words";
import { seatId } from "../../data/match-file.js";
import { limits } from "../../engine/declared.js";
import { dotted, figure } from "../../locales/phrases.js";
import { startMatch } from "../../session/commands.js";
import { store } from "../../session/device.js";
import { redrawing } from "../../session/redraw.js";
import { overall } from "../../session/tally.js";
import { askTotals } from "../../ui/controls/ask-totals.js";
import { linkRow, moreButton } from "../../ui/controls/controls.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { home, open } from "../../ui/layout/navigation.js";
import { addRoutes } from "../../ui/layout/routes.js";
import { change } from "../../ui/notices/changes.js";
import { nearDay } from "../../ui/text/dates.js";
import { wholeName } from "../../ui/text/names.js";
import { withTotal } from "../../ui/text/with-total.js";
import { backupReminder } from "../backup/last-backup.js";
import { openArchived } from "../history/archived-match.js";
import { following, summaries } from "../history/summaries.js";
import { gapLine } from "../sheet/tally-line.js";
import { goOnWith } from "./new-day.js";
import { tallyDays } from "./overall.js";

/** @import { RuleSet } from "#bridge" */

const PAGE = 30;

/** Resolves with null if the user goes back. @param {string[]} names @param {number[]} totals */
async function askPaper(names, totals) {
  const typed = await askTotals({
    title: t.paper,
    subtitle: tallyWords.title,
    about: t.aboutPaper,
    names,
    totals: totals.map(String),
    most: limits.paper,
  });
  return typed?.map(Number) ?? null;
}

/** Make the open match a day of a tally, with these totals from paper by seat. @param {number[]} totals */
function keep(totals) {
  const { id = "", players = [] } = store.outline ?? {};
  const paper = Object.fromEntries(players.map((one, seat) => [one.id, totals[seat] ?? 0]));
  return change({ kind: "keep_tally", tally: store.facts?.tally ?? id, paper });
}

async function changePaper() {
  const players = store.outline?.players ?? [];
  const totals = await askPaper(
    players.map(({ name }) => name),
    players.map(({ id }) => store.view?.tally?.paper[id] ?? 0),
  );
  if (totals) await keep(totals);
}

/** The open match goes on as a tally, from today. */
const keepTally = oneAtATime(async () => {
  if (await keep([])) await goOnWith();
});

/** @param {string[]} names @param {RuleSet} house */
async function newTally(names, house) {
  const totals = await askPaper(
    names,
    names.map(() => 0),
  );
  if (!totals) return;
  const paper = Object.fromEntries(
    totals.flatMap((total, seat) => (total ? [[seatId(seat), total]] : [])),
  );
  await startMatch(
    names,
    { ...house, rules: { ...house.rules, game_end: "open" } },
    home,
    0,
    paper,
  );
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
    /** @param {(typeof days)[number]} day */
    const row = ({ record, summary }) =>
      linkRow(
        html`<small>${dotted(summary.day && nearDay(summary.day, "short"), counts.deals(summary.deals))}</small> <span class="totals-line wrap">${summary.people.map(withTotal)}</span>`,
        () => openArchived(record.id),
      );
    return frame({
      kind: "history",
      title: tallyWords.title,
      subtitle: gapLine(players),
      body: html`<ul class="standings" aria-label=${t.overall}>${players.map(
        ({ id, name }) =>
          html`<li class="standing strip ${sums?.gap && sums.leaders.includes(id) ? "first" : ""}"><span class="name">${wholeName(name)}</span> <b>${sums ? figure(sums.totals[id]) : "…"}</b></li>`,
      )}</ul>
        ${linkRow(html`${t.paper} <small class="wrap">${fromPaper}</small>`, changePaper)}
        ${
          days.length > 0
            ? html`<h2 class="heading">${t.days(
                days.length,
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
  tallyToday: () => goOnWith(),
  backupReminder: () => backupReminder(summaries.items ?? []),
});
