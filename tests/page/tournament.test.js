// A tournament in the real store, beside the open match, on a device that fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { formats } from "../../web/src/engine/declared.js";
import { copiesIn } from "../../web/src/storage/lineage.js";
import { newRecord } from "../../web/src/storage/record.js";
import { withFile } from "../../web/src/storage/undo-steps.js";
import { seeded } from "./chance.js";
import { contentOf, deal, fileOf, openTab } from "./tab.js";
import { World } from "./world.js";

const fileWith = (entrants) => `${formats.tournamentStart},"entrants":${JSON.stringify(entrants)}}`;
const entrantsOf = ({ file }) => JSON.parse(file).entrants;
const entering = (name) => (record) =>
  withFile(record, fileWith([...entrantsOf(record), name]), { kind: "tournament" });
const stored = (world, id) => JSON.parse(world.database.get(`matches/${id}`));

async function evening(chance) {
  const world = new World(chance);
  const tab = openTab(world);
  await world.until(tab.store.start("m", fileOf("m")));
  await world.until(tab.store.amend("t", null, () => newRecord("t", fileWith([]))));
  await world.run(10_000);
  return { world, tab, seen: stored(world, "t") };
}

test("a change that the database refuses outlasts the tab, and never becomes the open match", async () => {
  const { world, tab, seen } = await evening();
  world.databaseIs = "throwing";
  await world.until(tab.store.amend("t", seen, entering("Uta")));
  assert.equal(tab.trouble().unsafe, true);
  world.close(tab.disk);
  const { store, loaded } = openTab(world);
  await world.until(loaded);
  assert.equal(store.record.id, "m");
  assert.deepEqual(entrantsOf(await world.until(store.read("t", null))), ["Uta"]);
  world.databaseIs = "ok";
  await world.run(20_000);
  await world.until(store.addDeal(deal(1)));
  const { matches, tournaments } = await world.until(store.all());
  assert.deepEqual([matches.map(contentOf), tournaments.map(entrantsOf)], [[[1]], [["Uta"]]]);
  assert.deepEqual(entrantsOf(stored(world, "t")), ["Uta"]);
});

test("two tabs that change it at once both count", async () => {
  const { world, tab, seen } = await evening();
  const changes = [tab, openTab(world)].map(({ store }, at) =>
    store.amend("t", seen, entering(at)),
  );
  await world.until(Promise.all(changes));
  assert.deepEqual(entrantsOf(stored(world, "t")).sort(), [0, 1]);
});

test("through seeded faults, every change is there once, if need be in a rival", async () => {
  for (let seed = 1; seed <= 60; seed++) {
    const chance = seeded(Math.imul(seed, 2654435761));
    const { world, tab, seen } = await evening(chance);
    const tabs = [tab, openTab(world)].map(({ store }) => ({ store, seen }));
    const count = 12;
    for (let name = 0; name < count; name++) {
      world.databaseIs = ["ok", "ok", "throwing", "full", "mute", "stuck"][chance(6)];
      const one = tabs[chance(2)];
      await world.until(one.store.amend("t", one.seen, entering(name)));
      one.seen = await world.until(one.store.read("t", one.seen));
      await world.run([0, 15, 1500][chance(3)]);
    }
    world.databaseIs = "ok";
    await world.run(60_000);
    const copies = copiesIn(stored(world, "t")).map(entrantsOf);
    assert.equal(new Set(copies.flat()).size, count, `seed ${seed}`);
    for (const names of copies) assert.equal(new Set(names).size, names.length, `seed ${seed}`);
    assert.deepEqual(
      tabs.map(({ store }) => store.record.id),
      ["m", "m"],
    );
  }
});
