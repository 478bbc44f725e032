// Getting the service worker in place before the runtime is downloaded.

/** Milliseconds to wait for a first service worker before downloading without it. */
const PATIENCE = 10_000;

/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let registering;

async function registerOnce() {
  try {
    const { serviceWorker } = navigator;
    // Registering again can fail without a network, while the worker is there all along.
    if (serviceWorker.controller) return await serviceWorker.getRegistration();
    return await serviceWorker.register("sw.js", { updateViaCache: "none" });
  } catch {
    // No HTTPS, a private window or blocked storage: the app still works while online.
    return undefined;
  }
}

export function register() {
  registering ??= registerOnce();
  return registering;
}

/** @returns {Promise<unknown>} */
const controlled = () =>
  new Promise((resolve) => {
    setTimeout(resolve, PATIENCE);
    register().then((registration) => {
      if (!registration || navigator.serviceWorker.controller) return resolve(null);
      navigator.serviceWorker.addEventListener("controllerchange", resolve);
      // A forced reload passes by a worker that is already active.
      registration.active?.postMessage({ claim: true });
    });
  });

let announceDownloaded = () => {};

/** Resolves once the page has stopped downloading, whether or not all went well.
 * @type {Promise<void>} */
export const downloaded = new Promise((resolve) => {
  announceDownloaded = resolve;
});

/**
 * Run `download` with its requests passing through the service worker, which keeps a copy: that
 * is why the runtime is fetched once, and not again for the cache.
 * @template T
 * @param {() => Promise<T>} download
 */
export async function throughCache(download) {
  try {
    if (!hasController()) await controlled();
    return await download();
  } finally {
    announceDownloaded();
  }
}

function hasController() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}
