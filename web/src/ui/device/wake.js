// Keeps the screen on. The browser drops the lock whenever the page is hidden.

import { redraw } from "../../session/redraw.js";
import { device, iosVersion, isIos } from "./platform.js";

// Before this, an installed app is given a lock that does nothing.
const FIRST_WORKING_IOS = 1804;

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let wanted = false;
let refused = false;

/** Why the screen will not stay on, if it will not. */
export function wakeTrouble() {
  if (!("wakeLock" in navigator)) return "unsupported";
  if (isIos && device.installed && iosVersion && iosVersion < FIRST_WORKING_IOS) return "oldIos";
  return refused ? "refused" : null;
}

/** Refused on a low battery, for example; the game goes on without. */
async function request() {
  const held = await navigator.wakeLock.request("screen").catch(() => null);
  if (refused !== !held) redraw();
  refused = !held;
  return held;
}

/** @param {boolean} awake */
export function stayAwake(awake) {
  wanted = awake;
  if (awake && "wakeLock" in navigator && !document.hidden) lock ??= request();
  else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

document.addEventListener("visibilitychange", () => stayAwake(wanted));
