interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** The value kept under a key of a Map or WeakMap, made on first use. It may be undefined. */
export function cached<Key, Value>(
  cache: Cache<Key, Value>,
  key: Key,
  make: (key: Key) => Value,
): Value {
  const kept = cache.get(key);
  if (kept !== undefined || cache.has(key)) return kept as Value;
  const made = make(key);
  cache.set(key, made);
  return made;
}

/** `Map.groupBy`, which Safari lacks before 17.4. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) cached(groups, keyOf(item), (): Item[] => []).push(item);
  return groups;
}

/** The whole numbers from one to the other, both included. */
export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);
