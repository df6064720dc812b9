/** What `export-texts` and `import-texts` share. */
import { AIDS } from '../aids/list.ts';
import { idsOf, type Content } from '../core/book/model.ts';
import { throwErrors } from '../core/files/faults.ts';
import type { Folder } from '../core/files/folder.ts';
import { suggest } from '../core/files/suggest.ts';
import { ChartError, megabytes } from '../core/importer/types.ts';
import { readContent, unreadIn } from '../load/content.ts';
import { readCsv } from '../load/texts/csv.ts';
import { deskOfGame, deskOfInterface } from '../load/texts/desk.ts';
import type { Desk, ReturnedFile } from '../load/texts/entry.ts';
import { isPo, readPo } from '../load/texts/po.ts';
import { UsageError, type Options } from './command.ts';
import { openBundled } from './disk.ts';
import { checkLanguageTag } from './import-options.ts';
import { readBytes, within } from './spreadsheet.ts';

const LARGEST = 50 * 2 ** 20;

export const TEXT_OPTIONS = {
  lang: {
    type: 'string',
    value: 'TAG',
    help: 'The language of the translation, such as pl or pt-BR.',
  },
  interface: { type: 'boolean', help: "The site's own buttons and menus, in place of a game." },
} as const satisfies Options;

export function languageOf({ lang }: { lang?: string }): string {
  if (!lang) throw new UsageError('Name the language, as in --lang pl.');
  return checkLanguageTag(lang);
}

/** With no `id`, the interface's. A fault in either language's files would hide some of their texts. */
export function deskOf(
  folder: Folder,
  id: string | undefined,
  lang: string,
  content: Content = readContent(folder, openBundled(), AIDS),
): Desk {
  const game = content.games.find((each) => each.id === id);
  if (id && !game) {
    throwErrors(content.faults.filter(({ file }) => file.startsWith(`games/${id}/`)));
    throw new UsageError(`There is no game "${id}". ${suggest(id, idsOf(content.games))}`);
  }
  const desk = game
    ? deskOfGame(folder, content, game, lang)
    : deskOfInterface(folder, content, openBundled(), lang);
  throwErrors(unreadIn(folder, content, [desk.original, desk.wording]));
  return desk;
}

export const readReturned = (
  file: string,
  lang: string,
  encoding?: string,
): Promise<ReturnedFile> =>
  within(file, async () => {
    const bytes = await readBytes(file, LARGEST);
    if (bytes.length > LARGEST)
      throw new ChartError(
        `The file is larger than ${megabytes(LARGEST)}.`,
        'Split it: each part can be imported alone.',
      );
    return isPo(bytes) ? readPo(bytes, lang, encoding) : readCsv(bytes, encoding);
  });
