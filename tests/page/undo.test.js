import assert from "node:assert/strict";
import { test } from "node:test";
import { newRecord } from "../../web/src/storage/record.js";
import { stepped, withFile } from "../../web/src/storage/undo-steps.js";
import { seeded } from "./chance.js";

const LABEL = { kind: "finish" };
const stored = (record) => JSON.parse(JSON.stringify(record));
const through = (files) =>
  files.slice(1).reduce((record, file) => withFile(record, file, LABEL), newRecord("m", files[0]));

test("any run of texts is undone and redone exactly, through storage", () => {
  // Few letters make for repeats; the two emoji share their first half.
  const letters = ["a", "b", "😀", "😁"];
  for (let seed = 0; seed < 200; seed++) {
    const below = seeded(seed);
    const text = () => Array.from({ length: below(7) }, () => letters[below(4)]).join("");
    const files = Array.from({ length: 8 }, text).filter((one, at, all) => one !== all[at - 1]);
    let record = through(files);
    for (const file of files.toReversed().slice(1)) {
      record = stored(stepped(record, "undo").record);
      assert.equal(record.file, file);
    }
    assert.deepEqual(record.undo, []);
    for (const file of files.slice(1)) {
      record = stored(stepped(record, "redo").record);
      assert.equal(record.file, file);
    }
  }
});

test("a step holds only what changed", () => {
  const [step] = through(["head 65 tail", "head 7 tail"]).undo;
  assert.deepEqual(step, { label: LABEL, at: 5, cut: 1, text: "65" });
});

test("no change is no step, and a new change ends redo", () => {
  const undone = stepped(through(["a", "b"]), "undo").record;
  assert.equal(withFile(undone, "a", LABEL), undone);
  assert.equal(stepped(undone, "undo").record, undone);
  assert.deepEqual([undone.redo.length, withFile(undone, "c", LABEL).redo.length], [1, 0]);
});

test("the last 100 steps are kept within 200,000 characters, and the last one always", () => {
  const counting = through(Array.from({ length: 150 }, (_, at) => `${at}`));
  assert.deepEqual([counting.undo.length, stepped(counting, "undo").record.file], [100, "148"]);
  assert.equal(through([..."abcd"].map((one) => one.repeat(90_000))).undo.length, 2);
  assert.equal(through([..."abc"].map((one) => one.repeat(300_000))).undo.length, 1);
});

test("a new name in every match stays, and the steps before it are undone around it", () => {
  const files = ["limit=5 Ben []", "limit=5 Ben [1]", "limit=500 Ben [1]", "limit=500 Ben [1,2]"];
  const joined = withFile(newRecord("m", "limit=5 []"), files[0], { kind: "join" });
  const played = files.slice(1).reduce((record, file) => withFile(record, file, LABEL), joined);
  let record = withFile(played, "limit=500 Benno [1,2]", { kind: "rename" });
  const seen = [];
  while (record.undo.length > 0) {
    ({ record } = stepped(record, "undo"));
    seen.unshift(record.file);
  }
  assert.deepEqual(
    seen,
    files.map((file) => file.replace("Ben", "Benno")),
  );
});
