// IndexedDB: every match, and a durable copy of what localStorage holds.

/** @import { Connection, Disk, StoreName, Writing } from "./storage.js" */

// A database that never answers must not hold up the game.
const PATIENCE_MS = 2000;
// The timeout runs in steps, so that a busy page is not mistaken for a silent database.
const STEP_MS = 250;

class Silence extends Error {}

export class Database {
  /** It holds something that a newer release wrote. */
  newer = false;
  /** Called when it answers again after a silence. */
  onAnswer = () => {};
  #disk;
  /** @type {Promise<Connection> | null} */
  #connection = null;
  /** After a timeout, calls fail at once until a test write in the background has succeeded. @type {"no" | "yes" | "asking"} */
  #silent = "no";

  /** @param {Disk} disk */
  constructor(disk) {
    this.#disk = disk;
  }

  /** @param {StoreName} store @param {string} key */
  get(store, key) {
    return this.#use((connection) => connection.get(store, key));
  }

  /** @param {StoreName} store */
  getAll(store) {
    return this.#use((connection) => connection.getAll(store), 10 * PATIENCE_MS);
  }

  /** @param {StoreName} store */
  keys(store) {
    return this.#use((connection) => connection.keys(store));
  }

  /**
   * `work` may run a second time, even though the first took effect.
   * @template T @param {(writing: Writing) => Promise<T>} work @param {number} [patience]
   */
  write(work, patience) {
    return this.#use(
      (connection, isLate) =>
        connection.write(async (writing) => {
          const result = await work(writing);
          if (isLate()) throw new Silence();
          return result;
        }),
      patience,
    );
  }

  /** @template T @param {(connection: Connection, isLate: () => boolean) => Promise<T>} work @returns {Promise<T>} */
  async #use(work, patience = PATIENCE_MS) {
    if (this.#silent !== "no") {
      this.#ask();
      throw new Silence();
    }
    // Safari drops connections without an event, so whatever fails is tried on a new one.
    return this.#attempt(work, patience)
      .catch(() => this.#attempt(work, patience))
      .catch((error) => {
        if (error instanceof Silence && this.#silent === "no") this.#silent = "yes";
        throw error;
      });
  }

  async #ask() {
    if (this.#silent === "asking") return;
    this.#silent = "asking";
    const failure = await this.#attempt((one) => one.write(async () => null), PATIENCE_MS).catch(
      (error) => error,
    );
    this.#silent = failure instanceof Silence ? "yes" : "no";
    if (!failure) this.onAnswer();
  }

  /** @template T @param {(connection: Connection, isLate: () => boolean) => Promise<T>} work @param {number} patience @returns {Promise<T>} */
  async #attempt(work, patience) {
    const forget = () => {
      if (this.#connection === connecting) this.#connection = null;
    };
    this.#connection ??= this.#disk.connect(forget);
    const connecting = this.#connection;
    let late = false;
    try {
      const connection = await this.#within(PATIENCE_MS, connecting);
      return await this.#within(
        patience,
        work(connection, () => late),
      );
    } catch (error) {
      late = true;
      this.newer ||= /** @type {Error} */ (error)?.name === "VersionError";
      forget();
      connecting.then((connection) => connection.close()).catch(() => {});
      throw error;
    }
  }

  /** @template T @param {number} patience @param {Promise<T>} answer @returns {Promise<T>} */
  #within(patience, answer) {
    return new Promise((resolve, reject) => {
      let stop = () => {};
      const wait = (/** @type {number} */ left) => {
        if (left <= 0) reject(new Silence("IndexedDB does not answer"));
        else stop = this.#disk.after(STEP_MS, () => wait(left - STEP_MS));
      };
      wait(patience);
      answer.then(resolve, reject).finally(() => stop());
    });
  }
}
