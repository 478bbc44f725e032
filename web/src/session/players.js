// Ways to look at the players of a match.

/** @import { PlayerView, View } from "#bridge" */
/** @import { Seat } from "../data/match-file.js" */

/** @template {Seat} T @param {T[]} players */
export const seated = (players) => players.filter((player) => player.leftAfter === null);

/** Neither gone nor knocked out. @template {Seat} T @param {T[]} players */
export const stillIn = (players) => seated(players).filter((player) => !isKnockedOut(player));

/** @param {Pick<Seat, "knockedOutAfter">} player */
export const isKnockedOut = ({ knockedOutAfter = null }) => knockedOutAfter !== null;

/** Whether they were in the match for the deal at this place. @param {Seat} player @param {number} index */
export const wasIn = ({ joinedAfter, leftAfter, knockedOutAfter }, index) =>
  joinedAfter <= index && index < Math.min(leftAfter ?? Infinity, knockedOutAfter ?? Infinity);

/** @param {View} view */
export const ranked = (view) =>
  view.order.flatMap((id) => view.players.find((player) => player.id === id) ?? []);

/** The sum of their hands if that breaks a tie, and otherwise null. @param {PlayerView} player @param {PlayerView[]} players */
export const tieBreak = ({ total, rank, held }, players) =>
  rank && players.some((one) => one.total === total && one.rank && one.rank !== rank) ? held : null;

/** @param {View} view */
export const leaders = (view) => view.players.filter((player) => player.rank === 1);
