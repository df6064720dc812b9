import type { IncomingMessage, ServerResponse } from 'node:http';
import { WORKER } from '../offline/version.ts';

const RETIRE = `oninstall = () => skipWaiting();
onactivate = (event) => event.waitUntil(
  registration.unregister()
    .then(() => clients.matchAll())
    .then((pages) => pages.forEach((page) => page.navigate(page.url))),
);`;

/** A built site that was served on the same port has left its worker, which would hide every edit. */
export function retireWorker(
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
): void {
  if (!request.url?.endsWith(`/${WORKER}`)) return next();
  response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(RETIRE);
}
