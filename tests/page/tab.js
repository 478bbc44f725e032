// The real store and storage in a tab of the miniature browser, with a stand-in for Python.

import { presets } from "../../web/src/engine/declared.js";
import { refusal } from "../../web/src/engine/refusal.js";
import { Store } from "../../web/src/session/store.js";
import { newMatchFile } from "../../web/src/storage/match-file.js";
import { createStorage } from "../../web/src/storage/storage.js";

export const fileOf = (id) =>
  newMatchFile(id, "2026-01-01", ["Anna", "Ben"], { rules: presets.standard });
export const deal = (points, id = `d${points}`) => ({ id, out: "a", hands: { b: { points } } });

/** The points of its deals, scored or waiting, and then the words of its note. */
export function contentOf({ file, queue }) {
  const { deals, note } = JSON.parse(file);
  const points = [...deals, ...queue].map(({ hands }) => hands.b.points);
  return [...points, ...(note?.split(" ") ?? [])];
}

/** It adds deals and words of the note, and takes a negative hand for damage. */
function python(refuse) {
  return (name, { file, change }) => {
    const data = JSON.parse(file);
    if (change?.deal && !data.deals.some(({ id }) => id === change.deal.id))
      data.deals.push(change.deal);
    if (change?.note) data.note = [data.note, change.note].filter(Boolean).join(" ");
    if (data.deals.some(({ hands }) => hands.b.points < 0)) throw refuse("out_of_range");
    const view = {
      rules: presets.standard,
      rows: data.deals,
      players: [],
      order: [],
      turns: [],
      laterEnds: [],
    };
    return name === "game.view" ? view : { file: JSON.stringify(data), view };
  };
}

/** `told` has what the store told the user. `app` is for trying other code than ours. */
export function openTab(world, pythonAfter = 0, app = { Store, createStorage, refusal }) {
  const disk = world.open();
  let started = false;
  const ready = new Promise((resolve) =>
    disk.after(pythonAfter, () => {
      started = true;
      resolve();
    }),
  );
  const storage = app.createStorage(disk);
  const engine = { isReady: () => started, ready, call: python(app.refusal) };
  const store = new app.Store(storage.matches, engine, "build");
  const told = [];
  const loaded = store.load(new Proxy({}, { get: (_, name) => () => told.push(name) }));
  return { disk, store, trouble: storage.trouble, told, loaded, engine };
}
