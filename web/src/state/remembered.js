// Small values that outlive the page: in localStorage at once, in the database a moment later,
// and in step across tabs.

import { readStored, write } from "../storage/database.js";
import {
  isNewer,
  onLocalChange,
  readLocal,
  STORAGE_VERSION,
  writeLocal,
} from "../storage/local.js";
import { revisionAfter } from "../storage/record.js";
import { redraw } from "./redraw.js";

const MIRROR_DELAY_MS = 200;

/**
 * @template T
 * @param {string} key
 * @param {T} initial
 * @param {(value: any) => boolean} isSound
 * @returns {{readonly value: T, set: (value: T) => void, restored: Promise<void>}}
 */
export function remembered(key, initial, isSound) {
  /** @typedef {{version: number, revision: number, value: T}} Stored */
  /** @param {any} one @returns {one is Stored} */
  const isStored = (one) =>
    one?.version === STORAGE_VERSION && Number.isFinite(one.revision) && isSound(one.value);

  let stored = readLocal(key, isStored) ?? {
    version: STORAGE_VERSION,
    revision: 0,
    value: initial,
  };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {unknown} other */
  function adoptIfLater(other) {
    if (!isStored(other) || other.revision <= stored.revision) return;
    stored = other;
    redraw();
  }

  // Failures are left unsaid here: saving the match reports the same trouble.
  const mirror = () =>
    write(async (writing) => {
      const values = writing.objectStore("values");
      if (!isNewer(await values.get(key))) await values.put(stored, key);
    }).catch(() => {});

  onLocalChange(key, () => adoptIfLater(readLocal(key, isStored)));
  return {
    restored: readStored("values", key).then(adoptIfLater, () => {}),
    get value() {
      return stored.value;
    },
    set(value) {
      stored = { version: STORAGE_VERSION, revision: revisionAfter(stored.revision), value };
      writeLocal(key, stored);
      clearTimeout(timer);
      timer = setTimeout(mirror, MIRROR_DELAY_MS);
      redraw();
    },
  };
}
