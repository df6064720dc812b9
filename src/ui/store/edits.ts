/** A change as data, so that any tab can apply it to what it holds without undoing other changes. */
import type { LogEntry } from '../../core/play/types.ts';
import { own } from './slots.ts';

/** Sets the value at a path, or removes it. In a log, `value` joins it and the ids in `out` leave. */
export interface Edit {
  path: string[];
  value?: unknown;
  out?: string[];
}

type Subtree = Record<string, unknown> | undefined;

/**
 * Settings, drafts and chart figures change one by one. A bookmark comes and goes whole, but its
 * heading and its note change apart. Any other slot, such as a tracker, changes whole.
 */
const isLeaf = ([, slot, ...keys]: string[], stays: unknown): boolean =>
  slot !== undefined &&
  keys.length >= (own({ charts: 2, settings: 1, drafts: 1, bookmarks: stays ? 2 : 1 }, slot) ?? 0);

export const valueAt = (tree: unknown, path: string[]): unknown =>
  path.reduce((branch, key) => own(branch as Subtree, key), tree);

function missing(entries: LogEntry[], from: LogEntry[]): LogEntry[] {
  const present = new Set(from);
  return entries.filter((entry) => !present.has(entry));
}

function logEdit(path: string[], old: LogEntry[] = [], next: LogEntry[] = []): Edit {
  // Play changes the end of a log, however long it is.
  let same = 0;
  while (same < old.length && old[same] === next[same]) same++;
  const [was, now] = [old.slice(same), next.slice(same)];
  return { path, value: missing(now, was), out: missing(was, now).map(({ id }) => id) };
}

export function editsBetween(old: unknown, next: unknown, path: string[] = []): Edit[] {
  if (old === next) return [];
  if (path[1] === 'log') return [logEdit(path, old as LogEntry[], next as LogEntry[])];
  if (isLeaf(path, old && next)) return [{ path, value: next }];
  return Object.keys({ ...(old as Subtree), ...(next as Subtree) }).flatMap((key) =>
    editsBetween(own(old as Subtree, key), own(next as Subtree, key), [...path, key]),
  );
}

export function applyEdit<Tree>(games: Tree, { path, value, out }: Edit): Tree {
  function edited(old: unknown, [key, ...rest]: string[]): unknown {
    if (key !== undefined) {
      const next = edited(own(old as Subtree, key), rest);
      const { [key]: _, ...others } = { ...(old as Subtree) };
      return next === undefined ? others : { ...(old as Subtree), [key]: next };
    }
    if (!out) return value;
    const added = value as LogEntry[];
    const gone = new Set([...out, ...added.map(({ id }) => id)]);
    const kept = ((old ?? []) as LogEntry[]).filter(({ id }) => !gone.has(id));
    return [...kept, ...added].sort((a, b) => a.at - b.at);
  }
  return edited(games, path) as Tree;
}
