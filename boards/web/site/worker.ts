// The site's service worker. It serves one version whole from its cache, until the next has all its files.

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. */
declare const VERSION: string;
declare const FILES: string[];

/** Several sites may share a host, and so its caches. */
const PREFIX = `tricade ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function fetchAll(): Promise<void> {
  const fetchOne = async (file: string): Promise<[string, Response]> => {
    // The query keeps a cache on the way from giving the last version's file.
    const response = await fetch(`${file}?${VERSION}`, { cache: "reload" });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    // A copy, since a browser refuses a page that has come by a redirect.
    return [file, new Response(await response.blob())];
  };
  const [responses, cache] = [await Promise.all(FILES.map(fetchOne)), await caches.open(CACHE)];
  await Promise.all(responses.map(([file, response]) => cache.put(file, response)));
  // A page that is open has all of its own version in it, and asks for nothing more.
  await self.skipWaiting();
}

async function dropOthers(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(fetchAll()));
self.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
self.addEventListener("fetch", (event) => {
  const file = event.request.url.split(/[?#]/)[0].replace(self.registration.scope, "") || "index.html";
  if (!FILES.includes(file)) return;
  event.respondWith(caches.match(file, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});

export {};
