/** Strings as authors write them: by dotted key, with plural forms, in layers. */
import type { Place } from '../files/faults.ts';

/** Strings by dotted key, as in `inputs.attack.label`, each with the place where it was written. */
export type Strings = Map<string, { text: string; place: Place }>;

const PLURAL = /_(zero|one|two|few|many|other)$/;

export const baseKey = (key: string): string => key.replace(PLURAL, '');

export const baseKeys = (strings: Strings): Set<string> =>
  new Set([...strings.keys()].map(baseKey));

const EVERYDAY_COUNTS = [...Array(200).keys(), 0.5, 1.5];

/** Leaves out the forms that only millions take. Those read `_other`. */
export function pluralForms(lang: string): string[] {
  const rules = new Intl.PluralRules(lang);
  return [...new Set(['other', ...EVERYDAY_COUNTS.map((count) => rules.select(count))])];
}

/** Plain text by key. Each layer overrides the earlier ones, a string's plural forms all together. */
export function flatten(layers: (Strings | undefined)[]): Record<string, string> {
  const merged = new Map<string, string>();
  for (const layer of layers.filter((each) => each !== undefined)) {
    const overridden = baseKeys(layer);
    for (const key of merged.keys()) if (overridden.has(baseKey(key))) merged.delete(key);
    for (const [key, entry] of layer) merged.set(key, entry.text);
  }
  return Object.fromEntries(merged);
}
