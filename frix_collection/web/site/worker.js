// The site's service worker. It keeps one release whole, with its engine, and serves only that.
// The export puts RELEASE before this text.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Other sites may share this one's origin, and so its caches.
const CACHE_PREFIX = `frix ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;
const PAGE = "index.html";

/**
 * @param {string} url
 * @param {RequestCache} cache
 */
async function download(url, cache) {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // A copy, since a browser refuses a page that is marked as redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(await response.blob(), { headers });
}

/** If any part fails, so does the install, and the last release stays. */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  const own = RELEASE.files.map(async (name) => {
    const response = await download(`${name}?${RELEASE.id}`, "reload");
    if (name === PAGE && !(await response.clone().text()).includes(RELEASE.id)) {
      throw new Error("The host still serves the page of another release");
    }
    await cache.put(name, response);
  });
  // The engine's addresses hold its version, so any copy of them is good.
  const engine = RELEASE.engine.map(async (url) => {
    await cache.put(url, (await caches.match(url)) ?? (await download(url, "force-cache")));
  });
  await Promise.all([...own, ...engine]);
  // A game that is running has loaded all that it needs, so this cannot disturb it.
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  const kept = await caches.match(url === scope ? PAGE : url, { cacheName: CACHE });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
