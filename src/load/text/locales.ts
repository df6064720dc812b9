import { z } from 'zod';
import type { Folder } from '../files/folder.ts';
import { readYaml } from '../files/yaml.ts';
import { FORMAT, LANGUAGE } from '../schema.ts';
import { addStrings, stringTree, type Strings } from './dictionary.ts';
import { searchRulesSchema, type SearchRules } from './search-rules.ts';

export const localeSchema = z.strictObject({
  format: z.coerce.number().max(FORMAT, 'This locale needs a newer Vademecum').optional(),
  name: z.string().optional().describe("The language's name for itself."),
  fallback: z
    .union([z.boolean(), z.stringbool()])
    .optional()
    .describe('Stands in for the strings that other languages lack.'),
  search: searchRulesSchema.optional(),
  strings: stringTree.default({}),
});

/** A language's interface, as one content folder gives it. */
export interface Locale {
  name?: string;
  fallback?: boolean;
  search?: SearchRules;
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
      addStrings(locale.strings, file.data.strings, file, ['strings']);
    }
    locales.set(lang, locale);
  }
  return locales;
}
