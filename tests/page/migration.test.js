// What the releases stored opens whole, whenever the migration is cut short.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { numberOfEntry, recentIds, repeatedBy } from "../../web/src/data/deals.js";
import { migrated } from "../../web/src/data/migration.js";
import { app } from "./app.js";
import { seeded } from "./chance.js";
import { asked, correct, dataOf, meet, play, undo } from "./phones.js";
import { contentOf, deal, fileOf, openTab, released } from "./tab.js";
import { World } from "./world.js";

const STORES = [
  "release-1/stores-v1",
  ...["family", "interrupted", "table", "tournament"].map((one) => `release-2/stores-${one}`),
].map((name) => JSON.parse(readFileSync(new URL(`../data/${name}.json`, import.meta.url), "utf8")));
const patched = (file, { at, cut, text }) => file.slice(0, at) + text + file.slice(at + cut);
const withDeals = (file, deals) =>
  JSON.stringify({ ...JSON.parse(file), deals: [...JSON.parse(file).deals, ...deals] });

/** All that the page shows of a file. */
const scored = (kind, file) =>
  app.call(kind === "match" ? "game.view" : "tournament.view", {
    file,
    ...(kind !== "match" && { local: [] }),
  });

test("every released record scores the same, as does each step that it can undo", () => {
  const records = STORES.flatMap(({ indexedDB }) => Object.values(indexedDB.matches)).filter(
    ({ file, rivals }) => file && !rivals,
  );
  let steps = 0;
  for (const old of records) {
    let record = migrated(old);
    const { kind } = record;
    assert.deepEqual(
      scored(kind, record.file),
      scored(kind, old.queue.length ? withDeals(old.file, old.queue) : old.file),
    );
    assert.deepEqual(
      [record.deleted, record.binned, asked(record)],
      [old.deleted ?? false, old.binned, []],
    );
    for (const _ of old.queue) record = undo(record);
    let { file } = old;
    for (const patch of old.undo.toReversed()) {
      if (patch.label.kind === "rename") break;
      [file, record] = [patched(file, patch), undo(record)];
      assert.deepEqual(scored(kind, record.file), scored(kind, file));
      steps++;
    }
  }
  assert.ok(records.length > 15 && steps > 30);
});

/** A record of storage 1 that has gone through these files. */
function through(...files) {
  const steps = files
    .slice(1)
    .map((file, at) => ({ label: { kind: "finish" }, at: 0, cut: file.length, text: files[at] }));
  return released("m", files.at(-1), { undo: steps });
}
const playing = (...deals) => withDeals(fileOf("m"), deals);

test("two phones that migrate one match separately double no deal, and keep each other's corrections", () => {
  for (const id of [(one) => `d${one}`, () => undefined]) {
    const [first, second] = [1, 2].map((points) => ({ ...deal(points), id: id(points) }));
    const shared = playing(first, second);
    const one = migrated(through(shared, playing({ ...first, hands: deal(9).hands }, second)));
    const other = migrated({ ...through(shared), queue: [deal(3)] });
    const both = meet(correct(one, 1, 8), play(other, 4));
    assert.deepEqual([contentOf(both), asked(both)], [[9, 8, 3, 4], []]);
  }
});

test("a rival that corrected the same deal otherwise becomes a conflict", () => {
  const [mine, rival] = [35, 53].map((points) =>
    through(playing(deal(1, "d")), playing(deal(points, "d"))),
  );
  const { questions } = migrated({ ...mine, rivals: [rival] });
  assert.deepEqual(
    questions.flatMap(({ options }) => options.map(({ value }) => value.hands.b.points)),
    [35, 53],
  );
});

test("a record that cannot be read stays as it is, and steps that do not fit are dropped", () => {
  assert.equal(migrated(released("m", "{")), null);
  assert.equal(migrated(released("m", fileOf("m").replace('"version":3', '"version":9'))), null);
  assert.deepEqual(dataOf(migrated(through("{", playing(deal(1))))).deals.length, 1);
});

function deviceWith({ localStorage, indexedDB }, chance) {
  const world = new World(chance);
  for (const [key, text] of Object.entries(localStorage)) world.local.set(key, text);
  for (const [store, values] of Object.entries(indexedDB))
    for (const [key, value] of Object.entries(values))
      world.database.set(`${store}/${key}`, JSON.stringify(value));
  world.flushLocal();
  return world;
}

async function outcome(world) {
  const { store, loaded } = openTab(world);
  await world.until(loaded);
  const { records, unreadable } = await world.until(store.all());
  assert.deepEqual(unreadable, []);
  const versions = [...world.database].flatMap(([key, text]) =>
    key.startsWith("matches/") ? JSON.parse(text).version : [],
  );
  assert.deepEqual(new Set(versions), new Set([2]));
  const all = records.map(({ id, file, deleted, questions, undo, redo }) => [
    id,
    [file, deleted, questions, undo.length, redo.length],
  ]);
  return { open: store.record?.id, ...Object.fromEntries(all) };
}

test("a kill, a full store or a failing one at any point changes nothing in the outcome", async () => {
  for (const stores of STORES) {
    const expected = await outcome(deviceWith(stores));
    for (let seed = 0; seed < 8; seed++) {
      const chance = seeded(Math.imul(seed + 1, 2654435761));
      const world = deviceWith(stores, chance);
      for (const _ of "12") {
        openTab(world, 1e9).store.all();
        await world.run(chance(40));
        Object.assign(world, {
          databaseIs: ["ok", "full", "lying", "stuck"][chance(4)],
          localIsFull: chance(3) === 0,
        });
        await world.run([0, 10, 30, 6000][chance(4)]);
        world.kill();
        Object.assign(world, { databaseIs: "ok", localIsFull: false });
      }
      assert.deepEqual(await outcome(world), expected, `seed ${seed}`);
    }
  }
});

test("an entry begun before the deals have their ids knows which of them came later", () => {
  const sheet = (...deals) =>
    released("old", JSON.stringify({ ...JSON.parse(fileOf("old")), deals }));
  const seen = recentIds(sheet({ ...deal(1), id: undefined }));
  const later = sheet(deal(1, "-first"), deal(2, "-second"));
  assert.equal(numberOfEntry(later, seen), 2);
  assert.equal(repeatedBy(later, deal(2, "again"), seen)?.id, "-second");
  assert.equal(repeatedBy(later, deal(1, "again"), seen), undefined);
});
