// Keeps one whole build for use with no network.
//
// A page and its hashed files always belong together. The page comes from the network if it can, so a
// link to something new works at once; and a build is removed only when no open page is made of it.
import { cacheNames, clientsClaim } from "workbox-core";
import { getCacheKeyForURL, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** After this long, the stored copy is served instead. */
const NETWORK_TIMEOUT_MS = 1200;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** @param {URL} url */
const fileOf = ({ origin, pathname }) => origin + pathname.replace(/\/$/, "/index.html");

// The build puts the list of files here. It looks for `self`, so `worker` will not do.
precache(/** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self)).__WB_MANIFEST);
clientsClaim();

// The cache may also hold the files of a newer build that is waiting.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) =>
    (await caches.match(request.url, { cacheName: cacheNames.precache, ignoreVary: true })) ?? fetch(request),
);

registerRoute(
  ({ url }) => getCacheKeyForURL(fileOf(url)),
  async ({ url, request }) => {
    // The browser's own copy might name files that neither the host nor the cache has any more.
    const newest = fetch(request, { cache: "no-cache" });
    const inTime = await Promise.race([
      newest.catch(() => undefined),
      new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS)),
    ]);
    return inTime?.status < 400 ? inTime : ((await matchPrecache(fileOf(url))) ?? newest);
  },
);

// A page sends the address of its script, to ask a waiting build to take over.
worker.addEventListener("message", (event) => event.waitUntil(takeOverFor(event.data)));

/** @param {string} script */
async function takeOverFor(script) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = windows.filter(({ url }) => url.startsWith(scope)).length === 1;
  if (isAlone && getCacheKeyForURL(script)) await worker.skipWaiting();
}
