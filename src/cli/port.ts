import { createServer, type AddressInfo, type Server } from 'node:net';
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
export function listen(server: Server, port: number): Promise<number> {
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
