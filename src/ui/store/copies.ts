/** What has been kept aside, for the player to download, restore or discard. */
import { NO_GAMES, parseSaved, type Games } from './format.ts';
import type { Store } from './open-store.ts';
import type { ShelfReason, Shelf } from './shelf.ts';
import { KEY, ROOT, sharedText } from './sites.ts';

export interface Copy {
  /** Missing for a text that stands in a store's own place. */
  key?: string;
  reason: ShelfReason;
  at?: number;
  text: string;
}

const REASONS: ShelfReason[] = [
  'newer',
  'replaced',
  'cleared',
  'deleted',
  'restarted',
  'note',
  'shared',
];

export const gamesIn = ({ text }: Copy): Games => parseSaved(text).saved.games;

/** Newest first. The first release's copies end in their time, and may be any site's. */
export function copiesOn({ prefix, get, list }: Shelf): Copy[] {
  try {
    const copies = [...new Set([prefix, ROOT])].flatMap((owner) =>
      list(`${owner}aside:`).flatMap((name) => {
        const [why, time, tag] = name.split(':');
        if (owner !== prefix && tag !== undefined) return [];
        const key = `${owner}aside:${name}`;
        const reason = REASONS.find((each) => each === why) ?? 'corrupt';
        return { key, reason, at: new Date(Number(time)).getTime() || 0, text: get(key) ?? '' };
      }),
    );
    return copies.sort((a, b) => b.at - a.at);
  } catch {
    // Blocked storage holds no copies, and the store's status says that it is blocked.
    return [];
  }
}

export function listCopies(store: Store): Copy[] {
  const { shelf } = store;
  const { unsaved, flaw = 'corrupt' } = store.status();
  const copies = copiesOn(shelf);
  if (unsaved === 'held') return [{ reason: flaw, text: shelf.read() ?? '' }, ...copies];
  const shared = !unsaved && shelf.prefix !== ROOT && sharedText(shelf);
  const isNews = shared && String(shared.length) !== shelf.get(`${shelf.prefix}inherited`);
  return isNews ? [...copies, { reason: 'shared', text: shared }] : copies;
}

export function discardCopy(store: Store, { key, reason, text }: Copy): void {
  const { prefix, put, remove, read, write } = store.shelf;
  if (key) remove(key);
  else if (reason === 'shared') put(`${prefix}inherited`, String(text.length));
  const { saved, flaw } = parseSaved(text);
  // A flawed original that is still in place would only be copied again.
  if (flaw && read() === text) {
    // Even an empty store may not fit where a short damaged one stood.
    if (saved === NO_GAMES && prefix === ROOT) remove(KEY);
    else write(JSON.stringify(saved));
  }
  store.update();
}
