// IndexedDB: every match, and a durable copy of what localStorage holds.

/** @import { Connection, Disk, StoreName, Writing } from "./storage.js" */

// A database that never answers must not hold up the game.
const PATIENCE_MS = 4000;

export class Database {
  /** It holds something that a newer release wrote. */
  newer = false;
  #connect;
  /** @type {Promise<Connection> | null} */
  #connection = null;

  /** @param {Disk} disk */
  constructor({ connect }) {
    this.#connect = connect;
  }

  /** @param {StoreName} store @param {string} key */
  get(store, key) {
    return this.#use((connection) => connection.get(store, key));
  }

  /** @param {StoreName} store */
  getAll(store) {
    return this.#use((connection) => connection.getAll(store), 5 * PATIENCE_MS);
  }

  /** @template T @param {(writing: Writing) => Promise<T>} work @param {number} [patience] */
  write(work, patience) {
    return this.#use((connection) => connection.write(work), patience);
  }

  /** @template T @param {(connection: Connection) => Promise<T>} work @returns {Promise<T>} */
  async #use(work, patience = PATIENCE_MS) {
    let timer;
    const timeout = new Promise((_, reject) => {
      const fail = () => reject(new Error("IndexedDB does not answer"));
      // In two steps, so that an answer which waited behind a busy page gets its turn first.
      timer = setTimeout(() => {
        timer = setTimeout(fail, patience / 2);
      }, patience / 2);
    });
    const forget = () => {
      this.#connection = null;
    };
    try {
      this.#connection ??= this.#connect(forget);
      return await Promise.race([this.#connection.then(work), timeout]);
    } catch (error) {
      this.newer ||= /** @type {Error} */ (error)?.name === "VersionError";
      // Safari drops connections in the background; the next use opens a new one.
      forget();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
