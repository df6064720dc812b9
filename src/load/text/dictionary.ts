import { z } from 'zod';
import type { YamlFile } from '../../core/files/yaml.ts';
import type { Strings } from '../../core/i18n/strings.ts';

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
