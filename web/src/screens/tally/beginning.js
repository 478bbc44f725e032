// Beginning a tally. People who have one already are asked whether to go on with it.

import { html } from "lit-html";
import { tallyScreenWords as t, tallyWords } from "#words";
import { seatId } from "../../data/match-file.js";
import { limits } from "../../engine/declared.js";
import { dotted } from "../../locales/phrases.js";
import { startMatch } from "../../session/commands.js";
import { store } from "../../session/device.js";
import { abandonTable } from "../../session/next-table.js";
import { seated } from "../../session/players.js";
import { remembered } from "../../session/remembered.js";
import { sameName } from "../../session/same-name.js";
import { askTotals } from "../../ui/controls/ask-totals.js";
import { oneAtATime } from "../../ui/controls/double-tap.js";
import { frame } from "../../ui/layout/frame.js";
import { back, home, open } from "../../ui/layout/navigation.js";
import { change } from "../../ui/notices/changes.js";
import { nearDay } from "../../ui/text/dates.js";
import { wholeWords } from "../../ui/text/names.js";
import { settled, summaries } from "../history/summaries.js";
import { whoPlayed } from "../share/describe.js";
import { goOnWith } from "./new-day.js";
import { paperOf, tallyDays } from "./overall.js";

/** @import { RuleSet, Rules } from "#bridge" */
/** @import { ArchiveItem } from "../history/archive-item.js" */

/** The tallies that were set aside here for another with the same people. */
export const keptApart = remembered("tallies-apart", /** @type {string[]} */ ([]), Array.isArray);

/** The latest day of each of the group's tallies, the latest first. */
export function latestDays() {
  const days = (summaries.items ?? []).filter(({ summary }) => summary.tally);
  const latest = new Map(days.reverse().map((day) => [day.summary.tally, day]));
  return days.reverse().filter((day) => latest.get(day.summary.tally) === day);
}

/** Whether just these people were at the table at the end. @param {ArchiveItem} day @param {string[]} names */
export function isPlayedBy({ summary }, names) {
  const people = summary.people.filter(({ rank }) => rank);
  return (
    people.length === names.length &&
    people.every((one) => names.some((name) => sameName(name, one.name)))
  );
}

/** "3 days, 40 deals · Thu 24 Dec". @param {ArchiveItem} latest */
export function aboutTally({ summary: { tally, day } }) {
  const played = tallyDays(tally).filter(({ summary }) => summary.counts);
  const deals = played.reduce((sum, { summary }) => sum + summary.deals, 0);
  return dotted(
    t.days(new Set(played.map(({ summary }) => summary.day)).size, deals),
    day && nearDay(day, "short"),
  );
}

/**
 * The latest day of the tally to go on with, null for a new one, or undefined if the user goes back.
 * @param {string[]} names @param {Rules} rules @returns {Promise<ArchiveItem | null | undefined>}
 */
async function whichTally(names, { scoring }) {
  await settled();
  const day = latestDays().find(
    (one) => isPlayedBy(one, names) && (one.summary.rules.scoring ?? "penalty") === scoring,
  );
  if (!day) return null;
  return new Promise((resolve) => {
    /** @param {ArchiveItem | null} answer */
    const choose = (answer) => () => {
      if (!answer) keptApart.set([...keptApart.value, day.summary.tally ?? ""]);
      resolve(answer);
      back();
    };
    open({
      name: "which-tally",
      leave: () => resolve(undefined),
      render: () =>
        frame({
          title: tallyWords.title,
          body: html`<p class="empty">${wholeWords(t.haveOne(whoPlayed(day.summary.people)))} <small class="below">${aboutTally(day)}</small></p>`,
          dock: html`<button @click=${choose(null)}>${t.beginAnother}</button><button class="primary" @click=${choose(day)}>${t.goOn}</button>`,
        }),
    });
  });
}

/** Resolves with null if the user goes back. @param {string[]} names @param {string[]} totals */
export async function askPaper(names, totals) {
  const typed = await askTotals({
    title: t.paper,
    subtitle: tallyWords.title,
    about: t.aboutPaper,
    names,
    totals,
    most: limits.paper,
  });
  return typed?.map(Number) ?? null;
}

/** The open match goes on as a tally, from today. */
export const keepTally = oneAtATime(async () => {
  const match = store.outline;
  if (!match) return;
  const players = seated(match.players);
  const day = await whichTally(
    players.map(({ name }) => name),
    match.rules,
  );
  if (day === undefined || store.record?.id !== match.id) return;
  const own = { tally: match.id, paper: Object.fromEntries(players.map(({ id }) => [id, 0])) };
  if (await change({ kind: "keep_tally", ...(day ? paperOf(day) : own) })) await goOnWith();
});

/** @param {string[]} names @param {RuleSet} house */
export async function newTally(names, house) {
  const day = await whichTally(names, house.rules);
  if (day) abandonTable();
  if (day !== null) return day && goOnWith(day.record.id);
  const totals = await askPaper(
    names,
    names.map(() => ""),
  );
  if (!totals) return;
  const paper = Object.fromEntries(totals.map((total, seat) => [seatId(seat), total]));
  await startMatch(
    names,
    { ...house, rules: { ...house.rules, game_end: "open" } },
    home,
    0,
    paper,
  );
}
