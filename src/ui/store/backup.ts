/** Brings a backup or a copy into the store, or clears a game: wholly or not at all, and keeping what gives way. */
import { discardCopy, type Copy } from './copies.ts';
import { editsBetween } from './edits.ts';
import { parseSaved, savedText, type Games } from './format.ts';
import { mergeGames, type Merged } from './merge.ts';
import type { StoreStatus, Store } from './open-store.ts';
import { shelve, type ShelfReason } from './shelf.ts';
import { own } from './slots.ts';

/** Twice what a browser stores, so that every real backup fits. */
export const IMPORT_LIMIT_MB = 10;
/** Settings, figures, bookmarks and slots. Play saves a few hundred. */
export const MOST_VALUES = 5000;

export interface Refusal {
  refused:
    | NonNullable<StoreStatus['unsaved']>
    | 'too-large'
    | 'too-many'
    | 'unreadable'
    | 'not-a-backup'
    | 'damaged'
    | 'newer';
  part?: string;
}

export function readBackup(text: string): Refusal | { games: Games } {
  const { saved, flaw, part } = parseSaved(text);
  if (flaw === 'newer') return { refused: flaw };
  if (flaw) return part === undefined ? { refused: 'not-a-backup' } : { refused: 'damaged', part };
  const tooMany = editsBetween({}, saved.games).length > MOST_VALUES;
  return tooMany ? { refused: 'too-many' } : { games: saved.games };
}

export async function readBackupFile(file: Blob): Promise<Refusal | { games: Games }> {
  if (file.size > IMPORT_LIMIT_MB * 1e6) return { refused: 'too-large' };
  const text = await file.text().catch(() => undefined);
  return text === undefined ? { refused: 'unreadable' } : readBackup(text);
}

function keep(store: Store, reason: ShelfReason, games: Games): boolean {
  if (shelve(store.shelf, reason, savedText(games))) return true;
  store.makeRoom();
  return shelve(store.shelf, reason, savedText(games));
}

/** `next` must follow from the store's games as they are now. */
function replaceGames(
  store: Store,
  next: Games,
  reason: ShelfReason,
  lost: Games,
): Refusal | undefined {
  const { prefix, list, remove } = store.shelf;
  let refused = store.status().unsaved;
  if (refused) return { refused };
  const start = `${prefix}aside:${reason}:`;
  const copies = list(start);
  if (Object.keys(lost).length > 0 && !keep(store, reason, lost)) return { refused: 'full' };
  store.update(() => next);
  refused = store.status().unsaved;
  if (!refused) return undefined;
  for (const name of list(start)) if (!copies.includes(name)) remove(start + name);
  store.revert();
  return { refused };
}

export function importGames(store: Store, incoming: Games): Refusal | Merged {
  store.update();
  const merged = mergeGames(store.games(), incoming);
  return replaceGames(store, merged.games, 'replaced', merged.replaced) ?? merged;
}

/** A copy is the player's own play, so it is not replayed. Once it is back in use, it goes. */
export function restoreCopy(store: Store, copy: Copy): Refusal | Merged {
  const backup = readBackup(copy.text);
  if ('refused' in backup) return backup;
  let outcome = importGames(store, backup.games);
  if ('refused' in outcome && outcome.refused === 'full' && copy.key) {
    // The copy may be taking the very room that its games need.
    store.shelf.remove(copy.key);
    outcome = importGames(store, backup.games);
    if ('refused' in outcome) store.shelf.put(copy.key, copy.text);
  }
  if ('refused' in outcome) store.update();
  else discardCopy(store, copy);
  return outcome;
}

/** A new game starts with the reader's notes, so the two are cleared apart. Only the workshop deletes a player's charts. */
export type Part = 'play' | 'bookmarks';

export function partsOf({ bookmarks, workshop: _, ...play }: Games[string] = {}): Record<
  Part,
  Games[string]
> {
  return { play, bookmarks: bookmarks ? { bookmarks } : {} };
}

/** `anyway` clears first, for when there is no room for the game and its copy at once. */
export function clearGame(
  store: Store,
  id: string,
  anyway = false,
  part: Part = 'play',
): Refusal | { kept: boolean } {
  store.update();
  const { [id]: _, ...others } = store.games();
  const parts = partsOf(own(store.games(), id));
  const slots = Object.entries(own(store.games(), id) ?? {});
  const left = slots.filter(([slot]) => !Object.hasOwn(parts[part], slot));
  const next = left[0] ? { ...others, [id]: Object.fromEntries(left) } : others;
  const lost = { [id]: parts[part] };
  const refusal = replaceGames(store, next, 'cleared', anyway ? {} : lost);
  if (refusal) return refusal;
  const kept = keep(store, 'cleared', lost);
  store.update();
  return { kept };
}
