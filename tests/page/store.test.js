// The real store and storage in a miniature browser: the cases that the simulation does not name.

import assert from "node:assert/strict";
import { test } from "node:test";
import { app } from "./app.js";
import { setUp } from "./random-edits.js";
import { contentOf, deal, fileOf, openTab, released } from "./tab.js";
import { World } from "./world.js";

const DAY = 86_400_000;
const NEVER = 1e12;
const stored = (world, id = "m") => JSON.parse(world.database.get(`matches/${id}`));
const note = (text) => ({ kind: "set_note", note: text });
const asked = ({ questions }) => questions.map(({ about }) => about);
const parkedKeys = (world) => [...world.local.keys()].filter((key) => key.includes("parked"));
/** Damages a stored record, and leaves it valid JSON. */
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
  const wanted = [store.addDeal(deal(2)), store.open("gone"), store.addDeal(deal(3))];
  const outcomes = await world.until(Promise.allSettled(wanted));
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
  assert.deepEqual(
    [contentOf(stored(world)), store.waiting, store.view.rows.length],
    [[1, 2], [], 2],
  );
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

test("a deal that turns up while it is being typed again counts once", async () => {
  const { world, store } = await crashed((one) => one.addDeal(deal(2)));
  const seen = app.recentIds(store.record);
  await mended(world);
  assert.deepEqual(await world.until(store.addDeal(deal(2, "again"), seen)), {
    number: 2,
    again: true,
  });
  const next = store.addDeal(deal(2, "next"), app.recentIds(store.record));
  assert.deepEqual(await world.until(next), { number: 3, again: false });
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

test("a match that only localStorage had outlasts a new one while the database fails", async () => {
  const world = new World();
  const record = app.created("m", "match", fileOf("m"), 0);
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
  assert.deepEqual(contentOf(tab.store.record).sort(), [1, 2, 3, 4, 5]);
  assert.deepEqual(asked(tab.store.record), ["pair"]);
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

test("an unreadable open match with no other copy is still there after a new match", async () => {
  const noMatchInIt = JSON.stringify(released("m", "{"));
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
  const text = JSON.stringify({ version: 3, anything: "new" });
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

test("before Python, the last view serves for all but the deals that were added since", async () => {
  const { world, disk } = await table();
  world.close(disk);
  const { store } = openTab(world, NEVER);
  for (const points of [2, 3]) await world.until(store.addDeal(deal(points)));
  await world.until(store.step("undo"));
  const shown = ({ view, waiting }) => [view?.rows.length, waiting.map(({ id }) => id)];
  assert.deepEqual([store, openTab(world, NEVER).store].map(shown), Array(2).fill([1, ["d2"]]));
  for (const _ of [1, 2]) await world.until(store.step("undo"));
  await world.until(store.addDeal(deal(4)));
  assert.deepEqual(shown(store), [undefined, ["d4"]]);
});

test("of two tabs at once both changes count, and an undo takes back only what was on offer", async () => {
  const { world, store } = await table();
  const other = openTab(world);
  await world.run(100);
  await world.until(Promise.all([store.addDeal(deal(2)), other.store.edit(note("x"))]));
  await world.run(100);
  assert.deepEqual([contentOf(stored(world)), stored(world).undo.length], [[1, 2, "x"], 3]);
  const [, undo] = await world.until(
    Promise.allSettled([store.addDeal(deal(3)), store.step("undo")]),
  );
  assert.equal(undo.reason.code, "match_changed");
});

test("a deal that is typed again while the database fails counts once, whatever the clock says", async () => {
  for (const skew of [-DAY, DAY]) {
    const { world, store, trouble } = await crashed((one) => one.addDeal(deal(2)));
    world.skew += skew;
    for (const typed of [deal(2, "again"), deal(3), deal(2, "by chance")])
      await world.until(store.addDeal(typed));
    await world.until(store.edit(note("x")));
    assert.deepEqual([trouble().unsafe, trouble().unsaved], [true, false]);
    await mended(world);
    assert.deepEqual([contentOf(stored(world)), asked(stored(world))], [[1, 2, 3, 2, "x"], []]);
    assert.deepEqual([trouble().unsafe, parkedKeys(world)], [false, []]);
  }
});

test("a damaged database copy gives way to the sound one in localStorage, and is kept", async () => {
  const { world } = await table();
  world.flushLocal();
  world.kill();
  world.database.set("matches/m", negated(world.database.get("matches/m")));
  const { store } = openTab(world, 1000);
  await world.until(store.addDeal(deal(2)));
  const { unreadable } = await world.until(store.all());
  assert.deepEqual([contentOf(stored(world)), unreadable.map(contentOf)], [[1, 2], [[-1]]]);
});

test("several records are written all or none", async () => {
  const { world, store } = await table();
  const writes = ["new", "m"].map((id) => ({
    record: app.created(id, "match", fileOf(id), 0),
    parent: null,
    replaces: true,
  }));
  await assert.rejects(world.until(store.rewrite(writes)), { code: "match_changed" });
  assert.equal(world.database.has("matches/new"), false);
});

test("the bin keeps a match whole for 30 days, and then nothing that was typed", async () => {
  const { world, store } = await table();
  const binAfter = async (days) => {
    world.skew += days * DAY;
    const { records } = await world.until(store.all());
    return app.tidyBin(store, records, world.time + world.skew).map(contentOf);
  };
  await world.until(app.putInBin(store, "m"));
  assert.deepEqual([store.record, await binAfter(29.9)], [null, [[1]]]);
  await world.until(app.takeFromBin(store, "m"));
  const late = world.local.get("romme:open");
  await world.until(app.putInBin(store, "m"));
  assert.deepEqual([await binAfter(29.9), await binAfter(0.2)], [[[1]], []]);
  await world.run(100);
  assert.doesNotMatch([...world.local.values(), ...world.database.values()].join(), /Anna/);
  world.kill();
  world.local.set("romme:open", late);
  const again = openTab(world);
  await world.until(again.loaded);
  assert.deepEqual([again.store.record, stored(world).state], [null, ""]);
});

test("a tournament's change outlasts a failing database and its tab, and never opens it as a match", async () => {
  const { world, store, disk } = await table();
  const file = app.call("tournament.create", { tournamentId: "t", setUp: setUp("Cup") });
  world.databaseIs = "throwing";
  await world.until(store.amend("t", null, () => app.created("t", "tournament", file, 0)));
  world.close(disk);
  const next = openTab(world).store;
  assert.equal((await world.until(next.read("t"))).kind, "tournament");
  await mended(world);
  assert.deepEqual([JSON.parse(stored(world, "t").file).name, next.record.id], ["Cup", "m"]);
});
