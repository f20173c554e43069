// The service worker: it keeps one whole version of the page, and serves it with no network.
// A new version waits until every tab of the old one is closed, so that the two never mix.

declare const self: ServiceWorkerGlobalScope;
/** From `build/offline.ts`. */
declare const RELEASE: { version: string; files: string[] };

// Other copies of the page may live at other paths of this host.
const family = `zombie-fences ${self.registration.scope} `;
const cacheName = family + RELEASE.version;

async function keep(): Promise<void> {
  const paths = RELEASE.files.map((file) => (file === "index.html" ? "./" : file));
  const cache = await caches.open(cacheName);
  await cache.addAll(paths.map((path) => new Request(path, { cache: "no-cache" })));
}

async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function serve(request: Request): Promise<Response> {
  const url = new URL(request.url);
  url.pathname = url.pathname.replace(/\/index\.html$/, "/");
  const kept = await caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(serve(event.request));
});
