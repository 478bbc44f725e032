import assert from "node:assert/strict";
import { test } from "node:test";
import { frameScale } from "../../web/src/screens/camera/shots.js";
import { placed } from "../../web/src/screens/camera/tags.js";
import {
  brightness,
  CROP_HEIGHT,
  CROP_WIDTH,
  crops,
  planes,
} from "../../web/src/screens/camera/worker/crops.js";
import { corrected, findsIn, indexAt, isTipOf } from "../../web/src/screens/camera/worker/finds.js";

/** Red says how far right a pixel is, and green how far down. */
function ramp(width, height) {
  const pixel = (_, at) => [at % width, Math.floor(at / width), 7, 255];
  const data = Uint8ClampedArray.from(Array.from({ length: width * height }, pixel).flat());
  return { data, width, height };
}

const rounded = (pose) => Object.values(pose).map((value) => Math.round(value) + 0);

test("a picture is padded with its last row and column", () => {
  const { values, shape } = planes(ramp(40, 20));
  assert.deepEqual(shape, [1, 3, 32, 64]);
  const lastOf = (colour) => values[(colour + 1) * 32 * 64 - 1];
  assert.deepEqual([0, 1, 2].map(lastOf), [39, 19, 7]);
});

test("a crop is upright and unmirrored, whichever way its index points and however large it is", () => {
  const area = CROP_WIDTH * CROP_HEIGHT;
  for (const [upX, upY] of [
    [0, -12],
    [30, 0],
    [-24, 32],
  ]) {
    const { values } = crops(ramp(250, 250), [{ x: 125.5, y: 125.5, upX, upY }]);
    const from = (at) => [values[at] - 125, values[area + at] - 125];
    // The first pixel is half a pixel inside a crop that is 1.7 lengths of the index high.
    const [up, left] = [CROP_HEIGHT, CROP_WIDTH].map((side) => (1.7 * (side - 1)) / CROP_HEIGHT);
    const wanted = [up * upX + left * upY, up * upY - left * upX];
    assert.ok(Math.hypot(...from(0).map((part, at) => part - wanted[at])) < 0.01);
    assert.ok(Math.hypot(...from(area - 1).map((part, at) => part + wanted[at])) < 0.01);
  }
});

test("cells vote on one index, and its neighbour in a fan stays another", () => {
  const cells = [
    [0.9, 100, 100, 0, -20],
    [0.9, 102, 100, 0, -20],
    [0.8, 116, 100, 0, -20],
    [0.1, 300, 300, 0, -20],
  ];
  const places = findsIn(new Float32Array(cells.flat())).map(({ x }) => Math.round(x));
  assert.deepEqual(places, [101, 116]);
});

test("the reader's correction is taken along the index's own axes", () => {
  const lyingRight = { x: 100, y: 100, upX: 20, upY: 0 };
  const pose = corrected(lyingRight, [0.5, 0.25, Math.PI / 2, Math.log(2)]);
  assert.deepEqual(rounded(pose), [95, 110, 0, 40]);
});

test("a tip belongs to the index at its corner, left or right, and not to the next in a fan", () => {
  const tip = { x: 100, y: 100, upX: -14, upY: -14 };
  const index = indexAt(tip);
  assert.deepEqual(rounded(index), [113, 122, 0, -20]);
  const rightTip = { x: 126, y: 100, upX: 14, upY: -14 };
  const fits = [tip, rightTip, { ...tip, x: 122 }, { ...tip, x: 78 }];
  assert.deepEqual(
    fits.map((one) => isTipOf(one, index)),
    [true, true, false, false],
  );
});

test("large cards are searched in a small picture, and every third frame more closely", () => {
  const scales = (length, width = 1000) => {
    const cards = [10, length, length, 300].map((one) => ({ pose: { upX: 0, upY: one / 2 } }));
    const picture = { width, height: 0.55 * width };
    return [0, 1, 2].map((frame) => frameScale(length ? cards : [], picture, frame));
  };
  assert.deepEqual(scales(60), [0.5, 0.5, 0.85]);
  assert.deepEqual(scales(60, 1800), [1, 1, 1]);
  assert.deepEqual(scales(200), [0.5, 0.5, 0.5]);
  assert.deepEqual(scales(0), [0.72, 0.72, 1]);
});

test("no tag covers another or leaves the picture, however the cards lie", () => {
  let seed = 1;
  const chance = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const room = { width: 200, height: 110 };
  for (let round = 0; round < 200; round++) {
    const [left, top, reach] = [200 * chance(), 110 * chance(), 120 * chance()];
    const tags = Array.from({ length: 14 }, () => ({
      ...{ x: left + reach * (chance() - 0.5), y: top + reach * (chance() - 0.5) },
      ...{ upX: chance() - 0.5, upY: chance() - 0.5, width: 16 + 16 * chance(), height: 20 },
    }));
    const boxes = placed(tags, room);
    for (const [at, { x, y, width, height }] of boxes.entries()) {
      assert.ok(Math.abs(2 * x - room.width) <= room.width - width + 1e-6);
      assert.ok(Math.abs(2 * y - room.height) <= room.height - height + 1e-6);
      const covers = (other) =>
        2 * Math.abs(x - other.x) < width + other.width && Math.abs(y - other.y) < height;
      assert.ok(!boxes.slice(0, at).some(covers), `round ${round}`);
    }
  }
});

test("brightness is that of the cards, not of a dark table around them", () => {
  const data = new Uint8ClampedArray(4 * 10_000).fill(20).fill(204, 0, 4 * 1000);
  assert.equal(brightness({ data }), 0.8);
});
