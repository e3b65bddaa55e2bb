// Serves one release, whole, from a cache of its own.

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const PREFIX = `perim ${scope} `;
const CACHE = PREFIX + RELEASE.name;
const PAGE = new URL("index.html", scope).href;
const [files, onDemand] = [RELEASE.files, RELEASE.onDemand].map((names) =>
  names.map((name) => new URL(name, scope).href),
) as [string[], string[]];

/** Fails, and leaves the old release in charge, unless the host has all of this one. */
async function install(): Promise<void> {
  const page = await fetch(scope, { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(RELEASE.script)) throw new Error("The page is of another release.");
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(async (url) => cache.put(url, await fetchFile(url))));
  await cache.put(PAGE, new Response(html, { headers: { "content-type": "text/html" } }));
  // Whoever had Python offline keeps it, or gets the new one.
  const had = await Promise.all(
    (await oldCaches()).map(async (name) => (await caches.open(name)).keys()),
  );
  if (had.flat().some(({ url }) => url.includes("/python"))) await Promise.all(onDemand.map(serve));
}

async function fetchFile(url: string): Promise<Response> {
  const response = (await caches.match(url)) ?? (await fetch(url));
  // Some hosts answer for a missing file with the page.
  if (!response.ok || response.headers.get("content-type")?.startsWith("text/html")) {
    throw new Error(`${url} is missing.`);
  }
  return response;
}

async function oldCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function activate(): Promise<void> {
  await Promise.all((await oldCaches()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function serve(url: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(url);
  if (kept || url === PAGE) return kept ?? fetch(scope);
  const response = await fetchFile(url);
  // With no room to keep it, it can still be used.
  await cache.put(url, response.clone()).catch(() => undefined);
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname === scope ? PAGE : origin + pathname;
  if ([PAGE, ...files, ...onDemand].includes(url)) event.respondWith(serve(url));
});

export type {};
