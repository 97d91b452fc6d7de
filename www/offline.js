// The service worker. The network comes first, so a new release shows at once. Offline, the last release that was
// stored whole answers, so files of two releases never mix.

// scripts/list-release fills this in.
/** @type {{id: string, files: string[]}} */
const RELEASE = { id: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Several copies of the site may share an origin.
const PREFIX = `stacklab ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.id;

// A server may fall silent, before its answer or in the middle of it. After one such wait the rest of the page does not
// wait again.
const PATIENCE_MILLISECONDS = 3000;
const SILENCE_MILLISECONDS = 30_000;
let silentUntil = 0;

/**
 * The files of a new release that were downloaded before its page was shown, by address.
 * @type {Map<string, Response>}
 */
const readAhead = new Map();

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

/** @param {Request | string} request */
async function findStored(request) {
  const stored = await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  // A host may have redirected `index.html` to its folder, and no browser opens a page from an answer that says so.
  return stored?.redirected ? new Response(stored.body, stored) : stored;
}

/**
 * A file from the network, once all of it has arrived. There is none if the download fails, breaks or stalls.
 * @param {Request | string} request
 * @returns {Promise<Response | undefined>}
 */
async function download(request) {
  const stalled = new AbortController();
  const giveUp = () => {
    silentUntil = Date.now() + SILENCE_MILLISECONDS;
    stalled.abort();
  };
  let timer = setTimeout(giveUp, PATIENCE_MILLISECONDS);
  try {
    const response = await fetch(request, { cache: "no-cache", signal: stalled.signal });
    if (!response.ok) {
      return response.type === "opaqueredirect" ? response : undefined;
    }
    const reader = response.clone().body?.getReader();
    while (reader && !(await reader.read()).done) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, PATIENCE_MILLISECONDS);
    }
    return response;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Downloads the files that a page names and that are not stored, and says whether all of them came.
 * @param {Response} page
 */
async function readAheadFor(page) {
  const links = (await page.clone().text()).matchAll(/<(?:link|script)\b[^>]*\b(?:href|src)="([^"]+)"/g);
  const addresses = [...links].map(([, link]) => new URL(link, worker.registration.scope).href);
  const arrivals = addresses.map(async (address) => {
    if (await findStored(address)) {
      return true;
    }
    const file = await download(address);
    if (file) {
      readAhead.set(address, file);
    }
    return file !== undefined;
  });
  return (await Promise.all(arrivals)).every(Boolean);
}

/** @param {Request} request */
async function answer(request) {
  const stored = await findStored(request);
  if (!stored) {
    const early = readAhead.get(request.url);
    readAhead.delete(request.url);
    return early ?? fetch(request, { cache: "no-cache" });
  }
  if (Date.now() < silentUntil) {
    return stored;
  }
  const fresh = await download(request);
  // A new release's page is of no use without its program.
  if (fresh && request.mode === "navigate" && !(await readAheadFor(fresh))) {
    silentUntil = Date.now() + SILENCE_MILLISECONDS;
    return stored;
  }
  return fresh ?? stored;
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
