// A group's book between phones: what goes out, what it may touch, and the link and code that carry it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { app } from "./app.js";
import { seeded } from "./chance.js";
import { correct, dataOf, edit, play, remove, undo } from "./phones.js";
import { setUp } from "./random-edits.js";
import { contentOf, fileOf } from "./tab.js";

const [FIRST, SECOND] = ["group", "group-second000000"];
const FAMILY = "family000000";
const COVER = {
  sharedIds: [FAMILY],
  name: "",
  people: [],
  day: "",
  results: [],
  contents: { days: {}, earlier: null },
};

/** Each has figures of its own, so that no two are taken for one evening. */
const match = (id, points = [], group = FIRST, names = ["Anna", "Ben"]) =>
  play(app.created(id, "match", fileOf(id, names), 0, group), ...points);
const group = (id, sharedIds, more) => app.groupWith(id, null, { sharedIds, ...more });
const bookOf = (records, id = FIRST) => app.booksIn(records).find((one) => one.id === id);
const whole = (records, id) => app.wholeBook(COVER, bookOf(records, id));
const linkOf = async (parcel) => app.fragmentOf(await app.pack(parcel));
const opened = async (text) => app.unpack(app.packedIn(text));
const byId = (records, id) => records.find((one) => one.id === id);

function receiving(records, parcel, into = FIRST) {
  const work = new app.Receiving(parcel, into, records, app.call, 0);
  for (const step of work.steps) step();
  for (const step of work.plan.followUps()) step();
  return work;
}

function take(records, parcel, into) {
  const { writes } = receiving(records, parcel, into).plan;
  const all = [...records, ...writes.map(({ record }) => record)];
  return [...new Map(all.map((one) => [one.id, one])).values()];
}

test("nothing of other groups, the bin, undo steps or overwritten text is in the unpacked bytes", async () => {
  const note = (record, text) => edit(record, "set_note", { note: text });
  const renames = app.withRename([], "Oldname", "Anna", app.call);
  const own = match("m", [5], FIRST, ["Oldname", "Ben"]);
  const joined = edit(own, "join", { player: "late", name: "Undonelatecomer", start: 0 });
  const noted = undo(note(note(note(undo(joined), "overwritten"), "Keptnote"), "undone"));
  const entered = edit(cup(), "enter", { names: ["Struckoff", "Keptentrant"] });
  const records = [
    app.renamed(noted, renames, app.call),
    edit(entered, "remove_entrant", { entrant: dataOf(entered).entrants.at(-2).id }),
    group(FIRST, [FAMILY], { renames }),
    app.binned(note(match("binned", [6], FIRST, ["Binnedname", "Ben"]), "binnednote")),
    note(match("otherid", [7], SECOND, ["Othername", "Ben"]), "othernote"),
    app.emptied(app.binned(match("othergone", [8], SECOND))),
    group(SECOND, ["othershared0"]),
  ];
  const bytes = inflateSync(await app.pack(whole(records))).toString("latin1");
  assert.deepEqual(bytes.match(/Kept\w+/g), ["Keptnote", "Keptentrant"]);
  assert.equal(bytes.match(/oldname|overwritten|undone\w*|struckoff|binnedn\w+|other\w+/gi), null);
});

function cup(id = "t") {
  const file = app.call("tournament.create", { tournamentId: id, setUp: setUp("Cup") });
  return edit(app.created(id, "tournament", file, 0), "enter", { names: [..."ABCD"] });
}

test("a parcel changes, deletes and moves nothing of another group", () => {
  const [mine, theirs] = [match("mine", [1], SECOND), match("shared", [2])];
  const seated = edit(cup(), "seat", { series: 1, seating: "draw", seed: "s" });
  const table = dataOf(seated).series[0].tables[0].id;
  const here = [mine, theirs, match(table, [3], SECOND), group(FIRST, [FAMILY]), group(SECOND, [])];
  const known = [{ id: FIRST }, { id: SECOND }];
  const renames = app.withRename([], "Anna", "Anne", app.call);
  const forged = [
    [correct(mine, 0, 9)],
    [app.binned(mine)],
    [match("double", [1])],
    [group(FIRST, [FAMILY], { renames })],
    [edit(seated, "use_sheet", { table })],
    [app.movedTo(theirs, SECOND, known), match("new", [44], SECOND)],
  ];
  for (const records of forged) {
    const after = take(here, whole(records));
    assert.deepEqual(bookOf(after, SECOND), bookOf(here, SECOND));
    assert.ok(!after.some(({ tables, doubleOf }) => tables?.includes(table) || doubleOf));
  }
  assert.deepEqual([...receiving(here, whole(forged[0])).elsewhere], ["mine"]);
});

test("a deletion goes to the bin of its own group, and is passed on from there", () => {
  const played = match("m", [1]);
  const here = take([], whole([played]), SECOND);
  const deletion = whole([app.binned(played), app.binned(match("unseen", [2]))]);
  const after = take(here, deletion, SECOND);
  assert.deepEqual([byId(after, "m").deleted, contentOf(byId(after, "m"))], [true, [1]]);
  assert.deepEqual(whole(after, FIRST).gone, []);
  assert.deepEqual(whole(after, SECOND).gone, deletion.gone);
  assert.ok(byId(take(after, whole([played]), SECOND), "m").deleted);
});

test("it asks first only if much is deleted or rewritten, or the match on the sheet would go", () => {
  const here = [10, 20, 30].map((one) =>
    match(
      `m${one}`,
      [1, 2, 3, 4, 5, 6].map((at) => one + at),
    ),
  );
  const asks = (records, playing) => receiving(here, whole(records)).harm(playing).isDrastic;
  const renames = app.withRename([], "Anna", "Anne", app.call);
  const renamed = here.map((one) => app.renamed(one, renames, app.call));
  const emptied = [0, 0, 0, 0, 0, 0].reduce(remove, here[0]);
  const turned = (one) => edit(one, "change_rules", { changes: { joker: 50 } });
  assert.deepEqual(
    [
      asks(here.map((one) => edit(play(one, 7), "finish"))),
      asks([app.binned(here[0]), correct(here[1], 0, 99)]),
      asks([...renamed, group(FIRST, [FAMILY], { renames })]),
    ],
    [false, false, false],
  );
  const drastic = [here.map(app.binned), here.map((one) => correct(one, 0, 99)), here.map(turned)];
  for (const records of [...drastic, renamed, [emptied]]) assert.ok(asks(records));
  assert.ok(asks([app.binned(here[0])], here[0].id));
});

test("after the whole book one way and the reply the other, two phones are the same", async () => {
  for (let seed = 1; seed <= 25; seed++) {
    const chance = seeded(seed * 7919);
    let points = 0;
    const common = [1, 2, 3, 4].map((id) => match(`m${id}`, [++points, ++points]));
    const changes = [
      (one) => one,
      (one) => one,
      (one) => play(one, ++points),
      (one) => correct(one, 0, ++points),
      app.binned,
      (one) => app.emptied(app.binned(one)),
    ];
    const changed = (records) =>
      records.map((one) => (one.kind === "match" ? changes[chance(changes.length)](one) : one));
    const renames = chance(2) ? app.withRename([], "Anna", "Anne", app.call) : [];
    const one = [...changed(common), match("a", [++points]), group(FIRST, [FAMILY])];
    const own = app.renamed(match("b", [++points], SECOND), renames, app.call);
    const other = changed(take([own, group(SECOND, [], { renames })], whole(common), SECOND));
    const first = await opened(await linkOf(whole(one)));
    const there = take(other, first, SECOND);
    const reply = app.reply(COVER, bookOf(there, SECOND), first);
    assert.notEqual(first.sum, reply.sum);
    const here = take(one, await opened(await linkOf(reply)));
    assert.equal(app.sumOf(bookOf(here)), reply.sum, `seed ${seed}`);
    const files = ({ records }) => records.flatMap((it) => (it.deleted ? [] : it.file)).sort();
    assert.deepEqual(
      files(bookOf(here)).map(JSON.parse),
      files(bookOf(there, SECOND)).map(JSON.parse),
    );
    assert.deepEqual(app.reply(COVER, bookOf(there, SECOND), whole(here)).states, []);
  }
});

test("a link is filled in order up to its room, and passes over what is too long", async () => {
  const chance = seeded(1);
  const some = (id, deals) =>
    match(
      id,
      Array.from({ length: deals }, () => 2 + chance(90)),
    );
  const records = [some("long", 120), ...[..."abcdefgh"].map((id) => some(id, 8))];
  const read = async (ids) => ids.map((id) => byId(records, id));
  const link = await app.fittingLink(
    COVER,
    records.map(({ id }) => [id]),
    read,
    2000,
  );
  assert.ok(link.fragment.length <= 2000 && link.fragment.length > 1500);
  assert.match(link.records.map(({ id }) => id).join(""), /^abcd?e?$/);
  assert.equal((await opened(link.fragment)).states.length, link.records.length);
});

test("a link opens however a chat has dressed it, and otherwise the cause is named", async () => {
  const parcel = whole([match("m", [1, 2, 3])]);
  const link = `https://example.org/romme/${await linkOf(parcel)}`;
  const wrapped = (sign) => link.replace(/.{31}/g, `$&${sign}`);
  for (const text of [
    `Schau mal: ${link}. Bis Donnerstag!`,
    `(${link})`,
    `„${link}“`,
    `${link}\nund noch was`,
    link.slice(0, -1),
    link.replace("#", "%23").replace("=", "%3D"),
    ...["\r\n", "\n> > ", "\u200b", "\u00ad", "%0A", "%20"].map(wrapped),
  ]) {
    assert.ok(app.hasParcel(text));
    assert.deepEqual(await opened(text), parcel);
  }
  const start = link.indexOf("=");
  for (let at = start + 1; at < link.length - 1; at++) {
    const changed = link.slice(0, at) + (link[at] === "1" ? "2" : "1") + link.slice(at + 1);
    // The last letter has spare bits, and so may the stream's last block.
    for (const text of [changed, `${link.slice(0, at)} und so weiter`])
      await opened(text).then(
        (same) => assert.deepEqual(same, parcel),
        ({ code }) => assert.match(code, /^(cut|damaged)_link$/),
      );
  }
  await assert.rejects(opened(`${link.slice(0, -50)}…`), { code: "cut_link" });
  await assert.rejects(opened(link.replace("group3", "group4")), { code: "newer_version" });
  assert.ok(!app.hasParcel(JSON.stringify({ note: link })));
});

test("a parcel that this app could not have written is refused", async () => {
  const parcel = whole([match("m", [1])]);
  for (const wrong of [
    { sharedIds: [] },
    { people: [1] },
    { results: [null] },
    { gone: [["m", "?"]] },
    { contents: null },
  ])
    await assert.rejects(opened(await linkOf({ ...parcel, ...wrong })), { code: "damaged_link" });
  await assert.rejects(app.unpack(deflateSync(Buffer.alloc(50e6))), { code: "too_large" });
  const many = { ...parcel, states: Array(20_001).fill("") };
  await assert.rejects(opened(await linkOf(many)), { code: "too_many_matches" });
  const [state] = parcel.states;
  for (const states of [[state, state], [state.slice(0, 200)], [""], [group(FIRST, []).state]])
    assert.throws(() => take([], { ...parcel, states }), { code: /^damaged/ });
  assert.throws(() => take([], { ...parcel, group: state }), { code: "damaged_state" });
});

test("a group is known by any of its ids, and a couple is not taken for its family", () => {
  const four = ["Anna", "Ben", "Cara", "Dora"];
  const arriving = { sharedIds: ["other0000000", FAMILY], shortIds: [], people: four, table: four };
  const books = (names, id) => app.booksIn([app.created(id, "match", fileOf(id, names), 0)]);
  const similar = (names, more) =>
    app.similarGroup({ ...arriving, ...more }, books(names, "m"), app.call)?.id;
  assert.equal(app.sameGroup(arriving, app.booksIn([group(SECOND, [FAMILY])])).id, SECOND);
  assert.equal(app.sameGroup(arriving, app.booksIn([group(FIRST, ["third0000000"])])), undefined);
  assert.deepEqual(
    [
      similar(["anna", "BEN", "Cara", "Emil"]),
      similar(["Oma", "Opa"], { shortIds: [app.shortId("m")] }),
      similar(["Anna", "Ben"]),
      similar(["Anna", "Erna", "Hilde"]),
    ],
    [FIRST, FIRST, undefined, undefined],
  );
});

test("the evenings that are missing are counted right, however many there are", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const chance = seeded(seed * 104729);
    const days = Array.from({ length: 1 + chance(70) }, (_, at) =>
      new Date(2e12 - at * 6e8).toISOString().slice(0, 10),
    );
    const played = days.map((day) => ({ record: { id: day, facts: 9 }, day }));
    const kept = played.filter(() => chance(3));
    const here = { held: kept.map(({ record }) => record), days: kept.map(({ day }) => day) };
    // An earlier link has told of some of them already.
    const { rest } = app.lacking([app.contentsOf(played.slice(chance(5)))], here);
    const { missing, behind } = app.lacking([rest, app.contentsOf(played)], here);
    assert.deepEqual([missing, behind], [played.length - kept.length, 0], `seed ${seed}`);
  }
});

test("a phone that has missed a correction knows it, and one that is ahead does not worry", () => {
  const old = match("m", [1, 2]);
  const behind = (theirs, own) =>
    app.lacking([app.contentsOf([{ record: theirs, day: "" }])], { held: [own], days: [] }).behind;
  const moved = app.movedTo(old, SECOND, [{ id: SECOND }]);
  const corrected = correct(old, 0, 3);
  assert.deepEqual([behind(corrected, old), behind(old, corrected), behind(moved, old)], [1, 0, 0]);
});

test("a moving code is read from any frames, and frames of another code do no harm", () => {
  const chance = seeded(5);
  const bytes = (length) => Uint8Array.from({ length }, () => chance(256));
  const address = "https://example.org/romme/";
  for (const length of [700, 5600, 5700, 30_000]) {
    const [packed, gatherer] = [bytes(length), new app.Gatherer()];
    const frames = app.framesOf(packed, address);
    for (const stray of [
      app.framesOf(bytes(9000), address).next(),
      "#frame3=",
      `#frame3=${"A".repeat(99)}`,
    ])
      assert.equal(gatherer.add(stray), null);
    let [found, shares] = [null, []];
    while (!found && shares.length < 1000) {
      const frame = frames.next();
      assert.ok(frame.length <= app.FRAME_LENGTH);
      if (chance(3)) found = gatherer.add(frame) ?? gatherer.add(frame);
      shares = [...shares, gatherer.share];
    }
    assert.deepEqual(found, packed);
    assert.ok(shares.every((share) => share < 1));
  }
  assert.equal(app.framesOf(new Uint8Array(600_000), address), null);
  assert.throws(() => new app.Gatherer().add("#frame4=AAAA"), { code: "newer_version" });
});
