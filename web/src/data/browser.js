// The browser's localStorage, IndexedDB, locks and clock. Everything else is handed them as a `Disk`.

import { openDB } from "idb";

/** @import { Connection, Disk } from "./storage.js" */

// Each record states its own version, so the database's rises only with a new store.
const DATABASE_VERSION = 1;
// A tab that is frozen while it writes must not stop the others.
const LOCK_PATIENCE_MS = 1500;

/** The transactions that are under way. @type {Set<{abort: () => void}>} */
const running = new Set();

/** @param {{abort: () => void}} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

// Safari keeps a page for Back with its transactions still open, and they would block the next page.
const release = (/** @type {PageTransitionEvent} */ { persisted }) =>
  persisted && running.forEach(abort);

/** @template {{abort: () => void, done: Promise<void>}} T @param {T} transaction */
function tracked(transaction) {
  const end = () => running.delete(transaction);
  running.add(transaction);
  transaction.done.then(end, end);
  return transaction;
}

/** @param {() => void} onLost @returns {Promise<Connection>} */
async function connect(onLost) {
  addEventListener("pagehide", release);
  const db = await openDB("romme", DATABASE_VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore("matches");
      fresh.createObjectStore("values");
    },
    blocking(_current, _wanted, event) {
      /** @type {IDBDatabase} */ (event.target).close();
      onLost();
    },
    terminated: onLost,
  });
  return {
    close: () => db.close(),
    get: async (store, key) => tracked(db.transaction(store)).store.get(key),
    getAll: async (store) => tracked(db.transaction(store)).store.getAll(),
    keys: async (store) => tracked(db.transaction(store)).store.getAllKeys(),
    async write(work) {
      // Chromium writes localStorage seconds late; only a strict transaction survives a crash.
      const writing = tracked(
        db.transaction(["matches", "values"], "readwrite", { durability: "strict" }),
      );
      const working = work({
        get: (store, key) => writing.objectStore(store).get(key),
        put: (store, key, value) => writing.objectStore(store).put(value, key),
      }).catch((error) => {
        abort(writing);
        throw error;
      });
      return (await Promise.all([working, writing.done]))[0];
    },
  };
}

/** Without HTTPS there are no locks; each write still merges with what is stored. @type {Disk["alone"]} */
async function alone(work) {
  /** @type {ReturnType<typeof work> | undefined} */
  let working;
  try {
    await navigator.locks.request(
      "romme",
      { signal: AbortSignal.timeout(LOCK_PATIENCE_MS) },
      () => {
        working = work();
        return working;
      },
    );
  } catch {
    // If it was the work that failed, that is passed on below.
  }
  return working ?? work();
}

/** Let the browser paint and take input. @returns {Promise<void>} */
export const breathe = () =>
  new Promise((resolve) => {
    // A hidden page gets no frames.
    const timer = setTimeout(resolve, 100);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      setTimeout(resolve);
    });
  });

/** A page that is closing paints no more, and must write what it has shown. @returns {Promise<void>} */
const painted = () =>
  new Promise((resolve) => {
    const go = () => resolve();
    addEventListener("pagehide", go);
    breathe().then(() => resolve(removeEventListener("pagehide", go)));
  });

/** @type {Disk} */
export const browserDisk = {
  local: {
    get: (key) => localStorage.getItem(key),
    set: (key, text) => localStorage.setItem(key, text),
    remove: (key) => localStorage.removeItem(key),
    keys: () => Object.keys(localStorage),
    onChange: (listener) => addEventListener("storage", ({ key }) => listener(key)),
  },
  connect,
  alone,
  after(ms, act) {
    const timer = setTimeout(act, ms);
    return () => clearTimeout(timer);
  },
  painted,
  now: () => Date.now(),
};
