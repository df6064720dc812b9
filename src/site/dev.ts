/** What the dev server needs beside the pages. */
import { watch } from 'node:fs';
import { join } from 'node:path';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import type { Connect, ViteDevServer } from 'vite';
import { errorsIn, formatFault, type Fault } from '../core/files/faults.ts';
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
const SITE_FILE = /\.(ya?ml|png|jpe?g|gif|webp|avif|tiff|svg)$/i;

/** Pages take YAML and TSV from the loader, out of Vite's sight, so any edit may change any of them. */
export function reloadOnEdits(
  { watcher, middlewares, environments, ws, httpServer }: ViteDevServer,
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

  function reloadSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(reload, SETTLE_MS);
  }

  watcher.add(folders).on('all', (_event, file) => {
    if (folders.some((folder) => file.startsWith(folder))) reloadSoon();
  });
  // site.yaml and its pictures. Vite's watcher would go down into every folder beside them.
  const top = watch(root, (_event, name) => SITE_FILE.test(name ?? '') && reloadSoon()).unref();
  httpServer?.on('close', () => top.close());
  // Astro may reload a page at the first write. Answered at once, it would keep the old content.
  middlewares.use((_request, _response, next) => (timer ? waiting.push(next) : next()));
}

const FAULTS_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>Faults to mend</title>
<style>
  body { font: 1rem/1.5 system-ui; max-width: 50rem; margin: 2rem auto; padding: 0 1rem }
  pre { white-space: pre-wrap; overflow-wrap: anywhere; border-left: 4px solid #c33; padding-left: 1rem }
</style>
<script type="module" src="/@vite/client"></script>
<h1>Faults to mend</h1>
<p>The page comes back when you have saved the files.</p>`;

/** Astro would show an author's faults as a crash of ours, with its stack. */
export const showFaults =
  (faults: () => Fault[]): Connect.NextHandleFunction =>
  (request, response, next) => {
    const errors = errorsIn(faults());
    if (errors.length === 0 || !request.headers.accept?.includes('text/html')) return next();
    const list = errors.map((fault) => render(h('pre', null, formatFault(fault))));
    response.writeHead(500, { 'Content-Type': 'text/html' }).end(FAULTS_PAGE + list.join(''));
  };
