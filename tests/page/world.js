// A browser in miniature, on a clock of its own: tabs, localStorage that reaches other tabs and the
// disk late, a database that fails in several ways, and locks. `chance` decides every delay.

const never = new Promise(() => {});
const drained = () => new Promise((resolve) => setImmediate(resolve));

export class World {
  time = 0;
  /** What the wall clock is ahead by. */
  skew = 1.8e12;
  /** "ok", or "throwing", "full", "mute" (open hangs), "stuck" (writes hang), "lying" (they land, but fail). */
  databaseIs = "ok";
  localIsFull = false;
  hasLocks = true;
  database = new Map();
  local = new Map();
  #localOnDisk = new Map();
  #tabs = new Set();
  #events = [];
  #connections = 0;
  #transactions = [];
  #lock = [];

  constructor(chance = () => 0) {
    this.chance = chance;
  }

  #after(ms, act, tab) {
    const event = { at: this.time + ms, act, tab };
    this.#events.splice(this.#events.findLastIndex(({ at }) => at <= event.at) + 1, 0, event);
    return () => {
      event.act = null;
    };
  }

  #pause(tab, ms = this.chance(4)) {
    return new Promise((resolve) => this.#after(ms, resolve, tab));
  }

  async run(ms) {
    const end = this.time + ms;
    await drained();
    while (this.#events[0]?.at <= end) {
      const { at, act, tab } = this.#events.shift();
      this.time = at;
      if (!act || (tab && !this.#tabs.has(tab))) continue;
      act();
      await drained();
    }
    this.time = end;
  }

  /** Let time pass until the promise has settled. */
  async until(promise) {
    let settled = false;
    Promise.allSettled([promise]).then(() => {
      settled = true;
    });
    while (!settled) await this.run(10);
    return promise;
  }

  /** A new tab's disk. */
  open() {
    const tab = { cache: new Map(this.local), unsent: new Map(), listeners: [], heard: 0 };
    this.#tabs.add(tab);
    return {
      tab,
      local: {
        get: (key) => tab.cache.get(key) ?? null,
        set: (key, text) => this.#setLocal(tab, key, text),
        remove: (key) => this.#setLocal(tab, key, undefined),
        keys: () => [...tab.cache.keys()],
        onChange: (listener) => tab.listeners.push(listener),
      },
      connect: () => this.#connect(tab),
      alone: (work) => this.#alone(tab, work),
      after: (ms, act) => this.#after(ms, act, tab),
      painted: () => this.#pause(tab, this.chance(17)),
      now: () => this.time + this.skew,
    };
  }

  close({ tab }) {
    this.#tabs.delete(tab);
    for (const line of [this.#transactions, this.#lock]) {
      for (const turn of line.filter((one) => one.tab === tab).reverse()) this.#leave(line, turn);
    }
  }

  /** Returns whether localStorage lost anything. */
  kill() {
    for (const tab of this.#tabs) this.close({ tab });
    const lost = JSON.stringify([...this.local]) !== JSON.stringify([...this.#localOnDisk]);
    this.local = new Map(this.#localOnDisk);
    return lost;
  }

  flushLocal() {
    this.#localOnDisk = new Map(this.local);
  }

  /** Without an event, as Safari does. */
  dropConnections() {
    this.#connections++;
  }

  #setLocal(tab, key, text) {
    const old = tab.cache.get(key);
    if (this.localIsFull && text?.length > (old?.length ?? 0))
      throw new Error("QuotaExceededError");
    if (old === text) return;
    const apply = (map) => (text === undefined ? map.delete(key) : map.set(key, text));
    apply(tab.cache);
    apply(this.local);
    const written = Symbol();
    tab.unsent.set(key, written);
    this.#after(this.chance(5000), () => this.flushLocal(), tab);
    // Every tab hears of the writes in one order, but each in its own time.
    for (const other of this.#tabs) {
      other.heard = Math.max(other.heard, this.time + this.chance(20));
      const hear = () => {
        if (other.unsent.get(key) === written) other.unsent.delete(key);
        if (other === tab) return;
        if (!other.unsent.has(key)) apply(other.cache);
        for (const listener of other.listeners) listener(key);
      };
      this.#after(other.heard - this.time, hear, other);
    }
  }

  /** Wait in line. Resolves with the way to leave it. */
  #enter(line, tab) {
    const turn = { tab };
    turn.granted = new Promise((resolve) => {
      turn.grant = () => this.#after(this.chance(2), resolve, tab);
    });
    if (line.push(turn) === 1) turn.grant();
    return turn;
  }

  #leave(line, turn) {
    const at = line.indexOf(turn);
    if (at >= 0) line.splice(at, 1);
    if (at === 0) line[0]?.grant();
  }

  async #alone(tab, work) {
    // News of a write to localStorage may overtake the request for the lock.
    await this.#pause(tab, this.chance(25));
    if (!this.hasLocks) return work();
    const turn = this.#enter(this.#lock, tab);
    let stop;
    const impatience = new Promise((resolve) => {
      stop = this.#after(1500, () => resolve(this.#leave(this.#lock, turn)), tab);
    });
    await Promise.race([turn.granted, impatience]);
    stop();
    return work().finally(() => this.#leave(this.#lock, turn));
  }

  async #connect(tab) {
    if (this.databaseIs === "mute") return never;
    await this.#pause(tab);
    let born = this.#connections;
    const transact = async (work) => {
      if (born !== this.#connections) throw new Error("The connection is closing");
      if (this.databaseIs === "throwing") throw new Error("UnknownError");
      const turn = this.#enter(this.#transactions, tab);
      await turn.granted;
      try {
        return await this.#transaction(tab, work);
      } finally {
        this.#leave(this.#transactions, turn);
      }
    };
    return {
      close() {
        born = -1;
      },
      write: transact,
      get: (store, key) => transact(({ get }) => get(store, key)),
      keys: (store) =>
        transact(async () =>
          [...this.database.keys()].flatMap((key) =>
            key.startsWith(store) ? key.slice(store.length + 1) : [],
          ),
        ),
      getAll: (store) =>
        transact(async () =>
          [...this.database].flatMap(([key, text]) =>
            key.startsWith(store) ? JSON.parse(text) : [],
          ),
        ),
    };
  }

  async #transaction(tab, work) {
    const puts = new Map();
    const result = await work({
      get: async (store, key) => {
        const text = puts.get(`${store}/${key}`) ?? this.database.get(`${store}/${key}`);
        return text && JSON.parse(text);
      },
      put: async (store, key, value) => {
        if (this.databaseIs === "full") throw new Error("QuotaExceededError");
        puts.set(`${store}/${key}`, JSON.stringify(value));
      },
    });
    await this.#pause(tab, this.chance(12));
    while (this.databaseIs === "stuck") await this.#pause(tab, 700);
    for (const [key, text] of puts) this.database.set(key, text);
    if (this.databaseIs === "lying" && puts.size > 0) throw new Error("AbortError");
    await this.#pause(tab);
    return result;
  }
}
