// Turns the finder's cells into one place for each index or tip.

/** @import { Pose } from "#bridge" */

const CELL_VALUES = 5;
const LEAST_CHANCE = 0.2;
// Fourteen cards with four corners each, and some to spare.
const MOST_FINDS = 72;
// In halves of an index's length. In a tight fan, the next card's index is about 0.8 away.
const SAME_INDEX = 0.45;

/** @param {Pose} pose */
export const halfLength = ({ upX, upY }) => Math.hypot(upX, upY);

/** @param {Pose} one @param {Pose} other */
const isSame = (one, other) =>
  Math.hypot(one.x - other.x, one.y - other.y) < SAME_INDEX * halfLength(one) &&
  one.upX * other.upX + one.upY * other.upY > 0.7 * halfLength(one) * halfLength(other);

/** Cells that point to the same place vote on it. @param {Float32Array} cells */
export function findsIn(cells) {
  const votes = [];
  for (let at = 0; at < cells.length; at += CELL_VALUES) {
    if (cells[at] < LEAST_CHANCE) continue;
    const [found, x, y, upX, upY] = cells.subarray(at, at + CELL_VALUES);
    votes.push({ found, x, y, upX, upY });
  }
  /** @type {(typeof votes)[]} */
  const groups = [];
  for (const vote of votes.sort((one, other) => other.found - one.found)) {
    const group = groups.find(([first]) => isSame(first, vote));
    if (group) group.push(vote);
    else if (groups.length < MOST_FINDS) groups.push([vote]);
  }
  return groups.map((group) => {
    const weight = group.reduce((sum, { found }) => sum + found ** 2, 0);
    const mean = (/** @type {keyof Pose} */ key) =>
      group.reduce((sum, vote) => sum + vote[key] * vote.found ** 2, 0) / weight;
    return { ...group[0], x: mean("x"), y: mean("y"), upX: mean("upX"), upY: mean("upY") };
  });
}

/** @param {Pose} pose @param {number} zoom @returns {Pose} */
export const zoomed = ({ x, y, upX, upY }, zoom) => ({
  x: x * zoom,
  y: y * zoom,
  upX: upX * zoom,
  upY: upY * zoom,
});

/** Where an index would stand at a tip, if that is the top left one of its card. @param {Pose} tip @returns {Pose} */
export const indexAt = (tip) =>
  corrected(corrected(tip, [0, 0, Math.PI / 4, 0]), [0.66, 1.1, 0, 0]);

/** Whether the tip is the one beside this index, at its left or right. @param {Pose} tip @param {Pose} index */
export function isTipOf(tip, index) {
  const { x, y, upX, upY } = index;
  const [half, wayX, wayY] = [halfLength(index), tip.x - x, tip.y - y];
  const along = (wayX * upX + wayY * upY) / half ** 2;
  const across = (wayY * upX - wayX * upY) / half ** 2;
  const turn = (tip.upY * upX - tip.upX * upY) / half / halfLength(tip);
  return Math.hypot((along - 1.15) / 0.9, (across - 0.7 * Math.sign(turn)) / 0.6) < 1;
}

/** Where the reader says that the index really is. @param {Pose} pose @param {number[]} off @returns {Pose} */
export function corrected({ x, y, upX, upY }, [right, down, angle, growth]) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((part) => part * Math.exp(growth));
  return {
    x: x - right * upY - down * upX,
    y: y + right * upX - down * upY,
    upX: cos * upX - sin * upY,
    upY: sin * upX + cos * upY,
  };
}
