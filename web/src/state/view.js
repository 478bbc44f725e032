// Ways to look at the players of a match.

/** @import { View } from "#bridge" */
/** @import { Seat } from "./match-file.js" */

/** @template {Seat} T @param {T[]} players */
export const seated = (players) => players.filter((player) => player.leftAfter === null);

/** @param {View} view */
export const ranked = (view) =>
  view.order.flatMap((id) => view.players.find((player) => player.id === id) ?? []);

/** @param {View} view */
export const leaders = (view) => view.players.filter((player) => player.rank === 1);
