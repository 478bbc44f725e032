import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  allRules,
  isRules,
  presets,
  rulesIn,
  rulesVersion,
} from "../../web/src/engine/declared.js";
import {
  dealVersion,
  factsOf,
  fileVersion,
  newMatchFile,
} from "../../web/src/storage/match-file.js";

const read = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");
const { localStorage } = JSON.parse(read("release-1/stores-v1.json"));
const released = JSON.parse(localStorage["romme:table"]).value.rules;
const WITH_LATER = { ...presets.standard, joker_out_doubles: true };

test("remembered rules of the first release are sound, and are written back as they were", () => {
  assert.ok(isRules(released));
  assert.deepEqual(allRules(released), { ...presets.standard, ...released });
  assert.deepEqual(rulesIn(allRules(released)), released);
});

test("a wrong value is not sound, and a rule from a newer release is passed over", () => {
  assert.deepEqual([{ limit: 7 }, { joker_out_doubles: 1 }, null].map(isRules), [
    false,
    false,
    false,
  ]);
  assert.deepEqual(allRules({ from_the_future: true }), presets.standard);
});

test("a new match and a waiting deal take the lowest version", () => {
  const [plain, later] = [presets.standard, WITH_LATER].map((rules) =>
    JSON.parse(newMatchFile("m", "2026-01-01", ["Anna", "Ben"], { rules })),
  );
  assert.deepEqual([plain.version, Object.keys(plain.rules)], [1, Object.keys(released)]);
  assert.deepEqual([later.version, later.rules], [2, WITH_LATER]);
  const deals = [{ hand_romme: true }, { joker_out: false }, { joker_out: true }];
  assert.deepEqual(
    deals.map((deal) => dealVersion({ hands: {}, ...deal })),
    [1, 1, 2],
  );
});

test("both versions open without Python, and only the second has the later mark", () => {
  const second = read("match-v2.json");
  const first = JSON.stringify({ ...JSON.parse(second), version: 1, rules: {} });
  assert.deepEqual(
    [first, second].map((file) => factsOf(file).deals[0].joker_out),
    [undefined, true],
  );
  assert.equal(factsOf(read("match-v1.json")).rules.joker_out_doubles, false);
});

test("a file with no outline has no facts, but may still state its version", () => {
  const files = ["{", "null", '{"version": 9, "deals": "elsewhere"}'];
  assert.deepEqual(files.map(factsOf), [null, null, null]);
  assert.deepEqual(files.map(fileVersion), [0, 0, 9]);
});

test("a value between the usual steps needs the second version", () => {
  const versions = [{ limit: 150 }, { limit: 151 }, { game_end: "open" }, { out_score: -5 }].map(
    (rules) => rulesVersion(allRules(rules)),
  );
  assert.deepEqual(versions, [1, 2, 2, 2]);
});
