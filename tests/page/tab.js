// The real store and storage in a tab of the miniature browser.

import { app as real } from "./app.js";

export const fileOf = (id, names = ["Anna", "Ben"], rules = {}) =>
  real.newMatchFile(id, "2026-01-01", names, { rules: real.allRules(rules) });
export const deal = (points, id = `d${points}`) => ({ id, out: "a", hands: { b: { points } } });

/** The points of its deals, and then the words of its note. */
export function contentOf({ file }) {
  const { deals, note } = JSON.parse(file);
  return [...deals.map(({ hands }) => hands.b.points), ...(note?.split(/\s/) ?? [])];
}

/** A record as storage 1 had it. */
export const released = (id, file, more) => ({
  version: 1,
  id,
  revision: 1,
  file,
  queue: [],
  undo: [],
  redo: [],
  ...more,
});

/** `told` has what the store told the user. */
export function openTab(world, pythonAfter = 0, app = real) {
  const disk = world.open();
  let started = false;
  const ready = new Promise((resolve) =>
    disk.after(pythonAfter, () => {
      started = true;
      resolve();
    }),
  );
  const storage = app.createStorage(disk);
  const engine = { isReady: () => started, ready, call: app.call };
  const store = new app.Store(storage.matches, engine, "build");
  const told = [];
  const loaded = store.load(new Proxy({}, { get: (_, name) => () => told.push(name) }));
  store.attach(app.writer);
  return { disk, store, trouble: storage.trouble, told, loaded, engine };
}
