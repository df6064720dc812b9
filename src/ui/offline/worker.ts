/**
 * The service worker. A new one takes over at once, which changes nothing for the reader: it goes
 * on serving the current version until the latest is ready and the reader asks for it.
 */
import { answer } from './answer.ts';
import { apply, save } from './save.ts';
import { SITE_ROOT, scope } from './scope.ts';
import { putAway } from './status.ts';

const SETTLE_MS = 3000;

scope.oninstall = (event) => {
  event.waitUntil(scope.skipWaiting());
  // Chromium drops the change-over if a request wakes the old worker while it is stopping. It
  // heeds only one more call, so that one waits until the page has settled.
  setTimeout(() => void scope.skipWaiting(), SETTLE_MS);
};
scope.onactivate = (event) => event.waitUntil(scope.clients.claim());

scope.onmessage = (event) => {
  const { data, source } = event;
  if ('save' in data) event.waitUntil(save(source, data.save));
  else event.waitUntil('apply' in data ? apply(source) : putAway());
};

scope.onfetch = (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(SITE_ROOT)) event.respondWith(answer(event));
};
