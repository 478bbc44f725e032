// Records as phones edit and exchange them, without any storage.

import assert from "node:assert/strict";
import { app } from "./app.js";
import { deal, fileOf } from "./tab.js";

export const dataOf = ({ file }) => JSON.parse(file);
export const asked = ({ questions }) => questions.map(({ about }) => about);
export const viewOf = ({ file }) => app.call("game.view", { file });

/** One of the core's edits. */
export function edit(record, kind, given = {}) {
  const isMatch = record.kind === "match";
  const from = (isMatch ? viewOf(record).fitted : null) ?? record.file;
  const change = { kind, ...given };
  const file = isMatch
    ? app.call("game.edit", { file: from, change }).file
    : app.call("tournament.edit", { file: from, local: [], change });
  return app.edited(record, file, { kind }, { from });
}

/** Each deal gets a new id, as if it was typed. */
export const play = (record, ...all) =>
  all.reduce(
    (old, points) => edit(old, "add_deal", { deal: deal(points, app.newDealId()) }),
    record,
  );

const at = (record, index) => ({ index, was: dataOf(record).deals[index] });
export const correct = (record, index, points) =>
  edit(record, "replace_deal", {
    ...at(record, index),
    deal: { ...deal(points), dealer: at(record, index).was.dealer },
  });
export const remove = (record, index) => edit(record, "delete_deal", at(record, index));
export const undo = (record, way = "undo") => app.stepped(record, way, record[way].at(-1)).record;
export const begun = (...points) => play(app.created("m", "match", fileOf("m"), 0), ...points);

/** As a backup carries it. */
export const sent = ({ id, kind, state, gone, deleted }) => ({
  ...(!deleted && app.arrivalOf(state, kind)),
  id,
  kind,
  gone,
});
export const take = (here, other) => app.received(here, sent(other), 0);
export const takeFile = (here, file, byPlace) =>
  app.received(here, { id: "m", kind: "match", file, byPlace }, 0);

/** What the first phone has once both have each other's. The other has the same, and twice is once. */
export function meet(one, other) {
  const [here, there] = [take(one, other), take(other, one)];
  const meaning = (record) => (record.deleted ? null : [dataOf(record), record.questions]);
  assert.deepEqual(meaning(here), meaning(there));
  for (const again of [one, other]) assert.equal(take(here, again), here);
  // Each has written the name of anybody whom the merge brought back.
  assert.deepEqual(meaning(take(here, there)), meaning(here));
  return here;
}

/** Give the first question the answer that `wanted` picks. */
export const answer = (record, wanted) =>
  app.answered(record, record.questions[0].options.find(wanted).writes);
export const withPoints = (points) => (option) => option.value?.hands.b.points === points;
