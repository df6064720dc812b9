import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serveSite, type Served } from '../../src/cli/server.ts';

/**
 * A static host that a test can redeploy, watch, spoil and stop. `spoil` may answer a request with
 * other text, or drop it with `false`.
 */
export async function startHost() {
  const sites = new Map<string, Served>();
  const server = createServer(async (request, response) => {
    const target = request.url!;
    host.requests.push(target);
    const spoiled = host.spoil?.(target);
    if (spoiled === false) return void request.socket.destroy();
    if (spoiled) return void response.end(spoiled);
    const site = [...sites].findLast(([base]) => target.startsWith(base))?.[1];
    const answer =
      site &&
      (await fetch(new URL(site.url).origin + target, { redirect: 'manual' }).catch(() => {}));
    if (!answer) return void response.writeHead(404).end();
    for (const name of ['content-type', 'location', 'cache-control'])
      if (answer.headers.has(name)) response.setHeader(name, answer.headers.get(name)!);
    response.writeHead(answer.status).end(Buffer.from(await answer.arrayBuffer()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const host = {
    origin: `http://127.0.0.1:${port}`,
    requests: [] as string[],
    spoil: undefined as ((target: string) => string | false | undefined) | undefined,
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
