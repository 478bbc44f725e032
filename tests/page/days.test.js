import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { journalOf, noted, writtenSince } from "../../web/src/data/journal.js";
import { isThisEvening, playDay } from "../../web/src/session/time.js";
import { app } from "./app.js";
import { asked, begun, dataOf, edit, meet } from "./phones.js";
import { deal, fileOf } from "./tab.js";

process.env.TZ = "Europe/Berlin";

test("the page gives every time the day that Python gives it", () => {
  const days = JSON.parse(readFileSync(new URL("../data/days.json", import.meta.url), "utf8"));
  assert.deepEqual(Object.keys(days).map(playDay), Object.values(days));
  assert.deepEqual([null, "soon", "2026-13-40"].map(playDay), [null, null, null]);
});

test("an evening ends at six, unless play goes on without a long pause", () => {
  const goesOn = (then, now) => isThisEvening(Date.parse(then), Date.parse(now));
  assert.ok(goesOn("2026-03-28T15:00+01:00", "2026-03-29T05:59+02:00"));
  assert.ok(!goesOn("2026-03-28T23:00+01:00", "2026-03-29T06:00+02:00"));
  assert.ok(goesOn("2026-03-29T05:00+02:00", "2026-03-29T07:00+02:00"));
  assert.ok(!goesOn("2035-01-01T20:00+01:00", "2026-01-01T20:00+01:00"));
});

test("one deal that two phones entered at different times counts once, with no question", () => {
  const start = begun();
  const at = (played) => edit(start, "add_deal", { deal: { ...deal(7, app.newDealId()), played } });
  const both = meet(at("2026-01-01T20:01+01:00"), at("2026-01-01T20:00+01:00"));
  assert.deepEqual(
    dataOf(both).deals.map(({ played }) => played),
    ["2026-01-01T20:00+01:00"],
  );
  assert.deepEqual(asked(both), []);
});

test("a match stays in each phone's own group, and a move brings no deleted match back", () => {
  const [mine, theirs] = [
    ["group", "group-mine"],
    ["group", "group-theirs"],
  ].map((ids) => ids.map((id) => ({ id })));
  const start = begun(5);
  const both = meet(
    app.movedTo(start, "group-mine", mine),
    app.movedTo(start, "group-theirs", theirs),
  );
  const groups = (record) => [mine, theirs].map((known) => app.groupAmong(record, known));
  assert.deepEqual(groups(both), ["group-mine", "group-theirs"]);
  assert.deepEqual(groups(meet(both, app.movedTo(both, "group", mine))), ["group", "group-theirs"]);
  assert.deepEqual(asked(both), []);
  assert.deepEqual(dataOf(both), dataOf(start));
  assert.ok(meet(app.binned(start), both).deleted);
});

test("the journal names every record that was written since, or says that it cannot", () => {
  let journal = journalOf(undefined);
  const writes = [];
  for (let count = 0; count < 400; count++) {
    writes.push(new Set([`${(count * count) % 311}`, `${count % 290}`]));
    journal = noted(journal, writes.at(-1));
  }
  let known = 0;
  for (let since = 0; since <= 400; since++) {
    const found = writtenSince(journal, since);
    if (found)
      assert.deepEqual(new Set(found), new Set(writes.slice(since).flatMap((ids) => [...ids])));
    known += Number(found !== null);
  }
  assert.ok(known > 100 && known < 400);
  assert.equal(writtenSince(journal, 401), null);
});

test("two phones that begin one day of a tally keep the newer totals from paper, unasked", () => {
  const day = (edition, follows, dealer) => {
    const tally = { id: "t", paper: { a: 100 + edition }, edition };
    const data = { ...JSON.parse(fileOf("m")), tally, follows, next_dealer: dealer };
    return app.created("m", "match", JSON.stringify(data), 0);
  };
  const both = meet(day(0, ["x"], "a"), day(1, ["y"], "b"));
  assert.deepEqual(
    [dataOf(both).tally.paper, dataOf(both).follows, asked(both)],
    [{ a: 101 }, ["x", "y"], []],
  );
});
