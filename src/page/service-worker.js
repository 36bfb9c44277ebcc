// Keeps a copy of the game, so that it opens offline. All but the page itself lies in a folder that
// is named for its contents, so an old file and a new one can never meet.

const PREFIX = `stepwell ${registration.scope} `;
const CACHE = `${PREFIX}@FOLDER@`;
const FILES = '@FILES@'.split(' ');
const PATIENCE_MS = 3000;

addEventListener('install', (event) => {
  const page = new Request('./', {cache: 'no-cache'});
  event.waitUntil(
    caches.open(CACHE).then((cache) => cache.addAll([page, ...FILES])).then(() => skipWaiting()));
});

async function dropOldCopies() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

addEventListener('activate', (event) => event.waitUntil(dropOldCopies()));

// The newest page, if the server answers in time.
async function fetchPage(request) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetch(request).catch(() => null), late]);
  if (response?.ok || response?.type === 'opaqueredirect') return response;
  return (await caches.match('./', {cacheName: CACHE})) ?? fetch(request);
}

async function fetchFile(request) {
  return (await caches.match(request, {cacheName: CACHE})) ?? fetch(request);
}

addEventListener('fetch', (event) => {
  const {origin, pathname} = new URL(event.request.url);
  const isPage = (origin + pathname).replace(/index\.html$/, '') === registration.scope;
  event.respondWith(isPage ? fetchPage(event.request) : fetchFile(event.request));
});
