import assert from "node:assert/strict";
import { test } from "node:test";
import { shortName } from "../../web/src/ui/text/cut-name.js";
import { seeded } from "./chance.js";

const shortened = (names, letters) => {
  const players = names.map((name) => ({ name }));
  return names.map((name) => shortName(name, players, letters));
};

test("a name is cut at its end, and no word of it is taken for the one that matters", () => {
  assert.deepEqual(shortened(["Mama und Papa", "Papa von Lena", "Oma & Opa", "Lena"], 8), [
    "Mama un…",
    "Papa vo…",
    "Oma & O…",
    "Lena",
  ]);
});

test("names that begin alike show where they differ", () => {
  assert.deepEqual(shortened(["Papa von Lena", "Papa von Tom"], 9), ["Papa…Lena", "Papa…Tom"]);
  assert.deepEqual(shortened(["Oma Annemarie", "Oma Anneliese"], 8), ["Oma…rie", "Oma…ese"]);
  assert.deepEqual(shortened(["Annamaria", "Annemaria"], 3), ["A…(1)", "A…(2)"]);
});

test("an emoji is never cut in two", () => {
  assert.deepEqual(shortened(["Ida 👨‍👩‍👧 und Max"], 10), ["Ida…"]);
});

test("whatever the names and the room, each keeps its start and none looks like another", () => {
  const words = ["Oma", "Opa", "von", "Anna", "Annemarie", "Anneliese", "Müller", "Müller-Lüd"];
  const below = seeded(26);
  for (let round = 0; round < 300; round++) {
    const some = () => Array.from({ length: 1 + below(3) }, () => words[below(words.length)]);
    const names = [...new Set(Array.from({ length: 6 }, () => some().join(" ")))];
    const letters = 5 + below(12);
    const shown = shortened(names, letters);
    assert.equal(new Set(shown).size, names.length, `${shown}`);
    for (const [at, one] of shown.entries())
      assert.ok(one.length <= letters && names[at].startsWith(one.split("…")[0]), one);
  }
});
