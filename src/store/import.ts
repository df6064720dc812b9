/** Brings a backup into the store, wholly or not at all. */
import { asideKeys, keepAside } from './aside.ts';
import { FORMAT, parseSaved, type Games } from './format.ts';
import { mergeGames } from './merge.ts';
import type { Store } from './open-store.ts';

/** Twice what a browser stores, so that every real backup fits. */
export const IMPORT_LIMIT_MB = 10;

export type Refusal =
  'too-large' | 'unreadable' | 'not-a-backup' | 'damaged' | 'newer' | 'blocked' | 'full' | 'held';

export type Imported = { refused: Refusal; part?: string } | { added: number; replaced: boolean };

const countEntries = (games: Games): number =>
  Object.values(games).reduce((sum, { log }) => sum + (log?.length ?? 0), 0);

export function importText(store: Store, storage: () => Storage, text: string): Imported {
  const { saved, flaw, part } = parseSaved(text);
  if (flaw === 'newer') return { refused: flaw };
  if (flaw) return part === undefined ? { refused: 'not-a-backup' } : { refused: 'damaged', part };

  store.update();
  const { unsaved } = store.status();
  if (unsaved) return { refused: unsaved };

  const before = store.games();
  const { games, replaced } = mergeGames(before, saved.games);
  const replaces = Object.keys(replaced).length > 0;
  const copies = asideKeys(storage());
  const copy = JSON.stringify({ format: FORMAT, games: replaced });
  if (replaces && !keepAside(storage(), 'replaced', copy)) return { refused: 'full' };

  const refused = store.attempt(() => games);
  if (!refused) return { added: countEntries(games) - countEntries(before), replaced: replaces };
  for (const key of asideKeys(storage())) if (!copies.includes(key)) storage().removeItem(key);
  store.update();
  return { refused };
}

export async function importFile(
  store: Store,
  storage: () => Storage,
  file: Blob,
): Promise<Imported> {
  if (file.size > IMPORT_LIMIT_MB * 1e6) return { refused: 'too-large' };
  const text = await file.text().catch(() => undefined);
  return text === undefined ? { refused: 'unreadable' } : importText(store, storage, text);
}
