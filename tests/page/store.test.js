// The real store and storage in a miniature browser: the cases that the simulation does not name.

import assert from "node:assert/strict";
import { test } from "node:test";
import { recentIds } from "../../web/src/storage/deals.js";
import { newRecord } from "../../web/src/storage/record.js";
import { contentOf, deal, fileOf, openTab } from "./tab.js";
import { World } from "./world.js";

const DAY = 86_400_000;
const NEVER = 1e12;
const stored = (world, id = "m") => JSON.parse(world.database.get(`matches/${id}`));
const note = (text) => ({ kind: "set_note", note: text });
const parkedKeys = (world) => [...world.local.keys()].filter((key) => key.includes("parked"));
/** Damages a stored record in a way that only Python notices. */
const negated = (text) => text.replace(/(points\\":)1/, "$1-1");

/** A tab whose match has deal 1, with all of it on disk. */
async function table(pythonAfter = 0) {
  const world = new World();
  const tab = openTab(world, pythonAfter);
  await world.until(tab.store.start("m", fileOf("m")));
  await world.until(tab.store.addDeal(deal(1)));
  await world.run(10);
  return { world, ...tab };
}

/** After `change`, the browser dies before localStorage is written, and starts without its database. */
async function crashed(change) {
  const { world, store } = await table();
  const late = new Map(world.local);
  await world.until(change(store));
  world.kill();
  Object.assign(world, { local: late, databaseIs: "throwing" });
  const tab = openTab(world);
  await world.until(tab.loaded);
  return { world, ...tab };
}

async function mended(world) {
  world.databaseIs = "ok";
  await world.run(20_000);
}

test("changes asked for at once are made in order, and a refused one holds up no other", async () => {
  const { world, store } = await table();
  const asked = [store.addDeal(deal(2)), store.open("gone"), store.addDeal(deal(3))];
  const outcomes = await world.until(Promise.allSettled(asked));
  assert.deepEqual(
    outcomes.map(({ reason }) => reason?.code),
    [undefined, "match_closed", undefined],
  );
  assert.deepEqual(contentOf(stored(world)), [1, 2, 3]);
});

test("deals wait for Python through a restart, and are then scored once", async () => {
  const { world, store: first } = await table(NEVER);
  await world.until(Promise.all([2, 2].map((points) => first.addDeal(deal(points)))));
  world.kill();
  const { store } = openTab(world, 1000);
  await world.run(500);
  assert.deepEqual([store.view, store.outline.played], [null, 2]);
  await world.run(1000);
  assert.deepEqual([contentOf(stored(world)), stored(world).queue], [[1, 2], []]);
});

test("undo before Python takes the deal on screen, and never one entered after it", async () => {
  const { world, store } = await table(1000);
  await world.until(store.addDeal(deal(2)));
  for (const way of ["undo", "undo", "redo"]) await world.until(store.step(way));
  assert.deepEqual(contentOf(store.record), [1]);
  await world.until(store.addDeal(deal(3)));
  await world.run(2000);
  assert.deepEqual([contentOf(stored(world)), stored(world).redo], [[1, 3], []]);
});

test("of two tabs at once, a change is made on the other's work, but an undo is refused", async () => {
  const { world, store } = await table();
  const other = openTab(world);
  await world.run(100);
  await world.until(Promise.all([store.addDeal(deal(2)), other.store.edit(note("x"))]));
  await world.run(100);
  const asked = [store.addDeal(deal(3)), other.store.step("undo")];
  const [, undo] = await world.until(Promise.allSettled(asked));
  assert.equal(undo.reason.code, "match_changed");
  assert.deepEqual([contentOf(stored(world)), stored(world).rivals], [[1, 2, 3, "x"], undefined]);
});

test("a fork that only added deals is joined and said, and a retyped deal counts once", async () => {
  const { world, store, told, trouble } = await crashed((one) => one.addDeal(deal(2)));
  for (const typed of [deal(2, "again"), deal(3), deal(2, "by chance")]) {
    await world.until(store.addDeal(typed));
  }
  assert.deepEqual([trouble().unsafe, trouble().unsaved], [true, false]);
  await mended(world);
  assert.deepEqual(contentOf(stored(world)), [1, 2, 3, 2]);
  assert.ok(told.includes("joined"));
  assert.equal(trouble().unsafe, false);
  assert.deepEqual(parkedKeys(world), []);
});

test("a deal that turns up while it is being typed again counts once", async () => {
  const { world, store } = await crashed((one) => one.addDeal(deal(2)));
  const seen = recentIds(store.record);
  await mended(world);
  assert.deepEqual(await world.until(store.addDeal(deal(2, "again"), seen)), {
    number: 2,
    again: true,
  });
  const next = store.addDeal(deal(2, "next"), recentIds(store.record));
  assert.deepEqual(await world.until(next), { number: 3, again: false });
});

test("any other fork keeps both copies until it is settled, whatever the clock says", async () => {
  for (const skew of [-DAY, DAY]) {
    const { world, store } = await crashed((one) => one.edit(note("x")));
    world.skew += skew;
    await world.until(store.addDeal(deal(2)));
    const late = new Map(world.local);
    await mended(world);
    const [rival] = store.record.rivals;
    assert.deepEqual([store.record, rival].map(contentOf), [
      [1, "x"],
      [1, 2],
    ]);
    await world.until(store.put([{ id: "m", file: store.record.file, settles: rival }]));
    world.kill();
    world.local = late;
    openTab(world);
    await world.run(100);
    assert.deepEqual([contentOf(stored(world)), stored(world).rivals ?? []], [[1, "x"], []]);
  }
});

test("a damaged database copy gives way to the sound one in localStorage", async () => {
  const { world } = await table();
  world.kill();
  world.database.set("matches/m", negated(world.database.get("matches/m")));
  const { store, trouble } = openTab(world, 1000);
  await world.run(100);
  await world.until(store.addDeal(deal(2)));
  await world.run(2000);
  assert.deepEqual([contentOf(stored(world)), trouble().rescued.length], [[1, 2], 1]);
});

test("copies without a line are told apart by their undo steps, not by their revisions", async () => {
  const { world, store } = await table();
  const plain = ({ line: _, seal: __, ...record }, revision) =>
    JSON.stringify({ ...record, revision });
  const early = store.record;
  await world.until(store.edit(note("x")));
  for (const [local, database] of [
    [early, store.record],
    [store.record, early],
  ]) {
    world.kill();
    world.local.set("romme:open", plain(local, local === early ? 9 : 1));
    world.database.set("matches/m", plain(database, 5));
    openTab(world);
    await world.run(100);
    assert.deepEqual([contentOf(stored(world)), stored(world).rivals], [[1, "x"], undefined]);
  }
});

test("a match closed while the database fails reaches it later", async () => {
  const { world, store } = await table();
  world.databaseIs = "mute";
  world.dropConnections();
  await world.until(store.addDeal(deal(2)));
  await world.until(store.start("next", fileOf("next")));
  await mended(world);
  assert.deepEqual([contentOf(stored(world)), store.record.id], [[1, 2], "next"]);
  assert.equal(world.database.get("values/open"), '"next"');
});

test("putting matches is all or none", async () => {
  const { world, store } = await table();
  const puts = ["new", "m"].map((id) => ({ id, file: fileOf(id), revision: 0 }));
  await assert.rejects(world.until(store.put(puts)), { code: "match_changed" });
  assert.equal(world.database.has("matches/new"), false);
});

test("the bin keeps a match whole for 30 days, and then only that it was deleted", async () => {
  const { world, store } = await table();
  const binAfter = async (days) => {
    world.skew += days * DAY;
    return (await world.until(store.all())).bin.map(contentOf);
  };
  await world.until(store.delete("m"));
  assert.deepEqual([store.record, await binAfter(29.9)], [null, [[1]]]);
  await world.until(store.restore("m"));
  await world.until(store.delete("m"));
  assert.deepEqual([await binAfter(29.9), await binAfter(0.2)], [[[1]], []]);
  await world.run(100);
  assert.deepEqual([stored(world).deleted, stored(world).file], [true, ""]);
});

test("a record from a release without lines reaches localStorage for the next start", async () => {
  const world = new World();
  const record = JSON.stringify(newRecord("m", fileOf("m")));
  world.database.set("matches/m", record).set("values/open", '"m"');
  await world.until(openTab(world).loaded);
  assert.equal(world.local.get("romme:open"), record);
});

test("an undo is not taken on the other side of a fork, although that has as many deals", async () => {
  const { world, store } = await crashed((first) => first.addDeal(deal(2)));
  for (const change of [store.edit(note("x")), store.addDeal(deal(3))]) await world.until(change);
  world.databaseIs = "ok";
  const [, undo] = await world.until(Promise.allSettled([store.reload(), store.step("undo")]));
  assert.equal(undo.reason?.code, "match_changed");
  assert.deepEqual(contentOf(stored(world)), [1, 2]);
});

test("a tab that missed another's write adds its deal after that one", async () => {
  const { world, store } = await table();
  const other = openTab(world);
  await world.run(100);
  const { listeners, cache } = other.disk.tab;
  const before = new Map(cache);
  listeners.length = 0;
  await world.until(store.addDeal(deal(2)));
  other.disk.tab.cache = before;
  assert.deepEqual(contentOf(other.store.record), [1]);
  assert.equal((await world.until(other.store.addDeal(deal(3)))).number, 3);
  assert.deepEqual([stored(world), other.store.record].map(contentOf), Array(2).fill([1, 2, 3]));
});

test("a match that only localStorage had outlasts a new one while the database fails", async () => {
  const world = new World();
  const record = { ...newRecord("m", fileOf("m")), revision: 1 };
  world.local.set("romme:open", JSON.stringify(record));
  world.databaseIs = "throwing";
  const { store, loaded, disk } = openTab(world);
  await world.until(loaded);
  await world.until(store.start("next", fileOf("next")));
  world.close(disk);
  assert.notDeepEqual(parkedKeys(world), []);
  world.databaseIs = "ok";
  openTab(world);
  await world.run(1000);
  assert.deepEqual([stored(world).file, parkedKeys(world)], [record.file, []]);
});

test("a full localStorage and then a failing database erase nothing", async () => {
  const { world, store, disk } = await table();
  world.localIsFull = true;
  for (const points of [2, 3, 4]) await world.until(store.addDeal(deal(points)));
  world.close(disk);
  Object.assign(world, { localIsFull: false, databaseIs: "throwing" });
  const tab = openTab(world);
  await world.until(tab.loaded);
  await world.until(tab.store.addDeal(deal(5)));
  assert.deepEqual([contentOf(tab.store.record), tab.trouble().unsafe], [[1, 5], true]);
  await mended(world);
  assert.deepEqual(contentOf(tab.store.record), [1, 2, 3, 4, 5]);
});

test("a damaged open match is kept for download, and comes back from the database", async () => {
  for (const damage of [() => "damaged", negated]) {
    const { world, disk } = await table();
    world.close(disk);
    world.local.set("romme:open", damage(world.local.get("romme:open")));
    const { store } = openTab(world);
    await world.run(1000);
    assert.deepEqual(contentOf(store.record), [1]);
    assert.match(openTab(world).trouble().rescued.join(), /^damaged$|points\\":-1/);
  }
});

test("a deal saved on a damaged copy before Python starts goes to the sound one", async () => {
  const { world, disk } = await table();
  world.close(disk);
  world.local.set("romme:open", negated(world.local.get("romme:open")));
  const { store } = openTab(world, 1000);
  await world.run(100);
  await world.until(store.addDeal(deal(2)));
  await world.run(2000);
  assert.deepEqual([stored(world), store.record].map(contentOf), Array(2).fill([1, 2]));
});

test("an unreadable open match with no other copy is still there after a new match", async () => {
  const noMatchInIt = JSON.stringify({ ...newRecord("m", "{"), revision: 1 });
  for (const text of ['{"version": 1, "id": "m', noMatchInIt]) {
    const world = new World();
    world.local.set("romme:open", text);
    const { store, loaded } = openTab(world);
    await world.until(loaded);
    assert.equal(store.record, null);
    await world.until(store.start("next", fileOf("next")));
    assert.deepEqual(openTab(world).trouble().rescued, [text]);
  }
});

test("what a newer release stored is left untouched, and a new match goes to the database", async () => {
  const world = new World();
  const text = JSON.stringify({ version: 2, anything: "new" });
  world.local.set("romme:open", text);
  const { store, trouble, disk } = openTab(world);
  await world.until(store.start("m", fileOf("m")));
  await world.until(store.addDeal(deal(1)));
  assert.equal(trouble().newer, true);
  world.close(disk);
  const next = openTab(world);
  await world.run(100);
  assert.deepEqual([contentOf(next.store.record), world.local.get("romme:open")], [[1], text]);
});
