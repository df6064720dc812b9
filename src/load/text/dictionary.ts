import { z } from 'zod';
import type { Place } from '../files/faults.ts';
import type { YamlFile } from '../files/yaml.ts';

/** Strings by dotted key, as in `inputs.attack.label`, each with the place where it was written. */
export type Strings = Map<string, { text: string; place: Place }>;

export interface StringTree {
  [key: string]: string | StringTree;
}

const words = z.string().trim().min(1, 'Write the text, in quotes if it starts with #');
export const stringTree: z.ZodType<StringTree> = z.record(
  z.string(),
  z.union([words, z.lazy(() => stringTree)]),
);

export function addStrings(
  strings: Strings,
  tree: StringTree,
  file: Omit<YamlFile<unknown>, 'data'>,
  root: string[] = [],
): void {
  const add = (branch: StringTree, path: string[]): void => {
    for (const [name, value] of Object.entries(branch)) {
      const here = [...path, name];
      const key = here.join('.');
      const earlier = strings.get(key)?.place;
      if (typeof value !== 'string') add(value, here);
      else if (earlier)
        file.complain(
          [...root, ...here],
          `"${key}" is also in ${earlier.file}.`,
          'Keep one of the two. Words for one table alone go under tables.<id>.',
        );
      else {
        // Every number takes the language's form, so i18next's `, number` adds nothing.
        const text = value.replace(/{{\s*(?:-\s*(\w+)|(\w+)\s*,\s*number)\s*}}/g, '{{$1$2}}');
        const [format] = /{{\s*\w+\s*,[^{}]*}}/.exec(text) ?? [];
        if (format)
          file.complain(
            [...root, ...here],
            `${format} asks for a format, which strings do not have.`,
            'Write the name alone, as in {{count}}.',
          );
        strings.set(key, { text, place: file.placeOf([...root, ...here]) });
      }
    }
  };
  add(tree, []);
}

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
