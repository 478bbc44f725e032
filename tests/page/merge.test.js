// What two phones have after they meet, case by case.

import assert from "node:assert/strict";
import { test } from "node:test";
import { app } from "./app.js";
import {
  answer,
  asked,
  begun,
  correct,
  dataOf,
  edit,
  meet,
  play,
  remove,
  sent,
  take,
  takeFile,
  undo,
  viewOf,
  withPoints,
} from "./phones.js";
import { setUp } from "./random-edits.js";
import { contentOf, deal, fileOf, openTab } from "./tab.js";
import { World } from "./world.js";

const state = (record) => [contentOf(record), asked(record)];
const sorted = (record) => [contentOf(record).sort(), asked(record)];
const rules = (record, changes) => edit(record, "change_rules", { changes });
const join = (record) => edit(record, "join", { player: "x", name: "Dora", start: 9 });
const withoutIds = ({ file }) =>
  JSON.stringify({
    ...JSON.parse(file),
    deals: JSON.parse(file).deals.map(({ id: _, ...one }) => one),
  });

test("different changes both hold, with no question", () => {
  const base = begun(1, 2, 3);
  const one = edit(rules(correct(base, 0, 7), { limit: 300 }), "move_seat", {
    player: "b",
    by: -1,
  });
  const both = meet(one, play(join(rules(remove(base, 1), { joker: 30 })), 4));
  assert.deepEqual(state(both), [[7, 3, 4], []]);
  const {
    rules: { limit, joker },
    players,
  } = dataOf(both);
  assert.deepEqual(
    [limit, joker, players.map(({ id }) => id), players[2].joined_after],
    [300, 30, ["b", "a", "x"], 2],
  );
});

test("the same deals count once, and one phone's repeats are never twins", () => {
  const base = begun(1);
  assert.deepEqual(state(meet(play(base, 5, 6), play(base, 5, 6))), [[1, 5, 6], []]);
  // Which twin stands for both depends on their random ids.
  for (const _ of Array(8))
    assert.deepEqual(state(meet(play(base, 5, 5), play(base, 5))), [[1, 5, 5], []]);
  assert.deepEqual(state(meet(play(undo(play(base, 9)), 5), play(base, 5))), [[1, 5], []]);
});

test("correcting, removing or undoing a twin applies to both", () => {
  const base = begun(1);
  const other = play(base, 5);
  const both = meet(play(base, 5), other);
  assert.deepEqual(state(meet(correct(both, 1, 8), other)), [[1, 8], []]);
  for (const gone of [remove(both, 1), undo(both)])
    assert.deepEqual(state(meet(gone, other)), [[1], []]);
});

test("different deals at one place are both kept until it is answered, once for everybody", () => {
  const base = begun(1);
  const other = play(base, 53, 7);
  const both = meet(play(base, 35, 7), other);
  assert.deepEqual(sorted(both), [[1, 35, 53, 7], ["pair"]]);
  assert.deepEqual(
    sorted(
      meet(
        answer(both, ({ value }) => !value),
        other,
      ),
    ),
    [[1, 35, 53, 7], []],
  );
  assert.deepEqual(state(meet(answer(both, withPoints(35)), other)), [[1, 35, 7], []]);
  assert.deepEqual(state(remove(both, contentOf(both).indexOf(53))), [[1, 35, 7], []]);
  assert.deepEqual(asked(undo(answer(both, withPoints(35)))), ["pair"]);
});

test("if each phone answers “one deal: mine”, neither vanishes and it asks again", () => {
  const base = begun(1);
  const both = meet(play(base, 35), play(base, 53));
  const again = meet(answer(both, withPoints(35)), answer(both, withPoints(53)));
  assert.deepEqual(sorted(again), [[1, 35, 53], ["pair"]]);
  assert.deepEqual(state(answer(again, withPoints(53))), [[1, 53], []]);
});

test("if each phone deletes or undoes its own half of a doubled deal, it asks again", () => {
  const base = begun(1);
  const [one, other] = [play(base, 35), play(base, 53)];
  const both = [take(one, other), take(other, one)];
  const without = (record, points) => remove(record, contentOf(record).indexOf(points));
  for (const halves of [
    [without(both[0], 35), without(both[1], 53)],
    both.map((own) => undo(own)),
  ]) {
    assert.deepEqual(halves.map(state), [
      [[1, 53], []],
      [[1, 35], []],
    ]);
    assert.deepEqual(sorted(meet(...halves)), [[1, 35, 53], ["pair"]]);
  }
});

test("with three players, the deals after one that a phone missed count once", () => {
  const base = app.created("m", "match", fileOf("m", ["Anna", "Ben", "Cara"]), 0);
  const hands = (points) => ({ b: { points }, c: { points: 9 } });
  const played = (...all) =>
    all.reduce(
      (old, points) =>
        edit(old, "add_deal", { deal: { id: app.newDealId(), out: "a", hands: hands(points) } }),
      base,
    );
  const both = meet(played(2, 3, 4, 5), played(3, 4, 5));
  assert.deepEqual(state(both), [[2, 3, 4, 5], []]);
  // With one hand left, the corrected deal could no longer be recognised as one.
  assert.deepEqual(state(correct(both, 1, 7)), [[2, 7, 4, 5], []]);
  assert.deepEqual(state(undo(correct(both, 1, 7))), [[2, 3, 4, 5], []]);
  assert.deepEqual(state(meet(played(2, 3, 5), played(2, 4, 3, 5, 6))), [[2, 4, 3, 5, 6], []]);
});

test("with two players, after a deal that one phone missed, one answer brings the later ones into step", () => {
  const base = begun(1);
  const both = meet(play(base, 2, 3, 4, 5), play(base, 3, 4, 5));
  assert.ok(both.questions.length > 0);
  const first = both.questions.find(({ options }) => options.some(withPoints(3)));
  assert.deepEqual(state(app.answered(both, first.options[1].writes)), [[1, 2, 3, 4, 5], []]);
});

test("one deal, rule or name that was corrected differently is asked about, and says which is from here", () => {
  const base = begun(1);
  const changed = (points, name) =>
    edit(rules(correct(base, 0, points), { limit: 10 * points }), "change_player", {
      player: "a",
      name,
    });
  const both = meet(changed(35, "Anne"), changed(53, "Anni"));
  assert.deepEqual(asked(both).sort(), ["deal", "name", "rule"]);
  const theirs = both.questions.map(
    ({ options }) => options.find(({ mark }) => both.came.includes(mark)).value,
  );
  assert.deepEqual(theirs, [530, { out: "a", hands: { b: { points: 53 } } }, "Anni"]);
  assert.equal(
    app.call("history.summary", { file: edit(both, "finish").file, asks: true }).over,
    false,
  );
});

test("different notes are both kept, and a deal that was deleted and corrected stays", () => {
  const base = begun(1, 2);
  const both = meet(
    edit(remove(base, 0), "set_note", { note: "x" }),
    edit(correct(base, 0, 9), "set_note", { note: "y" }),
  );
  assert.deepEqual(state(both), [[9, 2, "x", "y"], ["deal"]]);
});

test("a fine keeps hurting if another phone turns the ranking", () => {
  const base = begun();
  const fined = edit(base, "add_deal", { deal: { ...deal(1), adjust: { b: 10 } } });
  assert.deepEqual(dataOf(meet(fined, rules(base, { scoring: "plus" }))).deals[0].adjust, {
    b: -10,
  });
});

test("rules that clash, and the hand of somebody who was removed, are flagged and the match opens", () => {
  const base = begun(1);
  const clash = meet(rules(base, { game_end: "knockout" }), rules(base, { scoring: "plus" }));
  assert.deepEqual(
    viewOf(clash).misfits.map(({ key }) => key),
    ["game_end"],
  );
  assert.deepEqual(
    viewOf(rules(play(clash, 2), { scoring: "penalty" })).rules.game_end,
    "knockout",
  );
  const joined = join(base);
  const both = meet(
    undo(joined),
    edit(joined, "add_deal", { deal: { id: "z", out: "a", hands: { x: { points: 5 } } } }),
  );
  assert.deepEqual(
    [asked(both), viewOf(both).players.map(({ total }) => total)],
    [["removed"], [0, 1, 14]],
  );
  assert.equal(dataOf(remove(both, 1)).players.length, 2);
});

test("a deleted match stays so against an old copy, and comes back whole with a newer one", () => {
  const old = begun(1);
  const base = play(old, 2);
  for (const gone of [app.binned(base), app.emptied(app.binned(base))]) {
    for (const copy of [old, base]) assert.ok(meet(gone, copy).deleted);
    assert.equal(takeFile(gone, old.file).deleted, true);
    assert.deepEqual(state(meet(gone, play(base, 3))), [[1, 2, 3], ["deleted"]]);
    assert.deepEqual(state(undo(play(meet(gone, play(base, 3)), 4))), [[1, 2, 3], []]);
    assert.deepEqual(state(meet(gone, app.restored(app.binned(base)))), [[1, 2], []]);
  }
});

test("an old file takes back no correction or deletion, with or without its deals' ids", () => {
  const old = begun(1, 2, 3);
  const here = rules(remove(correct(old, 0, 9), 1), { limit: 300 });
  for (const file of [old.file, withoutIds(old)]) assert.equal(takeFile(here, file), here);
  assert.deepEqual(state(meet(takeFile(undefined, old.file), here)), [[9, 3], []]);
  const newer = play(correct(old, 2, 8), 4);
  assert.deepEqual(sorted(takeFile(here, newer.file))[1], ["deal"]);
  assert.deepEqual(asked(takeFile(here, withoutIds(newer), true)), ["deal"]);
});

test("two phones that take in one file separately have their own writers, and the same deals", () => {
  const file = withoutIds(begun(5, 5, 6));
  const [one, other] = [0, 1].map(() => takeFile(undefined, file));
  assert.notEqual(one.state, other.state);
  assert.deepEqual(state(meet(correct(one, 1, 7), play(other, 8))), [[5, 7, 6, 8], []]);
});

test("what was edited by hand beside the merge state is asked about", () => {
  const here = begun(35);
  const arrival = app.arrivalOf(
    here.state,
    "match",
    here.file.replace('"points":35', '"points":53'),
  );
  assert.deepEqual(asked(app.received(here, arrival, 0)), ["deal"]);
});

test("overwritten text does not travel, and 32 deals by eight tabs fit a QR code", () => {
  const noted = edit(begun(1), "set_note", { note: "secret" });
  assert.doesNotMatch(atob(meet(edit(noted, "set_note", { note: "open" }), noted).state), /secret/);
  let record = begun();
  // Every fourth deal is entered after a reload, and so by a new writer.
  for (let count = 0; count < 8; count++) {
    for (const _ of "12345") begun();
    record = play(record, 11 + count, 42, 73 - count, 24);
  }
  assert.ok(app.call("formats.share_match", { state: record.state }).length < 1700);
});

test("undo takes back only this phone's steps, and leaves what another has changed since", () => {
  const mine = play(begun(1), 2);
  assert.deepEqual(contentOf(undo(meet(mine, play(mine, 3)))), [1, 3]);
  const corrected = meet(mine, correct(mine, 1, 9));
  const { record, outdated } = app.stepped(corrected, "undo", corrected.undo.at(-1));
  assert.deepEqual([outdated, contentOf(record), contentOf(undo(record))], [true, [1, 9], [9]]);
});

test("any run of edits is undone and redone exactly, and the last 100 steps are kept", () => {
  const steps = [
    (one) => play(one, 1),
    join,
    (one) => rules(one, { limit: 300 }),
    (one) => play(one, 2),
    (one) => edit(one, "move_seat", { player: "x", by: -2 }),
    (one) => edit(one, "leave", { player: "x" }),
    (one) => remove(one, 0),
    (one) => edit(one, "finish"),
  ];
  const states = [begun()];
  for (const step of steps) states.push(step(states.at(-1)));
  let record = states.at(-1);
  for (const [way, run] of [
    ["undo", states.toReversed()],
    ["redo", states],
  ]) {
    for (const expected of run.slice(1)) {
      record = undo(JSON.parse(JSON.stringify(record)), way);
      assert.deepEqual(dataOf(record), dataOf(expected));
    }
  }
  assert.equal(play(undo(record), 5).redo.length, 0);
  for (let count = 0; count < 110; count++) record = app.answered(record, [["note", `${count}`]]);
  assert.equal(record.undo.length, 100);
});

function cup() {
  const file = app.call("tournament.create", { tournamentId: "t", setUp: setUp("Cup") });
  const entered = edit(app.created("t", "tournament", file, 0), "enter", {
    names: [..."ABCDEFGH"],
  });
  return edit(entered, "seat", { series: 1, seating: "draw", seed: "s" });
}

function type(record, number, first) {
  const { id, seats } = dataOf(record).series[0].tables[number];
  return edit(record, "type_totals", {
    table: id,
    totals: Object.fromEntries(seats.map((one, at) => [one, first + at])),
  });
}

const results = (record) => dataOf(record).series[0].tables.map(({ totals }) => totals?.[0]);

test("two phones' results and entrants of one tournament come together", () => {
  const base = cup();
  const [one, other] = [["Ute", "Kai"], ["Ute"]].map((names) => edit(base, "enter", { names }));
  const both = meet(type(one, 0, 10), type(other, 1, 20));
  assert.deepEqual([results(both), dataOf(both).entrants.length, asked(both)], [[10, 20], 10, []]);
  assert.deepEqual(asked(meet(type(base, 0, 10), type(base, 0, 11))), ["result"]);
  const handedOut = edit(base, "hand_out", { table: dataOf(base).series[0].tables[0].id });
  assert.deepEqual(asked(meet(handedOut, type(base, 0, 10))), []);
});

test("a result is flagged if its table was drawn again or the scoring changed, and its sheet is no match of its own", () => {
  const base = cup();
  const [{ id }] = dataOf(base).series[0].tables;
  const redrawn = edit(base, "seat", { series: 1, seating: "draw", seed: "other" });
  const both = meet(type(type(base, 0, 10), 1, 20), redrawn);
  const [played, other] = [2, 0].map((count) =>
    answer(both, ({ value }) => value.results.length === count),
  );
  assert.deepEqual([both, played, other].map(asked), [["series"], [], ["unseated", "unseated"]]);
  assert.deepEqual(results(played), [10, 20]);
  const late = edit(base, "enter", { names: ["Ute"] });
  const seated = edit(late, "seat_late", { series: 1, entrant: dataOf(late).entrants.at(-1).id });
  assert.deepEqual(
    [1, 0].map((table) => asked(meet(type(base, table, 10), seated))),
    [[], ["unseated"]],
  );
  const rescored = meet(type(base, 0, 10), edit(base, "set_up", setUp("Cup", { scoring: "plus" })));
  assert.deepEqual([asked(rescored), results(rescored)[0]], [["rescored"], undefined]);
  assert.equal(results(answer(rescored, ({ value }) => value))[0], 10);
  const dropped = answer(meet(edit(base, "use_sheet", { table: id }), redrawn), () => true);
  assert.deepEqual(app.ownMatches([{ id }, { id: "m" }], [dropped]), [{ id: "m" }]);
});

function merged(records, ...arrivals) {
  const plan = new app.Plan(records, app.call, 0);
  for (const one of arrivals) plan.add(sent(one));
  for (const step of plan.followUps()) step();
  return [...new Set([...records, ...arrivals].map(({ id }) => id))].map((id) => plan.after(id));
}

test("a table's sheet follows what arrives for its tournament, and is asked nothing of its own", () => {
  const [{ id }] = dataOf(cup()).series[0].tables;
  const base = edit(cup(), "use_sheet", { table: id });
  const file = app.call("tournament.local_match", { file: base.file, local: [], table: id });
  const sheet = app.created(id, "match", file, 0);
  const [one, other] = [4, 8].map((deals) =>
    merged([base, sheet], edit(base, "set_up", setUp("Cup", { deals }))),
  );
  assert.deepEqual(
    [one, other].map(([, own]) => dataOf(own).rules.deals),
    [4, 8],
  );
  const [both, followed] = merged(one, ...other);
  assert.deepEqual([asked(both), asked(followed)], [["rule"], []]);
  assert.equal(dataOf(followed).rules.deals, dataOf(both).rules.deals);
});

test("a deleted tournament comes back with its tables' matches if any of them was changed elsewhere", () => {
  const [{ id }] = dataOf(cup()).series[0].tables;
  const base = edit(cup(), "use_sheet", { table: id });
  const file = app.call("tournament.local_match", { file: base.file, local: [], table: id });
  const sheet = app.created(id, "match", file, 0);
  const binned = [base, sheet].map(app.binned);
  const isDeleted = (records) => records.map(({ deleted }) => deleted);
  for (const gone of [binned, binned.map(app.emptied)]) {
    assert.deepEqual(isDeleted(merged(gone, base, sheet)), [true, true]);
    for (const copies of [
      [type(base, 1, 10), sheet],
      [base, edit(sheet, "finish")],
    ])
      for (const both of [merged(gone, ...copies), merged(copies, ...gone)])
        assert.deepEqual(isDeleted(both), [false, false]);
  }
});

test("one evening that two phones scored as their own counts once, and a near miss is asked about", () => {
  const evening = (id, ...points) => play(app.created(id, "match", fileOf(id), 0), ...points);
  const [x, y] = [evening("x", 1, 2), evening("y", 1, 2)];
  const counting = (records) => app.ownMatches(records, []).map(({ id }) => id);
  assert.deepEqual([merged([x], y), merged([y], x)].map(counting), [["x"], ["x"]]);
  assert.deepEqual(counting(merged([], x, y)), ["x", "y"]);
  assert.deepEqual(merged([x], evening("y", 1, 3)).flatMap(asked), ["double"]);
  assert.deepEqual(asked(play(merged([x], y)[1], 3)), ["double"]);
});

test("a book's match that two phones brought in under different names is asked about", () => {
  const brought = (id, names) => play(app.created(id, "match", fileOf(id, names), 0), 31, 18, 45);
  const one = brought("0".repeat(16), ["Anna", "Ben"]);
  assert.deepEqual(merged([one], brought("1".repeat(16), ["Anne", "Ben"])).flatMap(asked), [
    "double",
  ]);
  assert.deepEqual(merged([one], brought("scored", ["Anne", "Ben"])).flatMap(asked), []);
});

test("a rename reaches the matches of a phone that has not heard of it, in either direction", () => {
  const group = app.groupWith("group", null, {
    renames: app.withRename([], "Anna", "Anne", app.call),
  });
  const match = begun(1);
  for (const records of [merged([group], match), merged([match], group)])
    assert.equal(dataOf(records.find(({ id }) => id === "m")).players[0].name, "Anne");
});

test("taking a merge back writes nothing, so the other phone loses nothing and can send it again", async () => {
  const [world, base] = [new World(), begun(1)];
  const other = play(base, 2);
  const { store } = openTab(world);
  await world.until(store.amend("m", null, () => base));
  const mergeIn = () => {
    const plan = new app.Plan([store.record], app.call, 0);
    plan.add(sent(other));
    return world.until(app.carryOut(store, plan));
  };
  await world.until(app.takeBack(store, await mergeIn()));
  assert.deepEqual([store.record.state, take(other, store.record)], [base.state, other]);
  const again = await mergeIn();
  await world.until(store.addDeal(deal(3)));
  await assert.rejects(world.until(app.takeBack(store, again)), { code: "match_changed" });
  assert.deepEqual(contentOf(store.record), [1, 2, 3]);
});

test("a merge that was planned without the database is taken back to what that held", async () => {
  const [world, base] = [new World(), begun(1)];
  const { store } = openTab(world);
  await world.until(store.amend("m", null, () => base));
  const plan = new app.Plan([], app.call, 0);
  plan.add(sent(play(base, 2)));
  await world.until(app.takeBack(store, await world.until(app.carryOut(store, plan))));
  assert.deepEqual(contentOf(store.record), [1]);
});

test("a deal that was being entered while another phone's came in is asked about", async () => {
  for (const pythonAfter of [0, 1e9]) {
    const [world, base] = [new World(), begun(1)];
    const { store } = openTab(world, pythonAfter);
    await world.until(store.amend("m", null, () => take(base, play(base, 55))));
    await world.until(store.addDeal(deal(56), app.recentIds(base)));
    assert.deepEqual(sorted(store.record), [[1, 55, 56], ["pair"]]);
  }
});

test("a person who was renamed in two ways is one question, and no match waits for it", () => {
  const match = begun(1);
  const [one, other] = ["Anne", "Oma"].map((to) => {
    const renames = app.withRename([], "Anna", to, app.call);
    return [app.groupWith("group", null, { renames }), app.renamed(match, renames, app.call)];
  });
  assert.deepEqual(merged(one, ...other).map(asked), [["saved_rename"], []]);
});

test("a deal that one phone took out keeps no match alive that another deleted unseen", () => {
  const start = begun();
  const playedOn = play(start, 7);
  const takenOut = take(remove(playedOn, 0), app.binned(start));
  assert.ok(takenOut.deleted);
  assert.ok(take(playedOn, takenOut).deleted);
});

test("somebody who was removed has their name again when an undo, a copy or a file brings them back", () => {
  const joined = edit(begun(1), "join", { player: "c", name: "Cara", start: 0 });
  const hands = { b: { points: 2 }, c: { points: 3 } };
  const playedOn = edit(joined, "add_deal", { deal: { id: "d", out: "a", hands } });
  const removed = undo(joined);
  const third = take(undefined, removed);
  for (const back of [
    undo(removed, "redo"),
    take(removed, playedOn),
    take(playedOn, removed),
    take(third, playedOn),
    takeFile(third, playedOn.file),
    app.merged(third, playedOn),
    meet(take(removed, playedOn), take(playedOn, removed)),
  ]) {
    assert.equal(dataOf(back).players[2].name, "Cara");
    assert.ok(!asked(back).includes("name"));
  }
});
