/** Copies of saved text that would otherwise be overwritten. Only the player removes them. */
import type { Flaw } from './format.ts';

export type Reason = Flaw | 'replaced';

export const ASIDE = 'vademecum:aside:';

export const asideKeys = (storage: Storage): string[] =>
  Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? '').filter((key) =>
    key.startsWith(ASIDE),
  );

/** False when there is no room for the copy. */
export function keepAside(storage: Storage, reason: Reason, text: string): boolean {
  try {
    if (asideKeys(storage).some((key) => storage.getItem(key) === text)) return true;
    let at = Date.now();
    while (storage.getItem(`${ASIDE}${reason}:${at}`) !== null) at += 1;
    storage.setItem(`${ASIDE}${reason}:${at}`, text);
    return true;
  } catch {
    return false;
  }
}
