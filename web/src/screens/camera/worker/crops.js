// Pixels as the networks take them: all the reds, then the greens, then the blues.

import { halfLength } from "./finds.js";

/** @typedef {Pick<ImageData, "data" | "width" | "height">} Picture */

// As in web/training/networks.py.
export const CROP_WIDTH = 40;
export const CROP_HEIGHT = 56;
const CROP_LENGTHS = 1.7;
const FINDER_STEP = 32;

/** The whole picture, with its last row and column repeated up to a size that the finder takes. @param {Picture} picture */
export function planes({ data, width, height }) {
  const [across, down] = [width, height].map((side) => Math.ceil(side / FINDER_STEP) * FINDER_STEP);
  const area = across * down;
  const values = new Float32Array(3 * area);
  for (let y = 0, to = 0; y < down; y++) {
    const row = Math.min(y, height - 1) * width;
    for (let x = 0; x < across; x++, to++) {
      const from = 4 * (row + Math.min(x, width - 1));
      values[to] = data[from];
      values[to + area] = data[from + 1];
      values[to + 2 * area] = data[from + 2];
    }
  }
  return { values, shape: [1, 3, down, across] };
}

/** An upright crop along each index. @param {Picture} picture @param {import("#bridge").Pose[]} poses */
export function crops({ data, width, height }, poses) {
  const area = CROP_WIDTH * CROP_HEIGHT;
  const values = new Float32Array(poses.length * 3 * area);
  for (const [number, pose] of poses.entries()) {
    const step = (2 * CROP_LENGTHS) / CROP_HEIGHT;
    // A large index is sampled more finely, or thin strokes would fall between the samples.
    const finer = Math.ceil((halfLength(pose) * step) / 1.3);
    const [downX, downY] = [pose.upX, pose.upY].map((up) => (-up * step) / finer);
    const [columns, rows] = [CROP_WIDTH * finer, CROP_HEIGHT * finer];
    const [share, lastX, lastY] = [1 / finer ** 2, width - 1.001, height - 1.001];
    for (let row = 0; row < rows; row++) {
      const down = row - (rows - 1) / 2;
      const [middleX, middleY] = [pose.x - 0.5 + down * downX, pose.y - 0.5 + down * downY];
      const start = number * 3 * area + Math.floor(row / finer) * CROP_WIDTH;
      for (let column = 0; column < columns; column++) {
        const right = column - (columns - 1) / 2;
        const x = Math.max(0, Math.min(lastX, middleX + right * downY));
        const y = Math.max(0, Math.min(lastY, middleY - right * downX));
        // This is the hottest loop, and `% 1` is a slow call for a fraction.
        const partX = x - (x | 0);
        const partY = y - (y | 0);
        const from = 4 * ((y | 0) * width + (x | 0));
        const to = start + ((column / finer) | 0);
        for (let colour = 0; colour < 3; colour++) {
          const above = from + colour;
          const below = above + 4 * width;
          const upper = data[above] + partX * (data[above + 4] - data[above]);
          const lower = data[below] + partX * (data[below + 4] - data[below]);
          values[to + colour * area] += (upper + partY * (lower - upper)) * share;
        }
      }
    }
  }
  return { values, shape: [poses.length, 3, CROP_HEIGHT, CROP_WIDTH] };
}

/** How bright the brightest fiftieth of the picture is, from 0 to 1. Any cards in it are that part. @param {Picture} picture */
export function brightness({ data }) {
  const greens = Uint8Array.from(
    { length: 2000 },
    (_, at) => data[4 * Math.floor((at * data.length) / 8001) + 1],
  );
  return greens.sort()[1960] / 255;
}
