import { z } from 'zod';
import type { Wording } from '../../core/book/model.ts';
import type { Folder } from '../../core/files/folder.ts';
import { slug } from '../../core/files/schema.ts';
import { readYaml } from '../../core/files/yaml.ts';
import { reservedPages, type Aid } from '../aid.ts';
import { readPage } from '../page/page.ts';
import { addStrings, stringTree, type StringTree } from './dictionary.ts';
import { checkLanguage } from './locales.ts';

const termSchema = z.strictObject({
  term: z.string().min(1),
  definition: z.string().min(1),
  aliases: z.array(z.string()).default([]).describe('Other words that players search for.'),
  falseFriend: z.string().optional(),
});

export const stringsSchema = z
  .object({ glossary: z.record(slug, termSchema).optional() })
  .catchall(z.union([z.string().trim().min(1, 'Write the text'), stringTree]));

function readWording(folder: Folder, path: string, lang: string, reserved: string[]): Wording {
  const wording: Wording = {
    lang,
    path,
    strings: new Map(),
    terms: new Map(),
    pages: new Map(),
    behind: [],
  };
  for (const name of folder.names(path, '.yaml')) {
    const file = readYaml(folder, `${path}/${name}.yaml`, stringsSchema, { allText: true });
    wording.partial ||= !file;
    if (!file) continue;
    const { glossary = {}, ...tree } = file.data;
    addStrings(wording.strings, tree as StringTree, file);
    for (const [id, term] of Object.entries(glossary)) {
      if (wording.terms.has(id))
        file.complain(
          ['glossary', id],
          `The term "${id}" is also in another file.`,
          'Keep one of the two.',
        );
      wording.terms.set(id, { ...term, place: file.placeOf(['glossary', id]) });
    }
  }
  for (const name of folder.names(path, '.mdx')) {
    const file = `${path}/${name}.mdx`;
    if (reserved.includes(name))
      folder.report({ file }, `"${name}" is a reserved address.`, 'Give the page another name.');
    const page = readPage(folder, file, name, lang);
    if (page) wording.pages.set(name, page);
  }
  return wording;
}

export function readWordings(folder: Folder, game: string, aids: Aid[]): Map<string, Wording> {
  const ofData = ['tables', ...aids.flatMap(({ kinds = {} }) => Object.keys(kinds))];
  const path = `games/${game}`;
  // A folder of pictures or scans is no language.
  const holdsText = (inside: string): boolean =>
    ['.yaml', '.mdx'].some((ending) => folder.names(inside, ending).length > 0);
  return new Map(
    folder
      .folders(path)
      .filter((name) => !ofData.includes(name) && holdsText(`${path}/${name}`))
      .filter((name) => checkLanguage(folder, `${path}/${name}`, name))
      .map((lang) => [lang, readWording(folder, `${path}/${lang}`, lang, reservedPages(aids))]),
  );
}
