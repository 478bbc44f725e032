// One evening of a clumsy table on a failing device, decided by a seed. Every change that the app
// confirmed must be there exactly once, if need be in a rival copy that the user is asked about.

import { recentIds } from "../../web/src/storage/deals.js";
import { newRecord } from "../../web/src/storage/record.js";
import { stepped } from "../../web/src/storage/undo-steps.js";
import { seeded } from "./chance.js";
import { contentOf, deal, fileOf, openTab } from "./tab.js";
import { World } from "./world.js";

const STEPS = 40;
const PAUSES = [0, 3, 15, 100, 1500, 6000];
const DATABASE_FAULTS = ["throwing", "full", "mute", "stuck", "lying"];

class Evening {
  tabs = [];
  /** By what it adds to its match. `kept` is how far the app said that it is stored. */
  changes = new Map();
  counter = 0;

  constructor(seed, app) {
    this.chance = seeded(Math.imul(seed, 2654435761));
    this.world = new World(this.chance);
    this.world.hasLocks = this.chance(4) > 0;
    this.app = app;
  }

  pick = (list) => list[this.chance(list.length)];

  open() {
    const tab = openTab(this.world, this.pick([0, 0, 300, 8000]), this.app);
    this.tabs.push(tab);
    return tab;
  }

  /** Whatever was kept only there may go with it. */
  forget(isLost) {
    for (const change of this.changes.values()) if (isLost(change)) change.kept = null;
  }

  close(tab) {
    this.world.close(tab.disk);
    this.tabs = this.tabs.filter((one) => one !== tab);
    this.forget((change) => change.kept === tab);
  }

  kill() {
    for (const tab of this.tabs) this.close(tab);
    if (this.world.kill()) this.forget(({ kept }) => kept === "local");
  }

  track(tab, item, match, done) {
    const change = this.changes.get(item) ?? { match, kept: null };
    this.changes.set(item, change);
    const confirm = (outcome) => {
      const { unsaved, unsafe } = tab.trouble();
      if (outcome?.number === 0 || change.kept === "disk") return;
      change.kept = unsaved ? tab : unsafe ? "local" : "disk";
    };
    done.then(confirm, expected);
  }

  enter(tab, points) {
    const { store } = tab;
    const entered = deal(points, `d${++this.counter}`);
    this.track(tab, points, store.record.id, store.addDeal(entered, recentIds(store.record)));
  }

  adding = {
    deal: (tab) => this.enter(tab, ++this.counter),
    retype: (tab) => {
      const { record } = tab.store;
      const shown = contentOf(record).map(Math.abs);
      const isMissing = ([item, { match, undone }]) =>
        match === record.id && item > 0 && !undone && !shown.includes(item);
      const [item, change] = [...this.changes].findLast(isMissing) ?? [];
      if (!item) return;
      change.retyped = true;
      this.enter(tab, item);
    },
  };

  editing = {
    note: (tab) => {
      const note = `n${++this.counter}`;
      this.track(tab, note, tab.store.record.id, tab.store.edit({ kind: "set_note", note }));
    },
    undo: (tab) => {
      const { record } = tab.store;
      if (contentOf(record).some((item) => item < 0)) return;
      const after = contentOf(stepped(record, "undo", 0).record);
      const change = this.changes.get(contentOf(record).find((item) => !after.includes(item)));
      if (!change) return;
      change.undone = "perhaps";
      tab.store.step("undo").then(() => {
        if (!tab.trouble().unsafe) change.undone = "surely";
      }, expected);
    },
    start: ({ store }) => {
      const id = `m${++this.counter}`;
      store.start(id, fileOf(id)).catch(expected);
    },
    reopen: ({ store }) => store.open("m").catch(expected),
    discard: ({ store }) => store.delete(store.record.id).catch(expected),
  };

  tabbing = {
    open: () => this.tabs.length < 3 && this.open(),
    close: (tab) => this.close(tab),
    kill: () => this.kill(),
    back: ({ store }) => store.reload(),
    clock: () => {
      this.world.skew += this.pick([-1, 1]) * this.pick([1000, 3_600_000, 86_400_000]);
    },
  };

  failing = {
    database: () => {
      this.world.databaseIs = this.pick(DATABASE_FAULTS);
    },
    mend: () => Object.assign(this.world, { databaseIs: "ok", localIsFull: false }),
    drop: () => this.world.dropConnections(),
    fill: () => {
      this.world.localIsFull = true;
    },
  };

  damage() {
    for (const tab of this.tabs) this.close(tab);
    const record = JSON.parse(this.world.local.get("romme:open") ?? "null");
    if (!record) return;
    const file = record.file.replace(/"points":(\d)/, '"points":-$1');
    this.world.local.set("romme:open", JSON.stringify({ ...record, file }));
  }

  /** On a sound device at rest, every tab shows what is stored. */
  async lookAtTabs() {
    const differs = ({ store: { record } }) => {
      const stored = record && JSON.parse(this.world.database.get(`matches/${record.id}`));
      return record && `${contentOf(record)}` !== `${contentOf(stored)}`;
    };
    const doubtful = this.tabs.filter(differs);
    // A change that waited for Python may be on its way just now.
    if (doubtful.length > 0) await this.world.run(500);
    this.fellBehind ||= doubtful.some(differs);
  }

  async play({ edits, faults, damage }) {
    const { world } = this;
    if (this.chance(2)) await world.until(this.open().store.start("m", fileOf("m")));
    else {
      // As a release without lines left it.
      const record = JSON.stringify(newRecord("m", fileOf("m")));
      world.database.set("matches/m", record).set("values/open", '"m"');
      await world.until(this.open().loaded);
    }
    const { deal: add, retype } = this.adding;
    const actions = [add, add, add, add, add, retype, ...Object.values(this.tabbing)];
    if (edits) actions.push(this.editing.note, ...Object.values(this.editing));
    if (faults) actions.push(...Object.values(this.failing), this.failing.mend);
    if (damage) actions.push(() => this.damage());
    for (let step = 0; step < STEPS; step++) {
      const tab = this.pick(this.tabs) ?? this.open();
      (tab.store.record ? this.pick(actions) : this.editing.start)(tab);
      const pause = this.pick(PAUSES);
      await world.run(pause);
      if (!faults && pause === PAUSES.at(-1)) await this.lookAtTabs();
    }
    // Left alone, the open tabs must get everything onto the disk by themselves.
    this.failing.mend();
    if (this.tabs.length === 0) this.open();
    await world.run(60_000);
    for (const change of this.changes.values()) change.kept &&= "disk";
    this.kill();
    const { store } = this.open();
    await world.run(20_000);
    // Opening a match is what has Python judge a doubtful copy of it.
    const { matches } = await world.until(store.all());
    for (const { id } of matches) await world.until(store.open(id).catch(expected));
  }

  /** What is wrong with the database, in words. */
  *faults() {
    const records = [...this.world.database]
      .filter(([key]) => key.startsWith("matches/"))
      .map(([, text]) => JSON.parse(text));
    this.asks = records.some(({ rivals }) => rivals?.length > 0);
    for (const [item, { match, kept, undone, retyped }] of this.changes) {
      const record = records.find(({ id }) => id === match);
      const counts = [record, ...(record?.rivals ?? [])].map(
        (copy) => (copy?.file ? contentOf(copy) : []).filter((one) => one === item).length,
      );
      if (Math.max(...counts) > 1) yield `${item} is in ${match} twice`;
      if (kept && !undone && Math.max(...counts) === 0) yield `${item} is lost from ${match}`;
      if (undone === "surely" && !retyped && Math.min(...counts) > 0) yield `${item} came back`;
    }
  }
}

function expected(error) {
  if (!error.code) throw error;
}

/** Seeds take turns at the kinds of evening. Returns the faults, and what happened. */
export async function simulate(seed, app) {
  const kind = { edits: seed % 2 === 1, faults: seed % 8 > 1, damage: seed % 8 > 5 };
  const evening = new Evening(seed, app);
  await evening.play(kind);
  const faults = [...evening.faults()];
  if (evening.asks && !kind.edits) faults.push("it asks although only deals were added");
  if (evening.fellBehind) faults.push("a tab fell behind");
  const confirmed = [...evening.changes.values()].filter(({ kept }) => kept).length;
  return { faults, confirmed, asks: evening.asks };
}
