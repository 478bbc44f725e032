// What stands with a figure: its arithmetic and its marks. A Hand-Rommé is a star in place of the tick.

import { html } from "lit-html";
import { common, markWords } from "#words";
import { figure } from "../../locales/phrases.js";

/** @import { MarkKey, SheetCell } from "#bridge" */

export const STARRED = "hand_romme";

/** A cell's figure, struck through if it does not count. @param {SheetCell} cell */
export const figureOn = ({ value, struck, best }) =>
  struck
    ? html`<s>\u2009${figure(value)}\u2009</s><span class="unseen"> ${common.struck}</span>`
    : best
      ? html`<span class="best">${figure(value)}</span><span class="unseen"> ${common.best}</span>`
      : figure(value);

/** @param {{rows: {cells: (SheetCell | null)[]}[], goal: {knockout: boolean}}} view */
export const hasStruck = ({ rows, goal }) =>
  goal.knockout && rows.some(({ cells }) => cells.some((cell) => cell?.struck));

/** How a figure came about, as "60 × 2 + 10"; empty for a plain one. @param {SheetCell} cell @param {string} [sum] What the base consists of. */
export function arithmetic({ base, times = [], adjust = 0 }, sum = "") {
  if (base === undefined) return sum;
  const added = adjust ? [`${adjust < 0 ? "−" : "+"} ${Math.abs(adjust)}`] : [];
  return [sum ? `(${sum})` : figure(base), ...times.map((by) => `× ${by}`), ...added].join(" ");
}

/** @param {{marks?: MarkKey[]}} marked */
export const isStarred = ({ marks }) => marks?.includes(STARRED) ?? false;

/** What to write under a figure, beside any star. @param {{marks?: MarkKey[], average?: boolean}} cell */
export const notedMarks = ({ marks = [], average }) => [
  ...marks.filter((key) => key !== STARRED).map((key) => markWords[key].note),
  ...(average ? [common.average] : []),
];

/** How a figure came about, or that its player sat out. @param {SheetCell} cell @param {string} satOut */
export const workingOf = (cell, satOut) =>
  cell.satOut && !cell.average ? satOut : arithmetic(cell);

/** What the tick or the star stands for. @param {{marks?: MarkKey[]}} cell @param {string} wentOut */
export const howOut = (cell, wentOut) => (isStarred(cell) ? markWords[STARRED].name : wentOut);
