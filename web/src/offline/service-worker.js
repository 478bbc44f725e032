// Keeps a release on the device.
//
// All releases share one cache, where a file's key holds its digest. A new worker takes over only
// once it has every file, and from then on serves its own index.html to pages that load. Pages that
// are already open stay on their release: its scripts have other names, and are kept for them.
// An optional part is kept from its first use on, and only then counts as a file of the release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{id: string, files: Record<string, string>}} The SHA-256 of each file, by path. */
// @ts-expect-error RELEASE comes from the build.
const { id, files } = RELEASE;

const SCOPE = worker.registration.scope;
// Other apps, and other copies of this one, may share the origin.
const CACHE = `romme:${SCOPE}`;
/** Folders in which a file's name already changes with its content. */
const NAMED_BY_CONTENT = /^(app|runtime|parts)\//;
/** An optional part, by the start of its name that every release gives it. */
const PART = /^parts\/\w+-/;
/** What has not been stored by then is still on its way, and would show no progress. */
const STORING_MS = 3000;

/** @param {string} path */
const keyOf = (path) => SCOPE + path + (NAMED_BY_CONTENT.test(path) ? "" : `?${files[path]}`);

/** Downloads that are not in the cache yet. @type {Map<string, Promise<unknown>>} */
const underway = new Map();

/** @param {string} path */
const download = (path) =>
  // Hosts may redirect index.html to the folder, and the HTTP cache may hold an older release.
  fetch(SCOPE + (path === "index.html" ? "" : path), { cache: "no-store" });

/**
 * Cache a file, provided that it is the one this release was built with.
 * @param {string} path
 * @param {Response} response
 */
async function keep(path, response) {
  const content = await response.clone().arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const digest = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (digest !== files[path]) throw new Error(`${path} is not the file of release ${id}`);
  // A browser refuses a redirected response as a page.
  const plain = response.redirected ? new Response(content, response) : response;
  await (await caches.open(CACHE)).put(keyOf(path), plain);
}

/**
 * @param {string} path
 * @param {Promise<unknown>} work
 */
function track(path, work) {
  const settled = work.catch(() => {}).then(() => underway.delete(path));
  underway.set(path, settled);
  return settled;
}

/** Which of the release's files are kept, and which of those that it needs are not. */
async function inventory() {
  const keys = (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
  const kept = Object.keys(files).filter((path) => keys.includes(keyOf(path)));
  const isNeeded = (/** @type {string} */ path) => {
    const part = PART.exec(path)?.[0];
    return !part || keys.some((key) => key.startsWith(SCOPE + part));
  };
  const missing = Object.keys(files).filter((path) => !kept.includes(path) && isNeeded(path));
  return { kept, missing };
}

/** Download whatever the cache lacks, and say whether the release is now complete. */
async function fill() {
  await Promise.all(underway.values());
  const fetchAndKeep = async (/** @type {string} */ path) => keep(path, await download(path));
  const { missing } = await inventory();
  await Promise.all(missing.map((path) => underway.get(path) ?? track(path, fetchAndKeep(path))));
  return (await inventory()).missing.length === 0;
}

/** Drop the files of other releases, unless another page or a newer worker may need them. */
async function tidy() {
  const cache = await caches.open(CACHE);
  const keys = await cache.keys();
  const pages = await worker.clients.matchAll();
  if (pages.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const wanted = new Set(Object.keys(files).map(keyOf));
  await Promise.all(keys.filter(({ url }) => !wanted.has(url)).map((key) => cache.delete(key)));
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function respond(event, path) {
  // The camera asks for its runtime again while that is being stored, and must not download it twice.
  if (PART.test(path) && underway.has(path))
    await Promise.race([underway.get(path), new Promise((done) => setTimeout(done, STORING_MS))]);
  const cached = await caches.match(keyOf(path), { cacheName: CACHE, ignoreVary: true }).catch(
    // Broken storage must not take the network with it.
    () => undefined,
  );
  if (cached) return cached;
  if (event.request.mode === "navigate") return fetch(event.request);
  const isOurs = path in files;
  const response = await (isOurs ? download(path) : fetch(event.request));
  if (isOurs) event.waitUntil(track(path, keep(path, response.clone())));
  // A hotel's network answers everything with its sign-in page.
  const isPage = /\.(js|css)$/.test(path) && /^\s*</.test(await response.clone().text());
  return isPage ? Response.error() : response;
}

/** What another app shares goes no further than this device. offline/shared.js takes it from here. @param {Request} request */
async function keepShared(request) {
  const headers = { "content-type": request.headers.get("content-type") ?? "" };
  const cache = await caches.open("romme-shared");
  await cache.put(`${SCOPE}share`, new Response(await request.blob(), { headers }));
  return Response.redirect(`${SCOPE}#shared`, 303);
}

async function install() {
  // The first worker has nothing to break, so it starts at once and keeps what the page downloads.
  if (worker.registration.active && !(await fill())) throw new Error(`Release ${id} is incomplete`);
  await worker.skipWaiting();
}

/** @param {ExtendableMessageEvent} event */
async function answer({ data, source }) {
  if (data.claim) return worker.clients.claim();
  /** @param {boolean} complete */
  async function report(complete) {
    const parts = (await inventory()).kept.filter((path) => PART.test(path));
    source?.postMessage({ release: id, complete, parts });
  }
  if ((await inventory()).missing.length > 0) await report(false);
  const complete = await fill();
  if (complete && data.release === id) await tidy();
  await report(complete);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(answer(event)));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "POST" && url === `${SCOPE}share`) event.respondWith(keepShared(event.request));
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length).replace(/[?#].*/, "") || "index.html";
  if (Object.hasOwn(files, path) || NAMED_BY_CONTENT.test(path)) {
    event.respondWith(respond(event, path));
  }
});
