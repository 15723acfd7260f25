// Keeps one whole version of the page for use with no network, and shows notifications. It is built apart from the rest.
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { answerPushes } from './notifications.ts';
import { type Extendable, worker } from './worker-scope.ts';

/** The build replaces this with the list of the page's files. */
declare const self: { readonly __WB_MANIFEST: PrecacheEntry[] };

const ROOT = new URL('./', location.href).href;
/** Two Potlucks under different sub-paths of one site share a store of caches. */
const CACHE_PREFIX = `potluck ${ROOT} `;
const CACHE = `${CACHE_PREFIX}files`;

const precache = new PrecacheController({ cacheName: CACHE });
// Only a browser that needs the polyfills asks for them.
precache.addToCacheList(
  self.__WB_MANIFEST.filter(({ url }) => location.search === '?polyfills' || !url.includes('polyfill')),
);

/**
 * Workbox would delete earlier versions' files on activation, while an open tab may still need them. This waits until
 * the only tab runs this version. Each tab sends the address of its script when it starts.
 */
async function deleteEarlierVersions(event: Extendable, tabScript: string, sender?: string): Promise<void> {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  // The sender may have closed already, so the one tab that is left can be another.
  const otherTabs = tabs.filter(({ url, id }) => url.startsWith(ROOT) && id !== sender);
  if (!precache.getCacheKeyForURL(tabScript) || otherTabs.length > 0) return;
  // A later version that is being installed keeps its files in the same cache.
  if (worker.registration.installing || worker.registration.waiting) return;
  await precache.activate(event);
  // The first release had a cache for each version.
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

// Until every file has been fetched, the version before goes on serving.
worker.addEventListener('install', (event) =>
  event.waitUntil(precache.install(event).then(() => worker.skipWaiting())),
);
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (event) =>
  event.waitUntil(deleteEarlierVersions(event, event.data, event.source?.id)),
);
worker.addEventListener('fetch', (event) => {
  const url = event.request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  // An asset is stored under its own address, so those of earlier versions are found too.
  const key = url.startsWith(`${ROOT}assets/`) ? url : precache.getCacheKeyForURL(url);
  // The page uses `no-store` to ask the server itself.
  if (!key || event.request.cache === 'no-store') return;
  event.respondWith(caches.match(key, { ignoreVary: true }).then((response) => response ?? fetch(event.request)));
});
answerPushes();
