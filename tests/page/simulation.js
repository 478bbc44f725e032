// Up to four failing phones, each with several tabs, edit the same matches and a tournament and send
// each other copies that get lost, late, repeated and reordered. A seed decides all of it.

import { isDeepStrictEqual } from "node:util";
import { seeded } from "./chance.js";
import { FIRST_TOKEN, Ledger } from "./ledger.js";
import { matchEdits, newDeal, setUp, tournamentEdits } from "./random-edits.js";
import { fileOf, openTab, released } from "./tab.js";
import { World } from "./world.js";

const STEPS = 40;
const PAUSES = [0, 3, 15, 100, 1500, 6000];
const DATABASE_FAULTS = ["throwing", "full", "mute", "stuck", "lying"];
const NAMES = ["Anna", "Ben", "Cara"];

function expected(error) {
  if (!error.code) throw error;
}

class Evening {
  ledger = new Ledger();
  messages = [];
  problems = [];
  /** How often each kind of edit, question and mishap came about. */
  counts = {};
  #tokens = FIRST_TOKEN;

  constructor(seed, app) {
    this.chance = seeded(Math.imul(seed, 2654435761));
    this.app = app;
    this.call = app.call;
    this.devices = Array.from({ length: 1 + (seed % 4) }, () => {
      const world = Object.assign(new World(this.chance), { hasLocks: this.chance(4) > 0 });
      return { world, tabs: [] };
    });
  }

  pick = (list) => list[this.chance(list.length)];
  token = () => this.#tokens++;

  count(what) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  open(device) {
    const tab = { device, ...openTab(device.world, this.pick([0, 0, 300, 8000]), this.app) };
    device.tabs.push(tab);
    return tab;
  }

  /** Whatever was kept only there may go with it. */
  forget(isLost) {
    for (const change of this.ledger.changes) if (isLost(change)) change.kept = null;
  }

  close(tab) {
    tab.device.world.close(tab.disk);
    tab.device.tabs = tab.device.tabs.filter((one) => one !== tab);
    this.forget(({ kept }) => kept === tab);
  }

  kill(device) {
    for (const tab of device.tabs) this.close(tab);
    if (device.world.kill()) this.forget((one) => one.device === device && one.kept === "local");
  }

  /** `act` calls `made` with the record before and after, at the moment of the change. */
  track(tab, kind, act, isRewrite = false) {
    const changes = [];
    const made = (before, after) => {
      changes.push(this.ledger.note(tab.device, before, after, isRewrite));
      return after;
    };
    const confirm = () => {
      const { unsaved, unsafe } = tab.trouble();
      for (const change of changes) change.kept = unsaved ? tab : unsafe ? "local" : "disk";
      if (changes.length > 0) this.count(kind);
    };
    act(made).then(confirm, expected);
  }

  /** For a change to the open match, which is shown before it is written. */
  trackOpen(tab, kind, act, isRewrite) {
    const { store } = tab;
    this.track(
      tab,
      kind,
      (made) => {
        let [before, latest] = [store.record, store.record];
        const stop = store.watch(() => {
          // A deal is painted before its record is made, and then still has the old checksum.
          if (store.record?.checksum !== latest?.checksum)
            [before, latest] = [latest, store.record];
        });
        return act(() => latest && before?.id === latest.id && made(before, latest)).finally(stop);
      },
      isRewrite,
    );
  }

  enter(tab, deal) {
    const { store } = tab;
    const own = { ...deal, id: `d${this.chance(1e9)}` };
    this.trackOpen(tab, "add_deal", (shown) => store.addDeal(own, undefined, shown));
  }

  /** Change any record, as the screens do that read it first. */
  amend(tab, id, kind, change, isRewrite) {
    const act = (made) =>
      tab.store.amend(id, null, (old) => (old && !old.deleted ? made(old, change(old)) : null));
    this.track(tab, kind, act, isRewrite);
  }

  pickEdit(edits, kind = this.pick(Object.keys(edits))) {
    const first = this.#tokens;
    const given = edits[kind]();
    if (/"#\d/.test(JSON.stringify([given?.name, given?.names]))) this.ledger.names.add(first);
    return given && { ...given, kind };
  }

  editing = {
    deal: (tab) => this.enter(tab, newDeal(this, JSON.parse(tab.store.file).players)),
    twins: (tab) => {
      const other = this.pick(this.devices.filter((one) => one !== tab.device))?.tabs[0];
      if (other?.store.record?.id !== tab.store.record.id) return;
      this.ledger.twins.add(this.#tokens);
      const deal = newDeal(this, JSON.parse(tab.store.file).players);
      for (const one of [tab, other]) this.enter(one, deal);
      this.count("twins");
    },
    clash: () => {
      const kind = this.pick([
        "replace_deal",
        "replace_deal",
        "delete_deal",
        "change_rules",
        "change_player",
        "move_seat",
      ]);
      for (const [tab] of this.devices.map(({ tabs }) => tabs))
        if (tab?.store.record) this.editing.match(tab, this.chance(2) ? kind : "replace_deal");
    },
    match: (tab, kind) => {
      const change = this.pickEdit(matchEdits(this, JSON.parse(tab.store.file)), kind);
      if (change) this.trackOpen(tab, change.kind, (shown) => tab.store.edit(change, {}, shown));
    },
    tournament: (tab) =>
      this.amend(tab, "t", "tournament", (old) => {
        const from = this.call("tournament.view", { file: old.file, local: [] }).fitted ?? old.file;
        const change = this.pickEdit(tournamentEdits(this, from));
        const file = change
          ? this.call("tournament.edit", { file: from, local: [], change })
          : from;
        if (file !== from) this.count(change.kind);
        return this.app.edited(old, file, { kind: "tournament" }, { from });
      }),
    step: (tab) => {
      const way = this.pick(["undo", "undo", "redo"]);
      const id = this.pick([tab.store.record.id, "t"]);
      this.amend(tab, id, way, (old) => this.app.stepped(old, way, old[way].at(-1)).record, true);
    },
    answer: (tab) =>
      this.amend(
        tab,
        this.pick([tab.store.record.id, "t"]),
        "answer",
        (old) => this.answered(old),
        true,
      ),
  };

  answered(record) {
    const option = this.pick(this.pick(record.questions)?.options ?? []);
    if (!option) return record;
    this.ledger.answered.add(record.id);
    return this.app.answered(record, option.writes);
  }

  filing = {
    start: ({ store }) => {
      const id = `m${this.chance(1e9)}`;
      store.start(id, fileOf(id, [...NAMES, id])).catch(expected);
    },
    reopen: ({ store }) => store.open("m").catch(expected),
    bin: (tab) => {
      const { store } = tab;
      const act = async (made) => {
        const old = await store.read(this.pick([store.record.id, "t"]));
        if (!old?.state) return;
        this.ledger.deleted.add(old.id);
        const { binned, restored, emptied } = this.app;
        const record = old.deleted ? restored(old) : this.pick([binned(old), emptied(binned(old))]);
        await store.rewrite([{ parent: old, record: made(old, record) }]);
      };
      this.track(tab, "bin", act, true);
    },
  };

  /** A link has one match's state, a file may have none, and a backup has everything. */
  async message({ store }, way) {
    const { records } = await store.all();
    if (way === "backup")
      return records.map(({ id, kind, state, gone, deleted }) => ({
        id,
        kind,
        gone,
        state: deleted ? "" : state,
      }));
    const { id, kind, state, file } =
      this.pick(records.filter((one) => one.kind === "match" && !one.deleted)) ?? {};
    if (!id) return [];
    if (way === "file") this.ledger.sentAsFile({ file });
    return [
      way === "link"
        ? { id, kind, state }
        : { id, kind, file: this.call("merging.fitted", { file }) },
    ];
  }

  async receive({ store }, message, takesBack = false) {
    const { Plan, arrivalOf, carryOut, takeBack } = this.app;
    const plan = new Plan((await store.all()).records, this.call, 0);
    try {
      for (const one of message)
        plan.add({ ...one, ...(one.state && arrivalOf(one.state, one.kind)) });
    } catch (error) {
      this.problems.push(`a sound copy is refused: ${error.message}`);
    }
    for (const step of plan.followUps()) step();
    const merged = await carryOut(store, plan);
    if (takesBack && merged.length > 0)
      await takeBack(store, merged).then(() => this.count("taken back"));
  }

  sending = {
    send: (tab) => {
      const way = this.pick(["link", "link", "backup", "backup", "file"]);
      this.message(tab, way).then((message) => this.messages.push(message), expected);
    },
    receive: (tab) => {
      const message = this.pick(this.messages.slice(-3)) ?? [];
      this.receive(
        tab,
        this.chance(5) ? message : (this.pick(this.messages) ?? []),
        this.chance(8) === 0,
      ).catch(expected);
    },
  };

  tabbing = {
    open: ({ device }) => device.tabs.length < 3 && this.open(device),
    close: (tab) => this.close(tab),
    kill: ({ device }) => this.kill(device),
    back: ({ store }) => store.reload(),
    clock: ({ device: { world } }) => {
      world.skew += this.pick([-1, 1]) * this.pick([1000, 3_600_000, 86_400_000]);
    },
  };

  failing = {
    database: ({ device }) =>
      Object.assign(device.world, { databaseIs: this.pick(DATABASE_FAULTS) }),
    mend: ({ device }) => Object.assign(device.world, { databaseIs: "ok", localIsFull: false }),
    drop: ({ device }) => device.world.dropConnections(),
    fill: ({ device }) => Object.assign(device.world, { localIsFull: true }),
  };

  /** All phones begin with one match and one tournament: as a release left them, or from the first phone. */
  async begin() {
    const empty = fileOf("m", NAMES, { game_end: this.pick(["open", "open", "limit"]) });
    // A deal that all phones have is the likeliest to be corrected in two ways.
    const first = { id: "first", out: "a", hands: { b: { points: 1 }, c: { points: 2 } } };
    const match = this.chance(2) ? empty : JSON.stringify(this.app.withDeal(empty, first));
    const tournament = [
      { kind: "enter", names: [..."ABCDEFG"] },
      ...(this.chance(3) ? [{ kind: "seat", series: 1, seating: "draw", seed: "s" }] : []),
      { kind: "enter", names: ["Late"] },
    ].reduce(
      (file, change) => this.call("tournament.edit", { file, local: [], change }),
      this.call("tournament.create", { tournamentId: "t", setUp: setUp("Cup") }),
    );
    const isReleased = this.chance(2);
    const fresh = [
      this.app.created("m", "match", match, 0),
      this.app.created("t", "tournament", tournament, 0),
    ];
    for (const device of this.devices) {
      const { database } = device.world;
      for (const record of isReleased ? [released("m", match), released("t", tournament)] : fresh)
        database.set(`matches/${record.id}`, JSON.stringify(record));
      database.set("values/open", '"m"');
      await device.world.until(this.open(device).loaded);
    }
  }

  async play(hasFaults) {
    await this.begin();
    const { deal, match, tournament } = this.editing;
    const [editing, filing, sending, tabbing] = [
      this.editing,
      this.filing,
      this.sending,
      this.tabbing,
    ].map(Object.values);
    const common = [deal, match, match, tournament, tournament, ...editing, ...sending, ...sending];
    const rare = [
      ...filing,
      this.filing.reopen,
      ...tabbing,
      ...(hasFaults ? [...Object.values(this.failing), this.failing.mend] : []),
    ];
    for (let step = 0; step < STEPS; step++) {
      const device = this.pick(this.devices);
      const tab = this.pick(device.tabs) ?? this.open(device);
      const action = this.pick(this.chance(4) ? common : rare);
      (tab.store.record
        ? action
        : this.pick([this.filing.reopen, this.filing.start, this.sending.receive]))(tab);
      const pause = this.pick(PAUSES);
      for (const { world } of this.devices) await world.run(pause);
    }
    // Left alone, the open tabs must get everything onto the disk by themselves.
    for (const device of this.devices) {
      this.failing.mend({ device });
      if (device.tabs.length === 0) this.open(device);
      await device.world.run(60_000);
      for (const tab of device.tabs) await this.lookAt(tab);
      for (const change of this.ledger.changes)
        if (change.device === device) change.kept &&= "disk";
      this.kill(device);
      await device.world.until(this.open(device).loaded);
    }
  }

  /** On a sound device at rest, a tab shows what is stored. */
  async lookAt({ store, device }) {
    await device.world.until(store.reload());
    const stored =
      store.record && JSON.parse(device.world.database.get(`matches/${store.record.id}`));
    if (stored && stored.state !== store.record.state) this.problems.push("a tab fell behind");
  }

  /** Each sends everything to the next, in a circle. Resolves with what they then agree on. */
  async meet() {
    const tabs = this.devices.map((one) => one.tabs[0]);
    const wait = (tab, promise) => tab.device.world.until(promise);
    // A phone that has deleted a match for good passes nothing of it on until it is back.
    const rounds = this.ledger.deleted.size > 0 ? 3 : 2;
    for (let at = 0; at < rounds * tabs.length - 1; at++) {
      const [from, to] = [at, at + 1].map((one) => tabs[one % tabs.length]);
      await wait(to, this.receive(to, await wait(from, this.message(from, "backup"))));
    }
    const all = [];
    for (const tab of tabs)
      all.push((await wait(tab, tab.store.all())).records.filter((one) => !one.deleted));
    const meaning = (records) =>
      Object.fromEntries(records.map((one) => [one.id, [this.scored(one), one.questions]]));
    if (all.some((own) => !isDeepStrictEqual(meaning(own), meaning(all[0]))))
      this.problems.push("the phones disagree");
    return all[0];
  }

  scored({ kind, file }) {
    const { fitted: _, ...view } = this.call(kind === "match" ? "game.view" : "tournament.view", {
      file,
      ...(kind !== "match" && { local: [] }),
    });
    if (view.misfits.length > 0) this.count("misfit");
    return view;
  }

  /** One phone answers every question, and that settles them for all. */
  async settle(records) {
    const [{ store, device }] = this.devices[0].tabs;
    for (const parent of records) {
      let record = parent;
      for (const { about } of parent.questions) this.count(`asks: ${about}`);
      for (let tries = 0; tries < 99 && record.questions.length > 0; tries++)
        record = this.answered(record);
      await device.world.until(store.rewrite([{ parent, record }]));
    }
    if ((await this.meet()).some(({ questions }) => questions.length > 0))
      this.problems.push("a question stays open");
  }
}

/** Seeds take turns at the number of phones, and at whether their storage fails. */
export async function simulate(seed, app) {
  const evening = new Evening(seed, app);
  await evening.play(seed % 12 > 3);
  const records = await evening.meet();
  const faults = [...evening.ledger.faults(records)];
  if (records.some(({ questions }) => questions.length > 0)) await evening.settle(records);
  const confirmed = evening.ledger.changes.filter(({ kept }) => kept).length;
  return { faults: [...faults, ...evening.problems], confirmed, counts: evening.counts };
}
