/** Files are kept under their hashes, so versions share all that did not change. */
import { askHost, download } from './host.ts';
import { openCache } from './records.ts';
import { SITE_ROOT } from './scope.ts';
import { hashOf, isPage, stampOf } from './version.ts';

/** A browser opens six connections to an HTTP/1.1 host, and the reader's own requests need some. */
const AT_ONCE = 4;

export type File = [path: string, hash: string];

const open = (): Promise<Cache> => openCache(SITE_ROOT, 'files');

export const readFile = async (hash: string): Promise<Response | undefined> =>
  (await open()).match(SITE_ROOT + hash);

/** Hosts and ad blockers alter pages, so a page is known by its stamp and not by its bytes. */
const isFile = async ([path, hash]: File, bytes: ArrayBuffer): Promise<boolean> =>
  isPage(path)
    ? new TextDecoder().decode(bytes).includes(stampOf(hash))
    : (await hashOf(bytes)) === hash;

/** Saves a file only if it is the one that its version lists. Otherwise gives the host's status. */
export async function downloadFile([path, hash]: File): Promise<Response | number> {
  let status = 0;
  // The second address gets past a stale copy in the browser's cache or the host's.
  for (const query of ['', `?v=${hash}`]) {
    const { response, bytes } = await download(path + query, {
      cache: query ? 'reload' : 'default',
    });
    status = response.status;
    if (!(await isFile([path, hash], bytes))) continue;
    const headers = new Headers(response.headers);
    for (const name of ['content-encoding', 'content-length', 'vary']) headers.delete(name);
    const file = new Response(bytes, { headers });
    await (await open()).put(SITE_ROOT + hash, file.clone());
    return file;
  }
  return status;
}

export async function savedHashes(): Promise<Set<string>> {
  return new Set((await (await open()).keys()).map(({ url }) => url.slice(SITE_ROOT.length)));
}

/** Goes on past a file that fails, for as long as the host still has this version. */
export async function downloadAll(files: File[]): Promise<void> {
  const queue = [...files];
  let failures = 0;
  const work = async (): Promise<void> => {
    for (let next = queue.shift(); next; next = queue.shift()) {
      if ((await downloadFile(next).catch(() => 0)) instanceof Response) continue;
      if (++failures % AT_ONCE === 0 && (await askHost()) !== 'same') queue.splice(0);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

export async function keepOnly(hashes: Set<string>): Promise<void> {
  const cache = await open();
  for (const hash of await savedHashes())
    if (!hashes.has(hash)) await cache.delete(SITE_ROOT + hash);
}
