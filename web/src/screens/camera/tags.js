// Where the tags over the picture go, so that none covers another.

/** @typedef {{x: number, y: number, width: number, height: number}} Box Its middle and its size. */

const GAP = 1;
/** Moves of a tag, outwards and sideways, in thirds of its height. The shortest come first. */
const MOVES = Array.from({ length: 41 * 41 }, (_, at) => [(at % 41) - 20, Math.floor(at / 41) - 20])
  // Moving inwards would cover the index, and sideways would point at the wrong card.
  .map(([out, side]) => ({ out, side, cost: Math.hypot(out < 0 ? 4 * out : out, 2 * side) }))
  .sort((one, other) => one.cost - other.cost);

/** @param {Box} one @param {Box} other */
const overlap = (one, other) =>
  2 * Math.abs(one.x - other.x) < one.width + other.width + 2 * GAP &&
  2 * Math.abs(one.y - other.y) < one.height + other.height + 2 * GAP;

/** @param {number} middle @param {number} size @param {number} room */
const inside = (middle, size, room) => Math.max(size / 2, Math.min(room - size / 2, middle));

/**
 * @param {(Box & {upX: number, upY: number})[]} tags Each at its card's edge, with the way out of the card.
 * @param {{width: number, height: number}} room
 * @returns {Box[]}
 */
export function placed(tags, room) {
  /** @type {Box[]} */
  const boxes = [];
  for (const { x, y, width, height, upX, upY } of tags) {
    const step = height / 3 / Math.hypot(upX, upY);
    const moved = (/** @type {{out: number, side: number}} */ { out, side }) => ({
      x: inside(x + step * ((out + 1.5) * upX - side * upY), width, room.width),
      y: inside(y + step * ((out + 1.5) * upY + side * upX), height, room.height),
      width,
      height,
    });
    const free = MOVES.find((move) => !boxes.some((other) => overlap(moved(move), other)));
    boxes.push(moved(free ?? MOVES[0]));
  }
  return boxes;
}
