import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serveSite, type Served } from '../../src/cli/server.ts';

/** Other text, another status, `false` to drop the request, or `HANG` to leave it unanswered. */
type Spoiled = string | false | { status: number; location?: string } | typeof HANG | undefined;
export const HANG = Symbol('hang');

/** A static host that a test can redeploy, watch, spoil and stop. `rewrite` alters its pages. */
export async function startHost() {
  const sites = new Map<string, Served>();
  const server = createServer(async (request, response) => {
    const target = request.url!;
    host.requests.push(target);
    const spoiled = host.spoil?.(target);
    if (spoiled === false) return void request.socket.destroy();
    if (spoiled === HANG) return;
    if (typeof spoiled === 'string')
      return void response.writeHead(200, { 'content-type': 'text/html' }).end(spoiled);
    if (spoiled?.location) response.setHeader('location', spoiled.location);
    if (spoiled) return void response.writeHead(spoiled.status).end();
    const site = [...sites].findLast(([base]) => `${target}/`.startsWith(base))?.[1];
    const answer =
      site &&
      (await fetch(new URL(site.url).origin + target, { redirect: 'manual' }).catch(() => {}));
    if (!answer) return void response.writeHead(404).end();
    for (const name of ['content-type', 'location', 'cache-control'])
      if (answer.headers.has(name)) response.setHeader(name, answer.headers.get(name)!);
    const body = Buffer.from(await answer.arrayBuffer());
    const isPage = answer.headers.get('content-type')?.includes('html');
    response
      .writeHead(answer.status)
      .end(isPage && host.rewrite ? host.rewrite(String(body)) : body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const host = {
    origin: `http://127.0.0.1:${port}`,
    requests: [] as string[],
    spoil: undefined as ((target: string) => Spoiled) | undefined,
    rewrite: undefined as ((html: string) => string) | undefined,
    async deploy(dir: string, base = '/') {
      const before = sites.get(base);
      sites.set(base, await serveSite({ dir, base }));
      await before?.close();
    },
    async stop() {
      server.close();
      server.closeAllConnections();
      await Promise.all([...sites.values()].map((site) => site.close()));
      sites.clear();
    },
  };
  return host;
}

export type Host = Awaited<ReturnType<typeof startHost>>;
