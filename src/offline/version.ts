/** One build of the site, as the service worker knows it. */
export interface Version {
  id: string;
  /** For each language, and for `SHARED`: every file's address from the site's root, with its hash. */
  parts: Record<string, Record<string, string>>;
}

export const HASH_BYTES = 8;
export const SHARED = '';
export const WORKER = 'sw.js';
export const NOT_FOUND = '404.html';
export const NOT_SAVED = 'not-saved/';

/** From a page to the worker. */
export type Order = { save: string[] } | { apply: true };

/** From the worker to a page. */
export interface Status {
  state: 'saving' | 'ready' | 'failed';
  /** A whole version is saved that is not the one this page came from. */
  update?: boolean;
  reload?: boolean;
}

export function findFile(
  version: Version,
  path: string,
): { part: string; hash: string } | undefined {
  for (const [part, files] of Object.entries(version.parts))
    if (Object.hasOwn(files, path)) return { part, hash: files[path] ?? '' };
  return undefined;
}

export async function hashOf(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes), 0, HASH_BYTES);
  return [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
