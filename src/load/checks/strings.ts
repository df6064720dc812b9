import { listOf, type Fault } from '../../core/files/faults.ts';
import { Folder } from '../../core/files/folder.ts';
import { suggest } from '../../core/files/suggest.ts';
import { baseKey, baseKeys, pluralForms, type Strings } from '../../core/i18n/strings.ts';

const MOST_LISTED = 8;

export interface Translation {
  lang: string;
  /** Where a missing string should be written. */
  file: string;
  strings: Strings;
  /** What a gap in this language counts as. */
  severity: Fault['severity'];
  /** Some of its strings could not be read. */
  partial?: boolean;
}

const placeholdersOf = (text: string): string[] =>
  [...text.matchAll(/{{\s*(\w+)\s*}}/g)].map(([, name = '']) => name);

/** Each string that the references have, with the placeholders that they use in it. */
export function expectedStrings(references: Strings[]): Map<string, Set<string>> {
  const expected = new Map<string, Set<string>>();
  for (const [key, { text }] of references.flatMap((strings) => [...strings])) {
    expected.set(
      baseKey(key),
      new Set([...(expected.get(baseKey(key)) ?? []), ...placeholdersOf(text)]),
    );
  }
  return expected;
}

export function checkPlaceholders(
  folder: Folder,
  { lang, strings, severity }: Translation,
  expected: Map<string, Set<string>>,
): void {
  const forms = pluralForms(lang);
  const seen = new Set<string>();
  for (const [key, { text, place }] of strings) {
    const base = baseKey(key);
    const known = expected.get(base);
    for (const name of placeholdersOf(text).filter(
      (each) => known && each !== 'count' && !known.has(each),
    )) {
      folder.report(
        place,
        `"${key}" uses {{${name}}}, which the original does not.`,
        'Keep the names in {{…}} as they are.',
      );
    }
    if (key === base || seen.has(base)) continue;
    seen.add(base);
    for (const form of forms.filter((each) => !strings.has(`${base}_${each}`))) {
      folder.report(
        place,
        `"${base}" lacks the plural form _${form}.`,
        `Add ${base}_${form}. This language needs: ${forms.join(', ')}.`,
        form === 'other' ? 'error' : severity,
      );
    }
  }
}

/** A string that the original lacks is never shown. Most are misspelt or wrongly indented. */
export function checkSpare(
  folder: Folder,
  { strings }: Translation,
  expected: Map<string, unknown>,
): void {
  const own = baseKeys(strings);
  const missing = [...expected.keys()].filter((key) => !own.has(key));
  for (const [key, { place }] of [...strings]
    .filter(([each]) => !expected.has(baseKey(each)))
    .slice(0, MOST_LISTED))
    folder.report(
      place,
      `The original has no string "${key}".`,
      missing.length > 0 ? suggest(key, missing) : 'Remove it, or add it to the original.',
      'warning',
    );
}

const bare = (text: string): string => text.toLowerCase().replace(/\.$/, '');

/** Reports the strings that only stand in for a meaning, and gives their keys. */
function checkUndescribed(folder: Folder, strings: Strings, standIns: string[]): string[] {
  const found = [...strings]
    .filter(([, { text }]) => standIns.some((each) => bare(each) === bare(text)))
    .map(([key, entry]) => ({ key: baseKey(key), ...entry }));
  for (const [first, ...others] of Map.groupBy(found, ({ place }) => place.file).values())
    if (first)
      folder.report(
        first.place,
        `These still say "${first.text}": ${listOf([first, ...others].map(({ key }) => key))}.`,
        'Write what each result means.',
        'warning',
      );
  return found.map(({ key }) => key);
}

/** Reports the strings that a language lacks, and counts those that it has. */
export function checkComplete(
  folder: Folder,
  { lang, file, strings, severity, partial }: Translation,
  expected: Map<string, unknown>,
  standIns: string[],
  mend = 'Add these strings.',
): [number, number] {
  const own = baseKeys(strings);
  const missing = [...expected.keys()].filter((key) => !own.has(key));
  if (missing.length > 0 && !partial)
    folder.report({ file }, `Not translated into ${lang}: ${listOf(missing)}.`, mend, severity);
  const undescribed = new Set(
    checkUndescribed(folder, strings, standIns).filter((key) => expected.has(key)),
  );
  return [expected.size - missing.length - undescribed.size, expected.size];
}
