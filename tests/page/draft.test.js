import assert from "node:assert/strict";
import { test } from "node:test";
import { dealMarks, handMarks, presets } from "../../web/src/engine/declared.js";
import {
  addCard,
  dealOf,
  erase,
  formOf,
  holdsWork,
  moveTo,
  nextBlank,
  toggled,
  turnSign,
  typeDigit,
  withPlayer,
} from "../../web/src/session/deal-form.js";
import { draftOf, isDraft, newDraft, withOut } from "../../web/src/session/draft.js";
import { seeded } from "./chance.js";

const IDS = ["a", "b", "constructor", "d"];
const MATCH = {
  id: "m",
  rules: presets.standard,
  players: IDS.map((id) => ({ id, name: id, start: 0, joinedAfter: 0, leftAfter: null })),
  played: 3,
  turns: [],
};
const form = (draft, match = MATCH) => formOf(draft, match, false);
const typed = (draft, digits) => [...digits].reduce((one, key) => typeDigit(form(one), key), draft);
const next = (draft) => moveTo(draft, nextBlank(form(draft)));

test("hands fill in seat order, and a blank is not a zero", () => {
  let draft = next(typed(newDraft(MATCH, "b"), "065"));
  draft = next(typed(draft, "0"));
  assert.deepEqual(dealOf(form(draft)).hands, { a: { points: 65 }, constructor: { points: 0 } });
  assert.deepEqual(
    form(draft).blanks.map(({ id }) => id),
    ["d"],
  );
});

test("coming back to a hand, the first digit replaces its number", () => {
  const draft = moveTo(next(typed(newDraft(MATCH, "b"), "65")), { id: "a", adjust: false });
  assert.equal(dealOf(form(typed(draft, "78"))).hands.a.points, 78);
  assert.equal(dealOf(form(erase(form(draft)))).hands.a.points, 6);
});

test("a number beyond the limit is not taken", () => {
  assert.equal(typeDigit(form(typed(newDraft(MATCH, "b"), "9999")), "9"), null);
});

test("erasing takes the digits first and then the jokers", () => {
  const draft = addCard(form(typed(newDraft(MATCH, "b"), "7")), "JK");
  const once = erase(form(draft));
  assert.deepEqual(dealOf(form(once)).hands, { a: { points: 0, jokers: 1 } });
  assert.deepEqual(dealOf(form(erase(form(once)))).hands, {});
});

test("erasing stays in a fine that is empty", () => {
  const begun = withPlayer(typed(newDraft(MATCH, "b"), "65"), "d", { adjust: "5" });
  let draft = moveTo(begun, { id: "d", adjust: true });
  for (let times = 0; times < 4; times++) draft = erase(form(draft));
  const { hands, adjust } = dealOf(form(draft));
  assert.deepEqual([hands, adjust], [{ a: { points: 65 } }, {}]);
});

test("an average goes with the sitting out that it was agreed for", () => {
  const away = withPlayer(newDraft(MATCH, "b"), "d", { sitsOut: true, average: true });
  assert.deepEqual(dealOf(form(away)).hands, { d: { average: true } });
  assert.deepEqual(dealOf(form(withPlayer(away, "d", { sitsOut: false }))).hands, {});
});

test("a dealer who sits out by rule is not asked for a hand", () => {
  const match = { ...MATCH, turns: [{ dealer: "a", starter: "b", playing: IDS.slice(1) }] };
  const roles = form(newDraft(match, "b"), match).places.map(({ role }) => role);
  assert.deepEqual(roles, ["dealerSitsOut", "out", "hand", "hand"]);
});

test("every mark, fine and sitting out is work that leaving would lose", () => {
  const empty = newDraft(MATCH, "b");
  assert.equal(holdsWork(form(empty)), false);
  for (const draft of [
    ...dealMarks.map((mark) => ({ ...empty, ...toggled(empty, mark) })),
    ...handMarks.map((mark) => withPlayer(empty, "a", toggled({}, mark))),
    withPlayer(empty, "a", { adjust: "5", credit: true }),
    withPlayer(empty, "a", { sitsOut: true }),
  ]) {
    assert.equal(holdsWork(form(draft)), true);
  }
});

test("with nobody out, the marks that need somebody go, and they stay for another player", () => {
  const draft = { ...newDraft(MATCH, "b"), handRomme: true, jokerOut: true };
  const marks = (out) => {
    const { hand_romme, joker_out } = dealOf(form(withOut(draft, out)));
    return [hand_romme, joker_out];
  };
  assert.deepEqual(
    [marks("a"), marks(null)],
    [
      [true, true],
      [undefined, undefined],
    ],
  );
});

test("any recorded deal becomes a draft that gives it back, and any mark changes it", () => {
  for (let seed = 0; seed < 200; seed++) {
    const below = seeded(seed);
    const flags = (marks) =>
      Object.fromEntries(marks.filter(() => below(2)).map(({ key }) => [key, true]));
    const held = () =>
      [{ points: below(200) }, { points: below(9), jokers: 2 }, { cards: ["K", "A1"] }][below(3)];
    const out = IDS[below(4)];
    const playing = IDS.filter((id) => id !== out && below(4));
    const deal = {
      out,
      hands: Object.fromEntries([
        ...playing.map((id) => [id, { ...held(), ...flags(handMarks) }]),
        ...IDS.filter((id) => id !== out && !playing.includes(id) && below(2)).map((id) => [
          id,
          { average: true },
        ]),
      ]),
      ...flags(dealMarks),
      adjust: below(2) ? { [IDS[below(4)]]: [-30, 25][below(2)] } : {},
      dealer: IDS[below(4)],
    };
    const draft = JSON.parse(JSON.stringify(draftOf(MATCH, deal, 1)));
    assert.ok(isDraft(draft));
    assert.deepEqual(dealOf(form(draft)), { ...deal, id: draft.id });
    assert.equal(holdsWork(form(draft)), false);
    const mark = dealMarks[below(dealMarks.length)];
    assert.equal(holdsWork(form({ ...draft, ...toggled(draft, mark) })), true);
  }
});

test("a fine takes the sign that hurts, and comes back as a fine", () => {
  const match = { ...MATCH, rules: presets.club };
  const deal = dealOf(form(withPlayer(newDraft(match, "b"), "a", { adjust: "5" }), match));
  assert.deepEqual(deal.adjust, { a: -5 });
  assert.equal(draftOf(match, deal, 0).entries[0].credit, false);
});

test("a hand that never melded need not be counted while there is a flat figure", () => {
  const match = { ...MATCH, rules: { ...presets.standard, never_melded_flat: 100 } };
  const draft = withPlayer(newDraft(match, "b"), "a", { neverMelded: true });
  assert.deepEqual(dealOf(form(draft, match)).hands, { a: { points: 100, never_melded: true } });
  assert.deepEqual(dealOf(form(draft)).hands, {});
  assert.equal(dealOf(form(withPlayer(draft, "a", { digits: "71" }), match)).hands.a.points, 71);
});

test("whoever is knocked out is not dealt in, but a correction can give them a hand", () => {
  const players = MATCH.players.map((one) => ({
    ...one,
    knockedOutAfter: one.id === "d" ? 2 : null,
  }));
  const match = { ...MATCH, players };
  const role = (draft) => form(draft, match).places.find(({ id }) => id === "d")?.role;
  const deal = { out: "a", hands: { b: { points: 5 } } };
  const added = withPlayer(draftOf(match, deal, 2), "d", { sitsOut: false });
  assert.deepEqual(
    [draftOf(match, deal, 1), draftOf(match, deal, 2), added, newDraft(match, "a")].map(role),
    ["sitsOut", "absent", "hand", undefined],
  );
});

test("a deal that was begun keeps its players and its dealer when one of them leaves", () => {
  const players = MATCH.players.map((one) => ({ ...one, leftAfter: one.id === "d" ? 3 : null }));
  const match = { ...MATCH, players, turns: [{ dealer: "a", playing: IDS.slice(0, 3) }] };
  const begun = form({ ...newDraft(MATCH, "a"), turn: { dealer: "d", playing: IDS } }, match);
  assert.deepEqual([begun.blanks.map(({ id }) => id), dealOf(begun).dealer], [IDS.slice(1), "d"]);
});

test("under free scoring a minus may come first or last, and goes with its number", () => {
  const match = { ...MATCH, rules: presets.highest };
  const keys = { "-": turnSign, "<": erase, " ": (one) => moveTo(one.draft, one.active) };
  function points(pressed) {
    let draft = newDraft(match, null);
    for (const key of pressed) draft = (keys[key] ?? typeDigit)(form(draft, match), key);
    const deal = dealOf(form(draft, match));
    assert.deepEqual(dealOf(form(draftOf(match, deal, 0), match)).hands, deal.hands);
    return deal.hands.a?.points;
  }
  // A space comes back to the number, which the next digit then replaces.
  const typings = ["-20", "20-", "20--", "-20 5", "20 -5", "20 -", "-2<<3", "-0", "-"];
  assert.deepEqual(typings.map(points), [-20, -20, 20, 5, -5, -20, 3, 0, undefined]);
});
