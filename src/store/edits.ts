/** A change as data, so that any tab can apply it to what it holds without undoing other changes. */
import type { Games } from './format.ts';
import { own, type LogEntry } from './slots.ts';

/** Sets the value at a path, or removes it. In a log, `value` joins it and the ids in `out` leave. */
export interface Edit {
  path: string[];
  value?: unknown;
  out?: string[];
}

export type Branch = Record<string, unknown> | undefined;

/** Settings and chart figures change one by one. Any other slot, such as a tracker, changes whole. */
const isLeaf = ([, slot, ...keys]: string[]): boolean =>
  slot !== undefined && keys.length >= (slot === 'charts' ? 2 : slot === 'settings' ? 1 : 0);

function missing(entries: unknown = [], from: unknown = []): LogEntry[] {
  const present = new Set(from as LogEntry[]);
  return (entries as LogEntry[]).filter((entry) => !present.has(entry));
}

export function editsBetween(old: unknown, next: unknown, path: string[] = []): Edit[] {
  if (old === next) return [];
  if (path[1] === 'log')
    return [{ path, value: missing(next, old), out: missing(old, next).map(({ id }) => id) }];
  if (isLeaf(path)) return [{ path, value: next }];
  return Object.keys({ ...(old as Branch), ...(next as Branch) }).flatMap((key) =>
    editsBetween(own(old as Branch, key), own(next as Branch, key), [...path, key]),
  );
}

export function applyEdit(games: Games, { path, value, out }: Edit): Games {
  function edited(old: unknown, [key, ...rest]: string[]): unknown {
    if (key !== undefined) {
      const next = edited(own(old as Branch, key), rest);
      const { [key]: _, ...others } = { ...(old as Branch) };
      return next === undefined ? others : { ...(old as Branch), [key]: next };
    }
    if (!out) return value;
    const added = value as LogEntry[];
    const gone = new Set([...out, ...added.map(({ id }) => id)]);
    const kept = ((old ?? []) as LogEntry[]).filter(({ id }) => !gone.has(id));
    return [...kept, ...added].sort((a, b) => a.at - b.at);
  }
  return edited(games, path) as Games;
}
