// The kinds of joker that somebody has confirmed this evening. They are not asked about again.

import { remembered } from "../../session/remembered.js";

/** @typedef {NonNullable<import("#bridge").SeenCard["jokerKind"]>} JokerKind */

const EVENING_MS = 12 * 3_600_000;

/** When each kind was confirmed. */
const confirmed = remembered(
  "jokers",
  /** @type {Partial<Record<JokerKind, number>>} */ ({}),
  (value) => value instanceof Object,
);

export const knownJokers = () =>
  /** @type {JokerKind[]} */ (["marked", "blank"]).filter(
    (kind) => Math.abs(Date.now() - (confirmed.value[kind] ?? 0)) < EVENING_MS,
  );

/** A joker of a confirmed kind may still be in doubt, but then only as any unclear card is. @param {import("#bridge").SeenCard} card */
export const isAskedAbout = ({ jokerKind, isDoubtful }) =>
  isDoubtful && jokerKind !== null && !knownJokers().includes(jokerKind);

/** One that turns out to be no joker brings the question back. @param {JokerKind} kind @param {boolean} isJoker */
export const noteJoker = (kind, isJoker) =>
  confirmed.set({ ...confirmed.value, [kind]: isJoker ? Date.now() : 0 });
