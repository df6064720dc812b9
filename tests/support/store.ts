import { readFileSync } from 'node:fs';
import type { LogEntry } from '../../src/core/play/types.ts';
import { openStore, type Store } from '../../src/ui/store/open-store.ts';
import { KEY, rootSite, siteAt } from '../../src/ui/store/sites.ts';

export const sample = (name: 'store' | 'backup', variant = '') =>
  readFileSync(
    new URL(`../fixtures/saved/${name}-format-1${variant}.json`, import.meta.url),
    'utf8',
  );

/** As much of `localStorage` as the store uses. `set` is given null to remove a key. */
export function storageOver(
  items: () => Map<string, string>,
  set: (key: string, value: string | null) => void,
) {
  const methods = {
    getItem: (key: string) => items().get(key) ?? null,
    removeItem: (key: string) => set(key, null),
    setItem: set,
  };
  return new Proxy(methods, {
    ownKeys: () => [...items().keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  }) as unknown as Storage;
}

/** A browser's storage with room for so many characters, and tabs that share it. */
export function browserWith(text?: string, room = Infinity) {
  const items = new Map(text === undefined ? [] : [[KEY, text]]);
  const limits = { room };
  const storage = storageOver(
    () => items,
    (key, value) => {
      if (value === null) return void items.delete(key);
      if (
        limits.room < Infinity &&
        [...new Map(items).set(key, value).values()].join('').length > limits.room
      )
        throw new DOMException('No room', 'QuotaExceededError');
      items.set(key, value);
    },
  );
  const aside = () => [...items].filter(([key]) => key.includes(':aside:')).map(([, copy]) => copy);
  /** Opens a page of the site at this base. */
  function tab(base = '/') {
    const store = openStore(base === '/' ? rootSite(() => storage) : siteAt(() => storage, base));
    store.update();
    return store;
  }
  return { items, limits, aside, tab };
}

export const entry = (id: string, at = 0): LogEntry => ({
  id,
  at,
  table: 'combat',
  inputs: { attack: '13', defence: '4' },
  dice: [6],
  rolled: false,
  result: 'X2',
});

export const play = (store: Store, id: string, game = 'east-front') =>
  store.update((games) => ({
    ...games,
    [game]: { ...games[game], log: [...(games[game]?.log ?? []), entry(id)] },
  }));

export const idsOf = (store: Store, game = 'east-front') =>
  store.games()[game]?.log?.map(({ id }) => id);
