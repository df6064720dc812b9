import { readFile, realpath, stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { lookup } from 'mrmime';
import { normaliseBase } from './address.ts';
import { HOST, listen } from './port.ts';

const TEXT = /^text\/|json$|xml$/;

export interface Served {
  /** Ends in the base and its slash, as in `http://127.0.0.1:4321/`. */
  url: string;
  close: () => Promise<void>;
}

type Answer = { status: 200 | 404; file?: string } | { status: 301; location: string };

/** The real path of a file of the site. It is looked up each time, since a rebuild swaps the folder. */
async function findFile(dir: string, path: string): Promise<string | undefined> {
  try {
    const names = decodeURIComponent(path).split(/[/\\]/);
    if (names.some((name) => name.startsWith('.'))) return undefined;
    const [root, file] = await Promise.all([realpath(dir), realpath(join(dir, ...names))]);
    return file.startsWith(root + sep) && (await stat(file)).isFile() ? file : undefined;
  } catch {
    return undefined;
  }
}

async function notFound(dir: string, path: string): Promise<Answer> {
  const [language] = path.split('/');
  for (const page of [`${language}/404.html`, `${language}/404/index.html`, '404.html']) {
    const file = await findFile(dir, page);
    if (file) return { status: 404, file };
  }
  return { status: 404 };
}

async function answer(dir: string, base: string, target: string): Promise<Answer> {
  const [pathname = '', query = ''] = target.split(/(\?.*)/);
  if (pathname !== base && (pathname === '/' || `${pathname}/` === base))
    return { status: 301, location: base + query };
  // A doubled slash would make the redirect below an address on another host.
  if (!pathname.startsWith(base) || /\/\/|\\/.test(pathname)) return notFound(dir, '');
  const path = pathname.slice(base.length);
  const file = await findFile(dir, pathname.endsWith('/') ? `${path}index.html` : path);
  if (file) return { status: 200, file };
  if (await findFile(dir, `${path}/index.html`))
    return { status: 301, location: `${pathname}/${query}` };
  return notFound(dir, path);
}

async function send(
  found: Answer,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  // The base without its slash opens offline only by a redirect that the browser has kept.
  const lasts = found.status === 301 && found.location === `${request.url}/`;
  response.setHeader('Cache-Control', lasts ? 'max-age=31536000' : 'no-cache');
  if (found.status === 301) return void response.writeHead(301, { Location: found.location }).end();
  const type = found.file ? (lookup(found.file) ?? 'application/octet-stream') : 'text/plain';
  let body = found.file ? await readFile(found.file) : Buffer.from('404\n');
  if (
    TEXT.test(type) &&
    /\bgzip\b(?!;\s*q=0(?!\.0*[1-9]))/.test(request.headers['accept-encoding'] ?? '')
  ) {
    body = await promisify(gzip)(body);
    response.setHeader('Content-Encoding', 'gzip');
  }
  response.writeHead(found.status, {
    'Content-Type': TEXT.test(type) ? `${type}; charset=utf-8` : type,
    'Content-Length': body.length,
    'X-Content-Type-Options': 'nosniff',
    Vary: 'Accept-Encoding',
  });
  response.end(body);
}

/** Serves a built site to this machine alone. Port 0 takes a free one. */
export async function serveSite({
  dir,
  port = 0,
  base = '/',
}: {
  dir: string;
  port?: number;
  base?: string;
}): Promise<Served> {
  const prefix = normaliseBase(base);
  const server = createServer((request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    answer(dir, prefix, request.url ?? '/')
      .then((found) => send(found, request, response))
      .catch(() => response.writeHead(500).end());
  });
  return {
    url: `http://${HOST}:${await listen(server, port)}${prefix}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
