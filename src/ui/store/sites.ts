/**
 * Where a site's text lives. The first release had one text for all the sites of a host. A site at
 * the root goes on with that key, and any other starts from what the first release left there.
 */
import { shelfOf, type Obstacle, type Shelf } from './shelf.ts';

export const ROOT = 'vademecum:';
export const KEY = `${ROOT}store`;

/** The first release's last text, once a site at the root has written over it. */
const SHARED = `${ROOT}shared`;
/** Ends a text that belongs to the root alone. The first release would keep a field, but drops this. */
const OWN = '\t';
/** A longer text is not worth a copy's room, so it stays shared. */
const LONGEST_SHARED = 500_000;

export interface Site extends Shelf {
  read: () => string | null;
  write: (text: string) => Obstacle | undefined;
}

export function sharedText({ get }: Shelf): string | null {
  const text = get(KEY);
  return text && !text.endsWith(OWN) ? text : get(SHARED);
}

export function rootSite(storage: () => Storage): Site {
  const shelf = shelfOf(storage, ROOT);
  const { get, put } = shelf;
  return {
    ...shelf,
    read: () => get(KEY),
    write(text) {
      const old = get(KEY);
      const shared = old && !old.endsWith(OWN) && (old.length > LONGEST_SHARED || put(SHARED, old));
      return put(KEY, shared ? text : text + OWN);
    },
  };
}

export function siteAt(storage: () => Storage, base: string): Site {
  const shelf = shelfOf(storage, `${ROOT}${base}:`);
  const { prefix, get, put } = shelf;
  const key = `${prefix}store`;
  return {
    ...shelf,
    read() {
      const text = get(key);
      const inherited = text === null && sharedText(shelf);
      if (!inherited) return text;
      put(`${prefix}inherited`, String(inherited.length));
      // Without room for a copy, the text is read where it lies.
      put(key, inherited);
      return inherited;
    },
    write: (text) => put(key, text),
  };
}
