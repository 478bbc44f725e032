import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { factsOf, fileVersion, newMatchFile } from "../../web/src/data/match-file.js";
import { allRules, isRules, presets } from "../../web/src/engine/declared.js";
import { app } from "./app.js";

const read = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");
const { localStorage } = JSON.parse(read("release-1/stores-v1.json"));
const released = JSON.parse(localStorage["romme:table"]).value.rules;
const WITH_LATER = { ...presets.standard, joker_out_doubles: true };

test("remembered rules of the first release are sound, and get defaults for later rules", () => {
  assert.ok(isRules(released));
  assert.deepEqual(allRules(released), { ...presets.standard, ...released });
});

test("a wrong value is not sound, and a rule from a newer release is passed over", () => {
  assert.deepEqual([{ limit: 7 }, { joker_out_doubles: 1 }, null].map(isRules), [
    false,
    false,
    false,
  ]);
  assert.deepEqual(allRules({ from_the_future: true }), presets.standard);
});

test("a new match has the newest version, with every rule spelt out", () => {
  const data = JSON.parse(newMatchFile("m", "2026-01-01", ["Anna", "Ben"], { rules: WITH_LATER }));
  assert.deepEqual([data.version, data.rules], [3, WITH_LATER]);
});

test("both versions open without Python, and only the second has the later mark", () => {
  const second = read("match-v2.json");
  const first = JSON.stringify({ ...JSON.parse(second), version: 1, rules: {} });
  assert.deepEqual(
    [first, second].map(
      (file) => factsOf(app.created("m", "match", file, 0).file).deals[0].joker_out,
    ),
    [undefined, true],
  );
  assert.equal(factsOf(read("match-v1.json")).rules.joker_out_doubles, false);
});

test("a file with no outline has no facts, but may still state its version", () => {
  const files = ["{", "null", '{"version": 9, "deals": "elsewhere"}'];
  assert.deepEqual(files.map(factsOf), [null, null, null]);
  assert.deepEqual(files.map(fileVersion), [0, 0, 9]);
});
