// The service worker. The network comes first, so a new release shows at once. Offline, the last release that was
// stored whole answers, so files of two releases never mix.

// scripts/list-release fills this in.
/** @type {{id: string, files: string[]}} */
const RELEASE = { id: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Several copies of the site may share an origin.
const PREFIX = `stacklab ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.id;

// A server may accept a request and never answer it. After one such wait the rest of the page does not wait again.
const PATIENCE_MILLISECONDS = 3000;
const SILENCE_MILLISECONDS = 30_000;
let silentUntil = 0;

async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const stored = await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  if (stored && Date.now() < silentUntil) {
    return stored;
  }
  const fresh = fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  if (!stored) {
    return fresh;
  }
  /** @type {Promise<undefined>} */
  const patience = new Promise((lost) => setTimeout(lost, PATIENCE_MILLISECONDS));
  const response = await Promise.race([fresh, patience]);
  if (!response) {
    silentUntil = Date.now() + SILENCE_MILLISECONDS;
  }
  return response?.ok || response?.type === "opaqueredirect" ? response : stored;
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
