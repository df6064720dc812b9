import { createServer, type AddressInfo, type Server } from 'node:net';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createServer as createHttpServer } from 'node:http';
import { normaliseBase } from './address.ts';
import { Failure, UsageError } from './command.ts';

export const HOST = '127.0.0.1';

const REFUSALS: Record<string, string> = {
  EADDRINUSE: 'is taken',
  EACCES: 'is not open to this user',
};

/** The port from `--port`, else from `PORT`, else 4321. */
export function readPort(given: string = process.env.PORT || '4321'): number {
  if (/^\d+$/.test(given) && Number(given) <= 65535) return Number(given);
  throw new UsageError(`"${given}" is not a port. Give a number up to 65535, or 0 for a free one.`);
}

/** Starts a server and gives its port. */
function listen(server: Server, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once('error', (error: NodeJS.ErrnoException) => {
      const why = REFUSALS[error.code ?? ''];
      reject(why ? new Failure(`Port ${port} ${why}. Choose another with --port or PORT.`) : error);
    });
    server.listen(port, HOST, () => resolve((server.address() as AddressInfo).port));
  });
}

/** Tries a port and lets it go, so that a taken one is reported before any long work. */
export async function freePort(port: number): Promise<number> {
  const server = createServer((socket) => socket.destroy());
  const free = await listen(server, port);
  await new Promise((resolve) => server.close(resolve));
  return free;
}

export interface Served {
  /** Ends in the base and its slash, as in `http://127.0.0.1:4321/`. */
  url: string;
  close: () => Promise<void>;
}

/** Serves a built site to this machine alone, as a static host would. Port 0 takes a free one. */
export async function serveSite({
  dir,
  port = 0,
  base = '/',
}: {
  dir: string;
  port?: number;
  base?: string;
}): Promise<Served> {
  const [{ default: express }, { default: compression }] = await Promise.all([
    import('express'),
    import('compression'),
  ]);
  const prefix = normaliseBase(base);
  const app = express()
    .use(compression(), (request, response, next) => {
      // The base without its slash opens offline only by a redirect that the browser has kept.
      const lasts = `${request.url}/` === prefix;
      response.set({
        'Cache-Control': lasts ? 'max-age=31536000' : 'no-cache',
        'X-Content-Type-Options': 'nosniff',
      });
      next();
    })
    .use(prefix, express.static(dir))
    .get('/', ({ url }, response) => response.redirect(301, prefix + url.slice(1)))
    .use(({ path }, response) => {
      const own = `${/^[\w-]+/.exec(path.slice(prefix.length))?.[0]}/404/index.html`;
      response.status(404).sendFile(existsSync(join(dir, own)) ? own : '404.html', { root: dir });
    });

  const server = createHttpServer(app);
  return {
    url: `http://${HOST}:${await listen(server, port)}${prefix}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
