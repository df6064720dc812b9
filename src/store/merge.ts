import type { Games } from './format.ts';
import type { LogEntry, Slots } from './slots.ts';

type Join<Value> = (old: Value, incoming: Value, key: string) => Value;

const own = <Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

function join<Value>(
  old: Readonly<Record<string, Value>>,
  incoming: Readonly<Record<string, Value>>,
  both: Join<Value> = (_, value) => value,
): Record<string, Value> {
  const joined = Object.entries(incoming).map(([key, value]) => {
    const was = own(old, key);
    return [key, was === undefined ? value : both(was, value, key)];
  });
  return { ...old, ...Object.fromEntries(joined) };
}

/** In order of time. Of two entries with one id, the one that was there stays. */
export function mergeLogs(old: LogEntry[], incoming: LogEntry[]): LogEntry[] {
  const known = new Set(old.map(({ id }) => id));
  const added = incoming.filter(({ id }) => !known.has(id) && known.add(id));
  return added.length > 0 ? [...old, ...added].sort((a, b) => a.at - b.at) : old;
}

export interface Merged {
  games: Games;
  /** The old value of each slot in which something gave way. */
  replaced: Games;
}

/** Logs are joined by id, settings and charts entry by entry, and any other slot is replaced whole. */
export function mergeGames(old: Games, incoming: Games): Merged {
  const replaced = new Map<string, Partial<Slots>>();
  const games = join(old, incoming, (oldSlots, slots, game) =>
    join<unknown>(oldSlots, slots, (was, value, slot) => {
      const replace = <Value>(before: Value, after: Value): Value => {
        if (JSON.stringify(before) !== JSON.stringify(after))
          replaced.set(game, { ...replaced.get(game), [slot]: was });
        return after;
      };
      const pair = <Name extends keyof Slots>(_: Name): [Slots[Name], Slots[Name]] =>
        [was, value] as [Slots[Name], Slots[Name]];
      if (slot === 'log') return mergeLogs(...pair(slot));
      if (slot === 'settings') return join(...pair(slot), replace);
      if (slot === 'charts') return join(...pair(slot), (a, b) => join(a, b, replace));
      return replace(was, value);
    }),
  );
  return { games, replaced: Object.fromEntries(replaced) };
}
