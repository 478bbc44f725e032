// Where everything in the chart goes. Across, places are in percent; down, in em, so that the
// labels keep clear of each other at any text size.

import { ranked } from "../../session/players.js";

/** @import { PlayerView, View } from "#bridge" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{player: PlayerView, seat: number, points: Point[], end: Point, label: number}} Line */

const LEAST_HEIGHT = 14;
// The room for each label, if the tallest has one line or two.
const LABEL_HEIGHTS = [1.35, 2.45];
const MOST_STEPS = 6;

/** The round numbers within a range. @param {number} least @param {number} most */
function roundNumbers(least, most, steps = MOST_STEPS) {
  const rough = Math.max(1, (most - least) / steps);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
  const first = Math.ceil(least / step);
  return Array.from(
    { length: Math.floor(most / step) - first + 1 },
    (_, at) => (first + at) * step,
  );
}

/** Move overlapping labels apart, each as little as possible. @param {number[]} wanted From top to bottom. @param {number} pitch @param {number} height */
function spread(wanted, pitch, height) {
  /** Labels that touch form a block, which is centred on where they want to be. @type {{top: number, count: number}[]} */
  const blocks = [];
  for (const place of wanted) {
    let block = { top: place, count: 1 };
    for (;;) {
      block.top = Math.max(0, Math.min(block.top, height - (block.count - 1) * pitch));
      const above = blocks.at(-1);
      const overlap = above ? above.top + above.count * pitch - block.top : 0;
      if (!above || overlap <= 0) break;
      blocks.pop();
      const count = above.count + block.count;
      block = { top: above.top - (overlap * block.count) / count, count };
    }
    blocks.push(block);
  }
  return blocks.flatMap(({ top, count }) =>
    Array.from({ length: count }, (_, at) => top + at * pitch),
  );
}

/** @param {View} view @param {number} labelLines @param {number} [wanted] A height to grow to. */
export function layOut(view, labelLines, wanted = 0) {
  const pitch = LABEL_HEIGHTS[labelLines - 1];
  const { rows, players } = view;
  const lastDeal = view.goal.deals;
  // If the match ended short of its limit, showing the limit would flatten the lines.
  const limit = view.ending?.reached.length === 0 ? null : view.goal.limit;
  const values = players
    .flatMap((player) => player.runningTotals)
    .filter((total) => total !== null);
  const least = Math.min(0, ...values);
  const most = Math.max(least + 10, limit ?? 0, ...values);
  const deals = Math.max(rows.length, (!view.over && lastDeal) || 1);
  const height = Math.max(LEAST_HEIGHT, wanted, (players.length + 1) * pitch);
  const x = (/** @type {number} */ played) => (100 * played) / deals;
  const y = (/** @type {number} */ total) => (height * (most - total)) / (most - least);

  const lines = ranked(view)
    .reverse()
    .map((player) => {
      const seat = players.indexOf(player);
      const points = player.runningTotals.flatMap((total, played) =>
        total === null ? [] : { x: x(played), y: y(total) },
      );
      return { player, seat, points, end: points[points.length - 1] };
    })
    .sort((one, other) => one.end.y - other.end.y);
  const labels = spread(
    lines.map((line) => line.end.y),
    pitch,
    // A label is centred on its place, so a second line would hang into the axis.
    height - (pitch - LABEL_HEIGHTS[0]) / 2,
  );
  return {
    height,
    /** @type {Line[]} */
    lines: lines.map((line, at) => ({ ...line, label: labels[at] })),
    limit: limit === null ? null : { value: limit, y: y(limit) },
    lastDeal: lastDeal === null || lastDeal > deals ? null : { value: lastDeal, x: x(lastDeal) },
    levels: roundNumbers(least, most)
      .map((value) => ({ value, y: y(value) }))
      .filter((level) => limit === null || Math.abs(level.y - y(limit)) >= 1),
    // Numbers of three digits need more room, so fewer are shown.
    deals: roundNumbers(0, deals, deals < 100 ? MOST_STEPS : MOST_STEPS / 2)
      .slice(1)
      .map((value) => ({ value, x: x(value) })),
  };
}
