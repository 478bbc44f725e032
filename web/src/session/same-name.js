// Whether two names are one person. Python decides, once it has started.

import { shortDigest } from "../data/digest.js";
import { call, engine } from "../engine/engine.js";
import { unturned } from "../locales/phrases.js";

/** Cached, because forms check every name at every key press. @type {Map<string, string>} */
const keys = new Map();

/** @param {string} name */
export const tidyName = (name) => unturned(name).normalize().replace(/\s+/g, " ").trim();

/** What all spellings of a name share. Python must be ready. @param {string} name */
export function personKey(name) {
  const key = keys.get(name) ?? call("people.key", { name });
  keys.set(name, key);
  return key;
}

/** An approximation, for a match that is set up before Python has started. @param {string} name */
const roughKey = (name) => tidyName(name.normalize("NFKC")).toUpperCase();

/** What a group knows a guest by. The home needs it before Python has started. @param {string} name */
export const guestDigest = (name) => shortDigest(roughKey(name));

/** @param {string} one @param {string} other */
export function sameName(one, other) {
  const key = engine.phase === "ready" ? personKey : roughKey;
  return key(one) === key(other);
}
