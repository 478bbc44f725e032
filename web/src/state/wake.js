// Keeps the screen on. The browser drops the lock whenever the page is hidden.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let wanted = false;

export const canStayAwake = "wakeLock" in navigator;

/** @param {boolean} awake */
export function stayAwake(awake) {
  wanted = awake;
  if (awake && canStayAwake && !document.hidden) {
    // Refused on a low battery, for example; the game goes on without.
    lock ??= navigator.wakeLock.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

document.addEventListener("visibilitychange", () => stayAwake(wanted));
