/** What the dev server needs beside the pages. */
import { join } from 'node:path';
import type { ViteDevServer } from 'vite';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { WORKER } from '../ui/offline/version.ts';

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

/** An editor's save is often several writes. */
const SETTLE_MS = 100;

/** Pages take YAML and TSV from the loader, out of Vite's sight, so any edit may change any of them. */
export function reloadOnEdits(
  { watcher, middlewares, environments, ws }: ViteDevServer,
  root: string,
  reread: () => void,
  log: (text: string) => void,
): void {
  const folders = ['games', 'locales'].map((name) => join(root, name));
  let timer: NodeJS.Timeout | undefined;
  const waiting: (() => void)[] = [];

  function reload(): void {
    timer = undefined;
    try {
      reread();
    } catch (error) {
      log(`Could not reload: ${(error as Error).message}`);
    }
    for (const { name, moduleGraph } of Object.values(environments))
      if (name !== 'client') moduleGraph.invalidateAll();
    ws.send({ type: 'full-reload' });
    for (const answer of waiting.splice(0)) setImmediate(answer);
  }

  watcher.add(folders).on('all', (_event, file) => {
    if (!folders.some((folder) => file.startsWith(folder))) return;
    clearTimeout(timer);
    timer = setTimeout(reload, SETTLE_MS);
  });
  // Astro reloads an error page at the first write. Answered at once, it would keep the old fault.
  middlewares.use((_request, _response, next) => (timer ? waiting.push(next) : next()));
}
