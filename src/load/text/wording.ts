import { z } from 'zod';
import { ADDENDUM_KINDS } from '../../core/book/addenda.ts';
import type { Wording } from '../../core/book/model.ts';
import type { Folder } from '../../core/files/folder.ts';
import { slug } from '../../core/files/schema.ts';
import { readYaml, type YamlFile } from '../../core/files/yaml.ts';
import { reservedPages, takesText, type Aid } from '../aid.ts';
import { readPage } from '../page/page.ts';
import { addStrings, stringTree, type StringTree } from './dictionary.ts';
import { checkLanguage } from './locales.ts';

const termSchema = z.strictObject({
  term: z.string().min(1),
  definition: z.string().min(1),
  aliases: z.array(z.string()).default([]).describe('Other words that players search for.'),
  falseFriend: z.string().optional(),
});

const words = z.string().trim().min(1, 'Write the text');

const addendumSchema = z.strictObject({
  id: slug.describe('Its own name, which its translations repeat.'),
  rule: words.optional().describe('The page#anchor of its rule, or a page alone.'),
  kind: z.enum(ADDENDUM_KINDS).optional(),
  title: words.optional().describe('The question, or a title.'),
  text: words,
  source: words.optional().describe('Who says so.'),
  row: words.optional().describe('How import-questions knows that it has brought this one.'),
});

export const stringsSchema = z
  .object({
    glossary: z.record(slug, termSchema).optional(),
    // Strings are never a list, so a game may also have strings of this name.
    addenda: z.union([z.array(addendumSchema), words, stringTree]).optional(),
  })
  .catchall(z.union([words, stringTree]));

function addAddenda(
  { addenda }: Wording,
  list: z.output<typeof addendumSchema>[],
  { placeOf, complain }: YamlFile<unknown>,
): void {
  for (const [at, addendum] of list.entries()) {
    const earlier = addenda.get(addendum.id)?.place;
    if (earlier)
      complain(
        ['addenda', at, 'id'],
        `The id "${addendum.id}" is also at ${earlier.file}:${earlier.line}.`,
        'Give each its own.',
      );
    const [place, rulePlace] = [placeOf(['addenda', at]), placeOf(['addenda', at, 'rule'])];
    addenda.set(addendum.id, { ...addendum, place, rulePlace });
  }
}

export const emptyWording = (path: string, lang: string): Wording => ({
  lang,
  path,
  strings: new Map(),
  terms: new Map(),
  addenda: new Map(),
  pages: new Map(),
  filled: new Map(),
  behind: [],
});

function readWording(
  folder: Folder,
  path: string,
  lang: string,
  reserved: string[],
  isTranslation: boolean,
): Wording {
  const wording = emptyWording(path, lang);
  for (const name of folder.names(path, '.yaml')) {
    const file = readYaml(folder, `${path}/${name}.yaml`, stringsSchema, { allText: true });
    wording.partial ||= !file;
    if (!file) continue;
    const { glossary = {}, addenda = [], ...tree } = file.data;
    if (Array.isArray(addenda)) addAddenda(wording, addenda, file);
    else tree.addenda = addenda;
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
  for (const [key, { text, place }] of wording.strings)
    if (/^addenda\.(.+\.)?kind$/.test(key) && ADDENDUM_KINDS.some((kind) => kind === text))
      folder.report(
        place,
        'This is not in a list, so it hangs on no rule.',
        'Start each entry under "addenda" with a dash and its id, as in "- id: fords".',
        'warning',
      );
  for (const name of folder.names(path, '.mdx')) {
    const file = `${path}/${name}.mdx`;
    if (reserved.includes(name))
      folder.report({ file }, `"${name}" is a reserved address.`, 'Give the page another name.');
    const page = readPage(folder, { file, slug: name, lang, isTranslation });
    if (page) wording.pages.set(name, page);
  }
  return wording;
}

export function readWordings(
  folder: Folder,
  game: string,
  aids: Aid[],
  original?: string,
): Map<string, Wording> {
  const ofData = ['tables', ...aids.flatMap(({ kinds = {} }) => Object.keys(kinds))];
  const path = `games/${game}`;
  const reserved = reservedPages(aids).filter((slug) => !takesText(aids, slug));
  // A folder of pictures or scans is no language.
  const holdsText = (inside: string): boolean =>
    ['.yaml', '.mdx'].some((ending) => folder.names(inside, ending).length > 0);
  return new Map(
    folder
      .folders(path)
      .filter((name) => !ofData.includes(name) && holdsText(`${path}/${name}`))
      .filter((name) => checkLanguage(folder, `${path}/${name}`, name))
      .map((lang) => [
        lang,
        readWording(folder, `${path}/${lang}`, lang, reserved, lang !== original),
      ]),
  );
}
