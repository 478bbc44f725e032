// A match in words, for previews, messages and the picture.

import { common, counts, grammar, markWords, moneyWords, shareWords as t } from "#words";
import { highestWins } from "../../engine/declared.js";
import { dotted, figure, isolated } from "../../locales/phrases.js";
import { store } from "../../session/device.js";
import { ranked } from "../../session/players.js";
import { overall } from "../../session/tally.js";
import { headline, standingNote } from "../../ui/layout/standings.js";
import { matchDay } from "../../ui/text/dates.js";
import { notedMarks } from "../../ui/text/marks.js";
import { paymentText } from "../../ui/text/money.js";
import { gapLine } from "../sheet/tally-line.js";

/** @import { SheetCell, View } from "#bridge" */

/** @param {{name: string}[]} players */
export const whoPlayed = (players) => grammar.listed(players.map(({ name }) => name));

/** @param {{created: string | null, rows: {length: number}, totalsOnly?: boolean}} view */
export const whenAndHowLong = ({ created, rows, totalsOnly }) =>
  dotted(matchDay(created), totalsOnly ? common.totalsOnly : counts.deals(rows.length));

/** The date and length, and how the match ranks if that is unusual. @param {View} view */
export function resultSubtitle(view) {
  const way = view.goal.knockout ? t.knockout : highestWins(view.rules) && t.highestWins;
  return dotted(whenAndHowLong(view), way);
}

/** Who pays whom; null where the match is not played for money. @param {View} view */
export function settlement(view) {
  const { rules, payments, over, players } = view;
  if (!rules.stake || !view.counts) return null;
  const lines = payments.map((one) => paymentText(one, players));
  return {
    title: over ? moneyWords.stakes : t.ifItEnds,
    lines: lines.length > 0 ? lines : [moneyWords.nobodyPays],
  };
}

/** The overall totals, if this is the day of a tally that is on the sheet. @param {View} view */
export function overallText({ tally, players, created }) {
  const sums =
    tally && tally.id === store.facts?.tally && created === store.facts.created && overall();
  if (!sums) return "";
  const totals = players.map(({ id, name }) => `${isolated(name)} ${figure(sums.totals[id])}`);
  return `${gapLine(players)}: ${totals.join(", ")}`;
}

/** @param {View} view */
export function resultText(view) {
  const places = ranked(view).map((player) => {
    const { rank, name, total } = player;
    const note = standingNote(player, view.players);
    return isolated(
      `${rank ? `${rank}. ` : ""}${name}${note ? ` (${note})` : ""}: ${figure(total)}`,
    );
  });
  const owed = settlement(view);
  const stakes = owed ? ["", owed.title, ...owed.lines] : [];
  return [
    `Rommé: ${headline(view)}`,
    resultSubtitle(view),
    "",
    ...places,
    ...stakes,
    ...(overallText(view) ? ["", overallText(view)] : []),
  ].join("\n");
}

/** What the CSV export calls its columns and rows. @returns {Record<string, string>} */
export const csvHeadings = () => ({
  deal: common.dealHeading,
  out: t.outColumn,
  total: common.total,
  average: common.average,
  sat_out: common.satOut,
  ...t.csvFacts,
  ...Object.fromEntries(Object.entries(markWords).map(([key, { name }]) => [key, name])),
});

/** What was left in hand, if the scoring shows that, and then the marks. @param {SheetCell} cell */
export const heldAndMarks = (cell) => [
  ...(cell.held === undefined ? [] : [common.inHand(cell.held)]),
  ...notedMarks(cell),
];
