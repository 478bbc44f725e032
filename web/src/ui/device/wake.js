// Keeps the screen on. The system may drop the lock at any time, and WebKit grants one only within
// a tap, so a lock that is missing is asked for again at every chance.

import { redraw } from "../../session/redraw.js";
import { device, iosVersion, isIos, onTap } from "./platform.js";

// Before this version, an installed app is given a lock that does nothing.
const FIRST_WORKING_IOS = 1804;

/** @type {WakeLockSentinel | "asking" | null} */
let lock = null;
let wanted = false;
let refused = false;

/** Why the screen will not stay on, if it will not. */
export function wakeTrouble() {
  if (!("wakeLock" in navigator)) return "unsupported";
  if (isIos && device.installed && iosVersion && iosVersion < FIRST_WORKING_IOS) return "oldIos";
  return refused ? "refused" : null;
}

async function request() {
  const isTap = navigator.userActivation.isActive;
  const held = await navigator.wakeLock.request("screen").catch(() => null);
  // Only a refusal within a tap has a cause worth telling, such as a low battery.
  const isRefused = !held && (isTap || refused);
  if (refused !== isRefused) redraw();
  refused = isRefused;
  lock = held;
  if (!held) return;
  held.onrelease = () => {
    if (lock === held) lock = null;
    renew();
  };
  renew();
}

function renew() {
  if (lock === "asking" || !("wakeLock" in navigator)) return;
  if (!wanted || document.hidden) {
    lock?.release();
    lock = null;
  } else if (!lock) {
    lock = "asking";
    request();
  }
}

/** @param {boolean} awake */
export function stayAwake(awake) {
  wanted = awake;
  renew();
}

document.addEventListener("visibilitychange", renew);
onTap(renew);
