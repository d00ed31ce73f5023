// @ts-check
// The service worker. A file whose name has its checksum never changes; any other is asked for afresh.

/** The builder puts these paths in. @type {{ lasting: string[], changing: string[], later: string[] }} */
const FILES = JSON.parse("$files");
const PATIENCE_MS = 4000;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
const store = () => caches.open(`tobago-tools ${root}`);
const addresses = (/** @type {string[]} */ paths) => paths.map((path) => new URL(path, root).href);
const [lasting, changing] = [addresses([...FILES.lasting, ...FILES.later]), addresses(FILES.changing)];

/** One failed request would otherwise put off the whole copy until the next visit. @param {() => Promise<void>} attempt */
const twice = (attempt) => attempt().catch(attempt);

/** @param {string[]} paths */
async function keepLasting(paths) {
  const cache = await store();
  for (const address of addresses(paths)) if (!(await cache.match(address))) await twice(() => cache.add(address));
}

async function install() {
  await keepLasting(FILES.lasting);
  // Last, and all or none, so that no kept page ever lacks its scripts.
  await twice(async () => (await store()).addAll(changing.map((address) => new Request(address, { cache: "no-cache" }))));
  await worker.skipWaiting();
}

async function dropOlderFiles() {
  const cache = await store();
  for (const request of await cache.keys()) if (![...lasting, ...changing].includes(request.url)) await cache.delete(request);
  await worker.clients.claim();
}

/** @param {Request} request @param {string} address */
async function answer(request, address) {
  const found = await (await store()).match(address);
  // A copy, since a page may not be answered with what came through a redirect.
  const kept = found && new Response(found.body, found);
  if (lasting.includes(address)) return kept ?? fetch(request);
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderFiles()));
worker.addEventListener("message", (event) => event.waitUntil(keepLasting(FILES.later)));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  if (event.request.method === "GET" && [...lasting, ...changing].includes(address)) event.respondWith(answer(event.request, address));
});
