// Small values: in localStorage at once, and in the database a moment later.

import { isNewer, revisionAfter, STORAGE_VERSION } from "./record.js";

/** @import { Database } from "./database.js" */
/** @import { Local } from "./local.js" */

const MIRROR_DELAY_MS = 200;

export class Values {
  #local;
  #database;
  #now;
  #started;

  /** @param {Local} local @param {Database} database @param {import("./storage.js").Disk} disk */
  constructor(local, database, disk) {
    this.#local = local;
    this.#database = database;
    this.#now = disk.now;
    // Opening the database would hold up the first screen.
    this.#started = disk.painted();
  }

  /**
   * Follow a value through both stores and other tabs. `restored` resolves once the database has
   * been read.
   * @param {string} key
   * @param {(value: any) => boolean} isSound
   * @param {(value: any) => void} adopt Given what is stored, and each later value from elsewhere.
   */
  follow(key, isSound, adopt) {
    /** @param {any} one @returns {one is {revision: number, value: unknown}} */
    const isStored = (one) =>
      one?.version <= STORAGE_VERSION && Number.isFinite(one.revision) && isSound(one.value);
    /** @type {{revision: number, value: unknown} | null} */
    let latest = null;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;

    /** @param {unknown} other */
    function adoptIfLater(other) {
      if (!isStored(other) || (latest && other.revision <= latest.revision)) return;
      latest = other;
      adopt(other.value);
    }
    const catchUp = () => adoptIfLater(this.#local.read(key, isStored));

    // A failure is not reported here, since saving the match reports the same one.
    const mirror = () =>
      this.#database
        .write(
          async ({ get, put }) => isNewer(await get("values", key)) || put("values", key, latest),
        )
        .catch(() => {});

    catchUp();
    this.#local.onChange(key, catchUp);
    return {
      restored: this.#started
        .then(() => this.#database.get("values", key))
        .then(adoptIfLater, () => {}),
      write: (/** @type {unknown} */ value) => {
        const revision = revisionAfter(latest?.revision, this.#now());
        const stored = { version: STORAGE_VERSION, revision, value };
        latest = stored;
        this.#local.write(key, stored);
        clearTimeout(timer);
        timer = setTimeout(mirror, MIRROR_DELAY_MS);
      },
    };
  }

  /** Read a cache that is too large for localStorage. @param {string} key @returns {Promise<any>} */
  readCache(key) {
    return this.#database.get("values", key).catch(() => null);
  }

  /** A failure is ignored, since it only makes the next visit slower. @param {string} key @param {unknown} value */
  writeCache(key, value) {
    this.#database.write(({ put }) => put("values", key, value)).catch(() => {});
  }
}
