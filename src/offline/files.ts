/** Files are kept under their hashes, so versions share all that did not change. */
import { openCache } from './records.ts';
import { ROOT } from './scope.ts';
import { hashOf } from './version.ts';

const PATIENCE_MS = 60_000;
const AT_ONCE = 6;

const open = (): Promise<Cache> => openCache(ROOT, 'files');

export const readFile = async (hash: string): Promise<Response | undefined> =>
  (await open()).match(ROOT + hash);

/** Saves a file only if the host sends the very bytes that its version lists, and throws otherwise. */
export async function downloadFile(path: string, hash: string): Promise<Response> {
  // The second address gets past a stale copy in the browser's cache or the host's.
  for (const query of ['', `?v=${hash}`]) {
    const response = await fetch(ROOT + path + query, {
      cache: query ? 'reload' : 'default',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const bytes = await response.arrayBuffer();
    if ((await hashOf(bytes)) !== hash) continue;
    const headers = new Headers(response.headers);
    for (const name of ['content-encoding', 'content-length', 'vary']) headers.delete(name);
    const file = new Response(bytes, { headers });
    await (await open()).put(ROOT + hash, file.clone());
    return file;
  }
  throw new Error(`The host has another version of ${path}.`);
}

async function savedHashes(): Promise<string[]> {
  return (await (await open()).keys()).map(({ url }) => url.slice(ROOT.length));
}

export async function missingFrom(files: Record<string, string>): Promise<[string, string][]> {
  const saved = new Set(await savedHashes());
  return Object.entries(files).filter(([, hash]) => !saved.has(hash));
}

/** Stops at the first failure. What has arrived stays, so the next try takes up from there. */
export async function downloadAll(files: [path: string, hash: string][]): Promise<void> {
  const queue = [...files];
  const work = async (): Promise<void> => {
    for (let next = queue.shift(); next; next = queue.shift()) await downloadFile(...next);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work)).finally(() => queue.splice(0));
}

export async function keepOnly(hashes: Set<string>): Promise<void> {
  const cache = await open();
  for (const hash of await savedHashes()) if (!hashes.has(hash)) await cache.delete(ROOT + hash);
}
