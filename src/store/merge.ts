import type { Games } from './format.ts';
import { applyEdit, editsBetween, type Branch } from './edits.ts';
import { own, type LogEntry } from './slots.ts';

/** In order of time. Of two entries with one id, the one that was there stays. */
export function mergeLogs(old: LogEntry[], incoming: LogEntry[]): LogEntry[] {
  const known = new Set(old.map(({ id }) => id));
  const added = incoming.filter(({ id }) => !known.has(id) && known.add(id));
  return added.length > 0 ? [...old, ...added].sort((a, b) => a.at - b.at) : old;
}

export interface Merged {
  games: Games;
  /** What came in and was not there already. */
  taken: Games;
  /** What gave way to it. */
  replaced: Games;
}

/** Logs are joined by id, settings and charts entry by entry, and any other slot is replaced whole. */
export function mergeGames(old: Games, incoming: Games): Merged {
  const merged: Merged = { games: old, taken: {}, replaced: {} };
  for (const edit of editsBetween({}, incoming)) {
    const was = edit.path.reduce<unknown>((branch, key) => own(branch as Branch, key), old);
    if (edit.out) {
      const known = new Set(((was ?? []) as LogEntry[]).map(({ id }) => id));
      const added = (edit.value as LogEntry[]).filter(({ id }) => !known.has(id) && known.add(id));
      if (added.length === 0) continue;
      edit.value = added;
    } else if (JSON.stringify(was) === JSON.stringify(edit.value)) continue;
    else if (was !== undefined)
      merged.replaced = applyEdit(merged.replaced, { ...edit, value: was });
    merged.games = applyEdit(merged.games, edit);
    merged.taken = applyEdit(merged.taken, edit);
  }
  return merged;
}
