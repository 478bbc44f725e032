// What arrives is refused with its cause, or flagged, and never spoils what is stored.

import assert from "node:assert/strict";
import { test } from "node:test";
import { app } from "./app.js";
import { seeded } from "./chance.js";
import { FORGERIES, forged, hand, takeIn, victim } from "./forged.js";
import { play, viewOf } from "./phones.js";
import { contentOf } from "./tab.js";

for (const [name, [code, make]] of Object.entries(FORGERIES)) {
  test(`${name} is refused`, () => {
    assert.throws(() => takeIn(make()), { code });
    assert.deepEqual(contentOf(play(victim, 3)), [1, 2, 3]);
  });
}

test("a deal that is none, and deals that follow each other in a circle, leave the match open", () => {
  const state = forged(({ set }) => {
    for (const [id, value, after] of [
      ["x", { hands: { b: 7 } }, "y"],
      ["y", hand(5), "x"],
      ["z", hand("text"), "z"],
    ]) {
      set(`deal/${id}`, value);
      set(`deal/${id}/after`, [after]);
    }
  });
  const view = viewOf(takeIn(state));
  assert.deepEqual([view.misfits.map(({ key }) => key).sort(), view.rows.length], [["x", "z"], 3]);
});

test("the checksum catches any damaged letter, and without it no damage loses a stored deal unasked", () => {
  const [chance, text] = [seeded(1), app.packed(play(victim, 3))];
  let accepted = 0;
  for (let count = 0; count < 600; count++) {
    const at = 12 + chance(text.length - 14);
    const damaged = text.slice(0, at) + (text[at] === "A" ? "B" : "A") + text.slice(at + 1);
    assert.throws(() => app.unpacked(damaged), { code: "damaged_state" });
    const record = app.unlessRefused(
      () => takeIn(damaged.split(":")[1]),
      () => null,
    );
    if (!record) continue;
    accepted++;
    const points = JSON.parse(record.file).deals.map(({ hands }) => hands?.b?.points);
    assert.ok(points.includes(1) && points.includes(2), damaged);
  }
  assert.ok(accepted > 0);
});
