/** Joins a backup or a copy to what is saved. */
import type { LogEntry } from '../../core/play/types.ts';
import { applyEdit, editsBetween, valueAt } from './edits.ts';
import type { Games } from './format.ts';
import type { Bookmark } from './slots.ts';

/** Those whose id is new, each once. */
function newEntries(old: LogEntry[], incoming: LogEntry[]): LogEntry[] {
  const known = new Set(old.map(({ id }) => id));
  return incoming.filter(({ id }) => !known.has(id) && known.add(id));
}

/** In order of time. Of two entries with one id, the one that was there stays. */
export function mergeLogs(old: LogEntry[], incoming: LogEntry[]): LogEntry[] {
  const added = newEntries(old, incoming);
  return added.length > 0 ? [...old, ...added].sort((a, b) => a.at - b.at) : old;
}

/** As whole lines, since "allowed" is no part of "not allowed". */
const holdsNote = (note = '', other = ''): boolean =>
  !other.trim() || `\n${note.trim()}\n`.includes(`\n${other.trim()}\n`);

/** Two notes that differ are both kept, one under the other. The heading that was there stays. */
export function joinBookmarks(old: Bookmark | undefined, incoming: Bookmark): Bookmark {
  if (!old || holdsNote(old.note, incoming.note)) return old ?? incoming;
  const notes = holdsNote(incoming.note, old.note) ? [incoming.note] : [old.note, incoming.note];
  return { ...old, note: notes.map((note) => note?.trim()).join('\n\n') };
}

export interface Merged {
  games: Games;
  /** What came in and was not there already. */
  taken: Games;
  /** What gave way to it. */
  replaced: Games;
  /** How many rules had a different note on each side, and now have both. */
  joined: number;
}

/** Logs are joined by id, settings, charts and bookmarks entry by entry, and any other slot is replaced whole. */
export function mergeGames(old: Games, incoming: Games): Merged {
  const merged: Merged = { games: old, taken: {}, replaced: {}, joined: 0 };
  for (const edit of editsBetween({}, incoming)) {
    const was = valueAt(old, edit.path);
    if (edit.out) {
      const added = newEntries((was ?? []) as LogEntry[], edit.value as LogEntry[]);
      if (added.length === 0) continue;
      edit.value = added;
    } else if (edit.path[1] === 'bookmarks') {
      const [mine, theirs] = [was as Bookmark | undefined, edit.value as Bookmark];
      edit.value = joinBookmarks(mine, theirs);
      if (edit.value === mine) continue;
      if (!holdsNote(theirs.note, mine?.note)) merged.joined++;
    } else if (JSON.stringify(was) === JSON.stringify(edit.value)) continue;
    else if (was !== undefined)
      merged.replaced = applyEdit(merged.replaced, { ...edit, value: was });
    merged.games = applyEdit(merged.games, edit);
    merged.taken = applyEdit(merged.taken, edit);
  }
  return merged;
}
