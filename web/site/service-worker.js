// Keeps the release for offline play. The page itself is asked for afresh, so a new release shows at the next load.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");
/** Several copies of the game can share a host. */
const PREFIX = `vivarium ${worker.registration.scope} `;
/** The translations and fonts that the page has fetched. `extras.js` has the same name for it. */
const EXTRAS = `vivarium-extras ${worker.registration.scope}`;
/** The one before is kept too, for a tab that is still playing it. */
const RELEASES_KEPT = 2;
const PATIENCE_MS = 4000;

/**
 * Fetches a file, and drops every header but its type. With `Vary`, a cache would refuse it or fail to find it again.
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function copyOf(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`The host did not send ${name}.`);
  return new Response(await response.blob());
}

async function keepRelease() {
  const page = await fetch("./", { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(RELEASE)) throw new Error("The page belongs to another release.");
  const cache = await caches.open(PREFIX + RELEASE);
  await Promise.all(FILES.map(async (name) => cache.put(name, await copyOf(name))));
  await cache.put("./", new Response(html, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function dropOldReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  await Promise.all(
    others
      .reverse()
      .slice(RELEASES_KEPT - 1)
      .map((name) => caches.delete(name)),
  );
  await dropOldTranslations();
  await worker.clients.claim();
}

/** A translation belongs to its release, whereas a font serves them all. */
async function dropOldTranslations() {
  const [extras, names] = await Promise.all([caches.open(EXTRAS), caches.keys()]);
  for (const request of await extras.keys()) {
    const folder = request.url.split("/").at(-2);
    if (folder !== "fonts" && !names.includes(PREFIX + folder)) await extras.delete(request);
  }
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const impatience = new AbortController();
  const timer = setTimeout(() => impatience.abort(), PATIENCE_MS);
  const fresh = await fetch(request, { cache: "no-cache", signal: impatience.signal }).catch(() => undefined);
  clearTimeout(timer);
  if (fresh && fresh.status < 400) return fresh;
  return (await caches.match("./", { cacheName: PREFIX + RELEASE })) ?? fresh ?? Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin + pathname.replace(/index\.html$/, "") === worker.registration.scope) {
    event.respondWith(newestPage(request));
  } else if (request.mode !== "navigate") {
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  }
});
