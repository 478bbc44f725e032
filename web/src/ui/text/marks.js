// How marks are shown: a Hand-Rommé as a star in place of the tick, and every other in words.

import { common, markWords } from "#words";

/** @import { MarkKey } from "#bridge" */

export const STARRED = "hand_romme";

/** @param {{marks?: MarkKey[]}} marked */
export const isStarred = ({ marks }) => marks?.includes(STARRED) ?? false;

/** What to write under a figure, beside any star. @param {{marks?: MarkKey[], average?: boolean}} cell */
export const notedMarks = ({ marks = [], average }) => [
  ...marks.filter((key) => key !== STARRED).map((key) => markWords[key].note),
  ...(average ? [common.average] : []),
];
