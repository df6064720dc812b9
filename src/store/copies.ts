/** What has been kept aside, for the player to download, restore or discard. */
import { ASIDE, asideKeys, type Reason } from './aside.ts';
import { NOTHING, parseSaved } from './format.ts';
import { KEY, type Store } from './open-store.ts';

export interface Copy {
  key: string;
  reason: Reason;
  /** Missing for data that still stands in the store's own place, for lack of room. */
  at?: number;
  text: string;
}

const REASONS: Reason[] = ['corrupt', 'newer', 'replaced'];

/** Newest first. */
export function listCopies(store: Store, storage: () => Storage): Copy[] {
  const { unsaved, flaw = 'corrupt' } = store.status();
  try {
    const textOf = (key: string): string => storage().getItem(key) ?? '';
    const copies = asideKeys(storage()).map((key) => {
      const [name, time] = key.slice(ASIDE.length).split(':');
      const reason = REASONS.find((each) => each === name) ?? 'corrupt';
      return { key, reason, at: new Date(Number(time)).getTime() || 0, text: textOf(key) };
    });
    return [
      ...(unsaved === 'held' ? [{ key: KEY, reason: flaw, text: textOf(KEY) }] : []),
      ...copies.sort((a, b) => b.at - a.at),
    ];
  } catch {
    // Blocked storage holds no copies, and the store's status says that it is blocked.
    return [];
  }
}

export function discardCopy(store: Store, storage: () => Storage, { key, text }: Copy): void {
  if (key !== KEY) storage().removeItem(key);
  // An original that is still in place would only be copied again.
  if (storage().getItem(KEY) === text) {
    const { saved } = parseSaved(text);
    // Even an empty store may not fit where a short damaged one stood.
    if (saved === NOTHING) storage().removeItem(KEY);
    else storage().setItem(KEY, JSON.stringify(saved));
  }
  store.update();
}
