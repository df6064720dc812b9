import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serveSite, type Served } from './server.ts';

/** Other text, another status, `false` to drop the request, or `HANG` to leave it unanswered. */
type Spoiled = string | false | { status: number; location?: string } | typeof HANG | undefined;
export const HANG = Symbol('hang');

/** Tests deploy the same few sites again and again, so each has one server and is read once. */
const servers = new Map<string, Promise<Served>>();
const answers = new Map<string, ReturnType<typeof ask>>();

async function ask(address: string) {
  const headers = { 'accept-encoding': 'identity' };
  const answer = await fetch(address, { redirect: 'manual', headers });
  return {
    status: answer.status,
    headers: answer.headers,
    body: Buffer.from(await answer.arrayBuffer()),
  };
}

function cached<Value>(known: Map<string, Value>, key: string, make: () => Value) {
  if (!known.has(key)) known.set(key, make());
  return known.get(key)!;
}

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
    if (!site) return void response.writeHead(404).end();
    const address = new URL(site.url).origin + target;
    const { body, ...answer } = await cached(answers, address, () => ask(address));
    for (const name of ['content-type', 'location', 'cache-control'])
      if (answer.headers.has(name)) response.setHeader(name, answer.headers.get(name)!);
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
      sites.set(base, await cached(servers, `${base} ${dir}`, () => serveSite({ dir, base })));
    },
    async stop() {
      server.close();
      server.closeAllConnections();
      sites.clear();
    },
  };
  return host;
}

export type Host = Awaited<ReturnType<typeof startHost>>;
