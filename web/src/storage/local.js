// localStorage, which may be full or blocked, and which other apps on the origin share.

const PREFIX = "romme:";
const RESCUED = "rescued:";
export const STORAGE_VERSION = 1;

/** Keys whose content must not be overwritten. @type {Set<string>} */
const locked = new Set();

/** What the user should be told about. */
export const local = { failed: false, newer: false, rescued: /** @type {string[]} */ ([]) };

/** @param {string} key */
function readText(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text */
function writeText(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string | null} text @returns {any} */
function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @param {any} value */
export const isNewer = (value) => value?.version > STORAGE_VERSION;

/**
 * Read a value. What cannot be read is set aside; what a newer release wrote stays untouched.
 * @template T
 * @param {string} key
 * @param {(value: any) => value is T} isSound
 * @returns {T | null}
 */
export function readLocal(key, isSound) {
  const text = readText(key);
  if (text === null || locked.has(key)) return null;
  const value = parse(text);
  if (isNewer(value)) leaveUntouched(key);
  else if (isSound(value)) return value;
  else setAside(key);
  return null;
}

/** Read what can be computed again, and so needs no rescue. @param {string} key */
export const readCached = (key) => parse(readText(key));

/** Store a value, or remove it with null; false if that failed. @param {string} key @param {unknown} value */
export function writeLocal(key, value) {
  return !locked.has(key) && writeText(key, value === null ? null : JSON.stringify(value));
}

/** @param {string} key */
export function leaveUntouched(key) {
  locked.add(key);
  local.newer = true;
}

/** Move unreadable data out of the way. With no room for that, it keeps its place. @param {string} key */
export function setAside(key) {
  const text = readText(key);
  if (text === null) return;
  if (!local.rescued.includes(text)) {
    local.rescued.push(text);
    if (!writeText(`${RESCUED}${Date.now()}:${key}`, text)) locked.add(key);
  }
  if (!locked.has(key)) writeText(key, null);
}

/** Our own keys that start with `start`. @param {string} start */
export function localKeys(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Hear when another tab writes a key. @param {string} key @param {() => void} listener */
export function onLocalChange(key, listener) {
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key) listener();
  });
}

local.rescued = localKeys(RESCUED).map((key) => readText(key) ?? "");
