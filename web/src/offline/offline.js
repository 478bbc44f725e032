// Whether the app would start without a network, and whether a newer release is waiting.
import { downloaded, register } from "./registration.js";

/** Milliseconds between looks for a new release, while the page stays open. */
const UPDATE_INTERVAL = 60 * 60 * 1000;

export const offline = { ready: false, updateWaiting: false };

/** @param {() => void} onChange called whenever `offline` has changed */
export async function startOffline(onChange) {
  await downloaded;
  const registration = await register();
  if (!registration) return;
  const { serviceWorker } = navigator;
  const release = document.querySelector("meta[name=release]")?.getAttribute("content");

  serviceWorker.onmessage = ({ data }) => {
    const ready = data.complete;
    const updateWaiting = data.complete && data.release !== release;
    if (ready === offline.ready && updateWaiting === offline.updateWaiting) return;
    Object.assign(offline, { ready, updateWaiting });
    onChange();
  };

  const fillCache = () => serviceWorker.controller?.postMessage({ release });
  let lastLook = Number.NEGATIVE_INFINITY;
  const refresh = () => {
    if (document.hidden) return;
    fillCache();
    if (Date.now() - lastLook < UPDATE_INTERVAL) return;
    registration.update().then(
      () => {
        lastLook = Date.now();
      },
      // No network, or a broken release: the present one stays, and the next occasion tries again.
      () => {},
    );
  };
  serviceWorker.addEventListener("controllerchange", fillCache);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  refresh();
}

/** The worker already holds the new release, and serves it to the next page that loads. */
export function applyUpdate() {
  location.reload();
}
