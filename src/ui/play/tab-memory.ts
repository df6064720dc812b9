/** What one tab remembers through reloads and from page to page. Without storage, it lasts for the page. */

const FORMAT = 1;

export interface TabMemory {
  read: <Value>(key: string) => Value | undefined;
  write: (key: string, value: unknown) => void;
  /** Writing waits for this, so that it does not hold up a tap. */
  save: () => void;
  /** Saves, and reads afresh if the page ever returns: the tab's other pages may write meanwhile. */
  leave: () => void;
}

export function tabMemory(storage: () => Storage, prefix: string): TabMemory {
  const values = new Map<string, unknown>();
  const unsaved = new Set<string>();
  function save(): void {
    for (const key of unsaved)
      try {
        storage().setItem(prefix + key, JSON.stringify({ format: FORMAT, value: values.get(key) }));
        unsaved.delete(key);
      } catch {
        // The next change tries again.
      }
  }
  return {
    read<Value>(key: string): Value | undefined {
      try {
        if (!values.has(key)) {
          const { format, value } = JSON.parse(storage().getItem(prefix + key) ?? '{}');
          values.set(key, format === FORMAT ? value : undefined);
        }
      } catch {
        // It is as if the tab were new.
      }
      return values.get(key) as Value | undefined;
    },
    write(key, value) {
      values.set(key, value);
      unsaved.add(key);
    },
    save,
    leave() {
      save();
      for (const key of values.keys()) if (!unsaved.has(key)) values.delete(key);
    },
  };
}
