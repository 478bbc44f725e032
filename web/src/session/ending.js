// What the scorer has done about the end of the open match.

import { store } from "./device.js";
import { redraw } from "./redraw.js";
import { isEarlierDay } from "./tally.js";

let resultSeen = "";
let extendedAt = "";

/** Identifies the open match and its length, so that one more deal counts as a new ending. */
function place() {
  const match = store.outline;
  return `${match?.id} ${match?.played}`;
}

const ending = () => (store.view?.over ? `${store.record?.id} ${store.view.rows.length}` : "");

store.watch(() => {
  if (!ending()) resultSeen = "";
  if (extendedAt !== place()) extendedAt = "";
});

/** The result opens by itself once for each way that a match ends. */
export const resultIsDue = () => ending() !== resultSeen;

export function markResultSeen() {
  resultSeen = ending();
}

/** A knock-out that is decided has nobody left to deal to, and a tournament sets its tables' length. */
export const canExtend = () => store.view?.ending?.reason !== "knockout" && !store.facts?.table;

/** Take one more deal although the match is over. */
export function extend() {
  extendedAt = place();
  redraw();
}

export const takesDeals = () => !(store.view?.over || isEarlierDay()) || extendedAt === place();
