import { readFileSync } from 'node:fs';
import { KEY, openStore, type Store } from '../../src/store/open-store.ts';
import type { LogEntry } from '../../src/store/slots.ts';

export const sample = (name: 'store' | 'backup') =>
  readFileSync(new URL(`../fixtures/saved/${name}-format-1.json`, import.meta.url), 'utf8');

/** A browser's storage with room for so many characters, and tabs that share it. */
export function browserWith(text?: string, room = Infinity) {
  const items = new Map(text === undefined ? [] : [[KEY, text]]);
  const limits = { room };
  const storage: Storage = {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
    setItem(key, value) {
      if ([...new Map(items).set(key, value).values()].join('').length > limits.room)
        throw new DOMException('No room', 'QuotaExceededError');
      items.set(key, value);
    },
  };
  const aside = () => [...items].filter(([key]) => key !== KEY).map(([, copy]) => copy);
  return { items, limits, aside, storage: () => storage, tab: () => openStore(() => storage) };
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
