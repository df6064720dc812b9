/** One build of the site, as the service worker knows it. */
export interface Version {
  id: string;
  /** For each language, and for `SHARED`: every file's address from the site's root, with its hash. */
  parts: Record<string, Record<string, string>>;
}

export const HASH_BYTES = 8;
export const SHARED = '';
export const WORKER = 'sw.js';
/** Holds the stamp of the version that the host has. */
export const BEACON = 'sw-version.txt';
/** A copy of 404.html, which the site's owner may replace. */
export const NOT_FOUND = 'not-found.html';
export const NOT_SAVED = 'not-saved/';
/** Every page ends in a stamp of its hash, which lasts through whatever a host does to its markup. */
export const stampOf = (hash: string): string => `vademecum-${hash}`;
export const STAMP = /vademecum-[\da-f]{16}/;
export const isPage = (path: string): boolean => /(^|\/|\.html)$/.test(path);

/** Why the saved rules may be out of date. `stuck` is an update that keeps failing. */
export type Trouble = 'stuck' | 'moved' | 'gone';

/** From a page to the worker. */
export type PageMessage = { save: string[] } | { apply: true } | { later: true };

/** From the worker to a page. Pages of every earlier version hear it too, so add and never rename. */
export interface WorkerMessage {
  state: 'saving' | 'ready' | 'failed' | Trouble;
  text?: string;
  /** A version is ready that is not the one this page came from. */
  update?: boolean;
  /** The words of the bar. A control with none is left out. */
  offer?: [message: string, backUp: string, apply: string, later: string];
  /** The reader has put it off, so it waits in the contents. */
  quiet?: boolean;
  /** Something failed, so the page should ask again soon. */
  again?: boolean;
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
