// The real store and storage, over a disk in memory and a stand-in for Python that appends deals.

import assert from "node:assert/strict";
import { test } from "node:test";
import { presets } from "../../web/src/state/declared.js";
import { newMatchFile } from "../../web/src/state/match-file.js";
import { Store } from "../../web/src/state/store.js";
import { createStorage } from "../../web/src/storage/storage.js";

const FILE = newMatchFile("m", "2026-01-01", ["Anna", "Ben"], presets.standard);
const QUIET = { changedElsewhere() {}, refused() {}, scored() {} };
const deal = (id) => ({ id, out: "a", hands: { b: { points: 5 } } });
const dealsIn = (record) => JSON.parse(record.file).deals.map(({ id }) => id);

/** Each disk has a localStorage of its own, as if the other's writes had not arrived. */
function memoryDisk(database = new Map()) {
  const local = new Map();
  const get = async (store, key) => structuredClone(database.get(`${store}/${key}`));
  const disk = {
    database,
    failing: false,
    now: () => 0,
    local: {
      get: (key) => local.get(key) ?? null,
      set: (key, text) => local.set(key, text),
      remove: (key) => local.delete(key),
      keys: () => [...local.keys()],
      onChange() {},
    },
    connect: async () => ({
      get,
      getAll: async (store) =>
        [...database].flatMap(([key, one]) => (key.startsWith(store) ? [one] : [])),
      async write(work) {
        if (disk.failing) throw new Error("full");
        const puts = [];
        const result = await work({ get, put: async (...put) => puts.push(put) });
        for (const [store, key, value] of puts) database.set(`${store}/${key}`, value);
        return result;
      },
    }),
  };
  return disk;
}

async function tab(disk, { started = true } = {}) {
  let start;
  const ready = new Promise((resolve) => {
    start = resolve;
  });
  const call = (name, { file, change }) => {
    const data = JSON.parse(file);
    if (change) data.deals.push(change.deal);
    const view = { rows: data.deals, players: [], turns: [] };
    return name === "game.view" ? view : { file: JSON.stringify(data), view };
  };
  const storage = createStorage(disk);
  const store = new Store(storage.matches, { isReady: () => started, ready, call }, "build");
  if (started) start();
  await store.load(QUIET);
  const startPython = () => {
    started = true;
    start();
  };
  return { store, storage, startPython };
}

test("changes asked for at once are made in order, and a refused one holds up no other", async () => {
  const { store } = await tab(memoryDisk());
  await store.start("m", FILE);
  const asked = [store.addDeal(deal("1")), store.open("gone"), store.addDeal(deal("2"))];
  const outcomes = await Promise.allSettled(asked);
  assert.deepEqual(
    outcomes.map(({ reason }) => reason?.code),
    [undefined, "match_closed", undefined],
  );
  assert.deepEqual(dealsIn(store.record), ["1", "2"]);
});

test("deals wait for Python through a restart, and are then scored once", async () => {
  const disk = memoryDisk();
  const first = await tab(disk, { started: false });
  await first.store.start("m", FILE);
  await Promise.all(["1", "2", "2"].map((id) => first.store.addDeal(deal(id))));
  const { store, startPython } = await tab(disk, { started: false });
  assert.deepEqual([store.view, store.outline.played], [null, 2]);
  startPython();
  assert.deepEqual(dealsIn({ file: await store.scoredFile() }), ["1", "2"]);
  assert.deepEqual(store.record.queue, []);
});

test("a change is made again on the work of a tab that got to the database first", async () => {
  const disk = memoryDisk();
  const one = await tab(disk);
  await one.store.start("m", FILE);
  const other = await tab(memoryDisk(disk.database));
  await one.store.addDeal(deal("1"));
  await other.store.addDeal(deal("2"));
  assert.deepEqual(dealsIn(disk.database.get("matches/m")), ["1", "2"]);
});

test("a match closed while the database fails reaches it later", async () => {
  const disk = memoryDisk();
  const { store, storage } = await tab(disk);
  disk.failing = true;
  await store.start("m", FILE);
  await store.addDeal(deal("1"));
  await store.start("next", FILE);
  assert.deepEqual([storage.trouble().failing, disk.database.size], [true, 0]);
  disk.failing = false;
  await store.reload();
  assert.deepEqual(dealsIn(disk.database.get("matches/m")), ["1"]);
  assert.equal(storage.trouble().failing, false);
});

test("putting matches is all or none", async () => {
  const { store } = await tab(memoryDisk());
  await store.start("m", FILE);
  const puts = ["new", "m"].map((id) => ({ id, file: FILE, revision: 0 }));
  await assert.rejects(store.put(puts), { code: "match_changed" });
  assert.deepEqual(
    (await store.all()).matches.map(({ id }) => id),
    ["m"],
  );
});
