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
