import { z } from 'zod';
import type { Behind } from '../checks/stale.ts';
import type { Place } from '../files/faults.ts';
import type { Folder } from '../files/folder.ts';
import { readYaml } from '../files/yaml.ts';
import { slug } from '../schema.ts';
import { addStrings, stringTree, type Strings, type StringTree } from './dictionary.ts';
import type { TranslationRecord } from './fingerprints.ts';
import { checkLanguage } from './locales.ts';
import { readPage, type Page } from '../page/page.ts';

const DATA_FOLDERS = ['tables', 'examples', 'charts'];
export const RESERVED_PAGES = ['sheet', 'search'];

const termSchema = z.strictObject({
  term: z.string().min(1),
  definition: z.string().min(1),
  aliases: z.array(z.string()).default([]).describe('Other words that players search for.'),
  falseFriend: z.string().optional(),
});

export const stringsSchema = z
  .object({ glossary: z.record(slug, termSchema).optional() })
  .catchall(z.union([z.string().trim().min(1, 'Write the text'), stringTree]));

export type Term = z.output<typeof termSchema> & { place: Place };

/** A game in one language: only what was written in it, with nothing standing in. */
export interface Edition {
  lang: string;
  path: string;
  strings: Strings;
  terms: Map<string, Term>;
  pages: Map<string, Page>;
  /** A file of strings was too faulty to read, so what is missing cannot be told. */
  partial?: boolean;
  behind: Behind[];
  /** What a translation's `translated.json` should now hold, unless a fault hides that. */
  record?: TranslationRecord;
}

function readEdition(folder: Folder, path: string, lang: string): Edition {
  const edition: Edition = {
    lang,
    path,
    strings: new Map(),
    terms: new Map(),
    pages: new Map(),
    behind: [],
  };
  for (const name of folder.names(path, '.yaml')) {
    const file = readYaml(folder, `${path}/${name}.yaml`, stringsSchema, { allText: true });
    edition.partial ||= !file;
    if (!file) continue;
    const { glossary = {}, ...tree } = file.data;
    addStrings(edition.strings, tree as StringTree, file);
    for (const [id, term] of Object.entries(glossary)) {
      if (edition.terms.has(id))
        file.complain(
          ['glossary', id],
          `The term "${id}" is also in another file.`,
          'Keep one of the two.',
        );
      edition.terms.set(id, { ...term, place: file.placeOf(['glossary', id]) });
    }
  }
  for (const name of folder.names(path, '.mdx')) {
    const file = `${path}/${name}.mdx`;
    if (RESERVED_PAGES.includes(name))
      folder.report({ file }, `"${name}" is a reserved address.`, 'Give the page another name.');
    const page = readPage(folder, file, name, lang);
    if (page) edition.pages.set(name, page);
  }
  return edition;
}

export function readEditions(folder: Folder, game: string): Map<string, Edition> {
  const path = `games/${game}`;
  // A folder of pictures or scans is no language.
  const holdsText = (inside: string): boolean =>
    ['.yaml', '.mdx'].some((ending) => folder.names(inside, ending).length > 0);
  return new Map(
    folder
      .folders(path)
      .filter((name) => !DATA_FOLDERS.includes(name) && holdsText(`${path}/${name}`))
      .filter((name) => checkLanguage(folder, `${path}/${name}`, name))
      .map((lang) => [lang, readEdition(folder, `${path}/${lang}`, lang)]),
  );
}
