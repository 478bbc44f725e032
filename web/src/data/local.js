// localStorage, which may be full or blocked, and which other apps on the origin share.

import { isNewer } from "./record.js";

const PREFIX = "romme:";
const RESCUED = "rescued:";

/** @param {string | null} text @returns {unknown} */
function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

export class Local {
  /** It holds something that a newer release wrote. */
  newer = false;
  /** Data that could not be read, for the user to download. @type {string[]} */
  rescued;
  #area;
  #now;
  /** Keys whose content must not be overwritten. @type {Set<string>} */
  #locked = new Set();

  /** @param {import("./storage.js").Disk} disk */
  constructor({ local, now }) {
    this.#area = local;
    this.#now = now;
    this.rescued = this.keys(RESCUED).map((key) => this.#readText(key) ?? "");
  }

  /**
   * Read a value. What cannot be read is set aside; what a newer release wrote stays untouched.
   * @template T
   * @param {string} key
   * @param {(value: any) => value is T} isSound
   * @returns {T | null}
   */
  read(key, isSound) {
    const text = this.#readText(key);
    if (text === null || this.#locked.has(key)) return null;
    const value = parse(text);
    if (isNewer(value)) this.leaveUntouched(key);
    else if (isSound(value)) return value;
    else this.setAside(key);
    return null;
  }

  /** Read what can be computed again, and so needs no rescue. @param {string} key */
  readCached(key) {
    return parse(this.#readText(key));
  }

  /** Store a value, or remove it with null; false if that failed. @param {string} key @param {unknown} value */
  write(key, value) {
    const text = value === null ? null : JSON.stringify(value);
    return !this.#locked.has(key) && this.#writeText(key, text);
  }

  /** @param {string} key */
  leaveUntouched(key) {
    this.#locked.add(key);
    this.newer = true;
  }

  /** Move unreadable data out of the way. If there is no room for a copy, it stays and is locked. @param {string} key */
  setAside(key) {
    const text = this.#readText(key);
    if (text === null) return;
    if (!this.rescue(key, text)) this.#locked.add(key);
    if (!this.#locked.has(key)) this.#writeText(key, null);
  }

  /** Keep unreadable data for download; false if only this page has it. @param {string} key @param {string} text */
  rescue(key, text) {
    if (this.rescued.includes(text)) return true;
    this.rescued.push(text);
    return this.#writeText(`${RESCUED}${this.#now()}:${key}`, text);
  }

  /** Our own keys that start with `start`. @param {string} start */
  keys(start) {
    try {
      const keys = this.#area.keys().filter((key) => key.startsWith(PREFIX + start));
      return keys.map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }

  /** Listen for another tab to write a key that begins with `start`. @param {string} start @param {() => void} listener */
  onChange(start, listener) {
    this.#area.onChange((changed) => changed?.startsWith(PREFIX + start) && listener());
  }

  /** @param {string} key */
  #readText(key) {
    try {
      return this.#area.get(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {string | null} text */
  #writeText(key, text) {
    try {
      if (text === null) this.#area.remove(PREFIX + key);
      else this.#area.set(PREFIX + key, text);
      return true;
    } catch {
      return false;
    }
  }
}
