import { z } from 'zod';
import type { NumberWords } from '../../core/book/numbers.ts';
import type { Folder } from '../../core/files/folder.ts';
import { FORMAT } from '../../core/files/forms.ts';
import { LANGUAGE } from '../../core/files/schema.ts';
import { readYaml } from '../../core/files/yaml.ts';
import type { Strings } from '../../core/i18n/strings.ts';
import { cached } from '../../core/maps.ts';
import type { SearchSettings } from '../../core/search/grammar.ts';
import { addStrings, stringTree } from './dictionary.ts';

const words = z
  .union([z.string(), z.array(z.string())])
  .transform((list) => [list].flat().join(' ').split(/\s+/).filter(Boolean))
  .default([]);

const changes = z.record(z.string().min(1), z.string()).default({});

/** Each list is words with spaces between them, or a YAML list. */
export const searchSchema = z.strictObject({
  endings: words.describe('Inflections that a word drops, so that its forms find one another.'),
  stems: words.describe('Stems that look as if they had an ending, and must keep it.'),
  innerChanges: changes.describe('Letters that alternate inside a stem, as in { ue: o }.'),
  finalChanges: changes.describe('Letters that alternate at the end of a stem, as in { rz: r }.'),
  changedEndings: changes.describe('Endings that may stand for another, as in { dze: ga }.'),
  families: z
    .array(words)
    .default([])
    .describe('Everyday words that stand for one another, as in "shoot shot fire".'),
  elision: words.describe('Words that join the next with an apostrophe.'),
  filler: words.describe('Words of a question that name no rule.'),
  weak: words.describe('Words such as "who" and "when", which only choose between close rules.'),
  denials: words.describe(
    'Words such as "not" and "unless", which an excerpt should not leave out.',
  ),
});

export const numberingSchema = z.strictObject({
  rules: words.describe('Words for a rule, as in "Rule 7". A final * stands for any ending.'),
  parts: words.describe('Other words that a heading is numbered by, as in "Step B".'),
  see: words.describe('Words that point to a rule, as in "see 1.5".'),
  ranges: words.describe('Words between the ends of a range.'),
  lists: words.describe('Words between the numbers of a list.'),
  units: words.describe('Words that follow a figure, as in "1.5 hexes".'),
});

export const localeSchema = z.strictObject({
  format: z.coerce.number().max(FORMAT, 'This locale needs a newer Vademecum').optional(),
  name: z.string().optional().describe("The language's name for itself."),
  fallback: z
    .union([z.boolean(), z.stringbool()])
    .optional()
    .describe('Stands in for the strings that other languages lack.'),
  search: searchSchema.optional(),
  numbering: numberingSchema.optional(),
  strings: stringTree.default({}),
});

/** A language's interface, as one content folder gives it. */
export interface Locale {
  name?: string;
  fallback?: boolean;
  search?: SearchSettings;
  numbering?: NumberWords;
  strings: Strings;
  /** One of its files was too faulty to read. */
  partial?: boolean;
}

export function checkLanguage(folder: Folder, file: string, lang: string): boolean {
  if (!LANGUAGE.test(lang))
    folder.report({ file }, `"${lang}" is not a language tag.`, 'Name it as in "de" or "pt-BR".');
  return LANGUAGE.test(lang);
}

/** A locale is `locales/<lang>.yaml`, with any files in `locales/<lang>/` merged in. */
export function readLocales(folder: Folder): Map<string, Locale> {
  const languages = new Set([...folder.names('locales', '.yaml'), ...folder.folders('locales')]);
  const locales = new Map<string, Locale>();
  for (const lang of [...languages].filter((each) =>
    checkLanguage(folder, `locales/${each}`, each),
  )) {
    const parts = folder
      .names(`locales/${lang}`, '.yaml')
      .map((name) => `locales/${lang}/${name}.yaml`);
    const locale: Locale = { strings: new Map() };
    for (const path of [`locales/${lang}.yaml`, ...parts].filter((each) => folder.has(each))) {
      const file = readYaml(folder, path, localeSchema, { allText: true });
      locale.partial ||= !file;
      if (!file) continue;
      locale.name ??= file.data.name;
      locale.fallback ??= file.data.fallback;
      locale.search ??= file.data.search;
      locale.numbering ??= file.data.numbering;
      addStrings(locale.strings, file.data.strings, file, ['strings']);
    }
    locales.set(lang, locale);
  }
  return locales;
}

const known = new WeakMap<Folder, Map<string, Locale>>();

/** Read once, though `dev` asks at every edit and `new` for every language. */
export const bundledLocales = (bundled: Folder): Map<string, Locale> =>
  cached(known, bundled, readLocales);
