// Whether the app would start without a network, and whether a newer release is waiting.
import { downloaded, register } from "./registration.js";

/** Milliseconds between looks for a new release, while the page stays open. */
const UPDATE_INTERVAL = 60 * 60 * 1000;

/** `parts` has the files of the optional parts that are kept. */
export const offline = { ready: false, updateWaiting: false, parts: /** @type {string[]} */ ([]) };

const release = document.querySelector("meta[name=release]")?.getAttribute("content");

/** The worker fetches whatever it lacks, and reports back. */
export function askWhatIsKept() {
  try {
    navigator.serviceWorker.controller?.postMessage({ release });
  } catch {
    // No HTTPS, or blocked storage.
  }
}

/** @param {() => void} onChange called whenever `offline` has changed */
export async function startOffline(onChange) {
  await downloaded;
  const registration = await register();
  if (!registration) return;
  const { serviceWorker } = navigator;

  serviceWorker.onmessage = ({ data }) => {
    const ready = data.complete;
    const updateWaiting = data.complete && data.release !== release;
    const now = { ready, updateWaiting, parts: data.parts ?? [] };
    if (JSON.stringify(now) === JSON.stringify(offline)) return;
    Object.assign(offline, now);
    onChange();
  };

  let lastLook = Number.NEGATIVE_INFINITY;
  const refresh = () => {
    if (document.hidden) return;
    askWhatIsKept();
    if (Date.now() - lastLook < UPDATE_INTERVAL) return;
    registration.update().then(
      () => {
        lastLook = Date.now();
      },
      // No network, or a broken release: the present one stays, and the next occasion tries again.
      () => {},
    );
  };
  serviceWorker.addEventListener("controllerchange", askWhatIsKept);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  refresh();
}

/** The worker already holds the new release, and serves it to the next page that loads. */
export function applyUpdate() {
  location.reload();
}
