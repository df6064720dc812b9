/** One site's part of the storage that all the sites of a host share. */
import type { Flaw } from './format.ts';

/** Why a write failed. */
export type Obstacle = 'blocked' | 'full';

export interface Shelf {
  /** Starts each of this site's keys. */
  prefix: string;
  get: (key: string) => string | null;
  put: (key: string, text: string) => Obstacle | undefined;
  remove: (key: string) => void;
  /** What follows `start` in each key that has it. */
  list: (start: string) => string[];
}

/** `storage` is a function because a browser that blocks storage throws at the very mention of it. */
export const shelfOf = (storage: () => Storage, prefix: string): Shelf => ({
  prefix,
  get: (key) => storage().getItem(key),
  put(key, text) {
    try {
      storage().setItem(key, text);
      return undefined;
    } catch (error) {
      return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  },
  remove: (key) => storage().removeItem(key),
  list: (start) =>
    Object.keys(storage()).flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : [])),
});

/** Starts with the time, and no other tab will think of it. */
export const newName = (at: number = Date.now()): string =>
  `${at}:${Math.random().toString(36).slice(2, 10)}`;

/** `shared`: the first release has saved more on this host since this site took its data. */
export type ShelfReason =
  Flaw | 'replaced' | 'cleared' | 'deleted' | 'restarted' | 'note' | 'shared';

/** Keeps a copy that only the player removes. False when there is no room for it. */
export function shelve(
  { prefix, get, put, list }: Shelf,
  reason: ShelfReason,
  text: string,
): boolean {
  const start = `${prefix}aside:${reason}:`;
  try {
    return list(start).some((name) => get(start + name) === text) || !put(start + newName(), text);
  } catch {
    return false;
  }
}
