import { filesFrom, Folder } from '../../core/files/folder.ts';
import type { Aid } from '../aid.ts';
import { readContent } from '../content.ts';
import { schemaFiles } from '../json-schemas.ts';
import { recordFile, recordText } from '../translations/record.ts';
import type { Draft } from './table-files.ts';
import { nearestStarter } from './words.ts';

export const STARTER_GAME = 'two-rivers';

/** The files of a folder that holds the invented game. The first language is its original. */
export function starterFiles(languages: string[], bundled: Folder, aids: Aid[]): Draft {
  const copyOf = (from: string, to: string): [string, string][] =>
    [...bundled.files.keys()]
      .filter((path) => path.startsWith(`starter/game/${from}`) && !path.endsWith('/'))
      .map((path) => [
        path.replace(`starter/game/${from}`, `games/${STARTER_GAME}/${to}`),
        bundled.text(path) ?? '',
      ]);
  const files = new Map([
    ...copyOf('game.yaml', 'game.yaml').map(([path, text]): [string, string] => [
      path,
      text.replace(/^original: \S+/m, `original: ${languages[0]}`),
    ]),
    ...copyOf('sequence.yaml', 'sequence.yaml'),
    ...copyOf('tables/', 'tables/'),
    ...copyOf('examples/', 'examples/'),
    // They are SVG, and so text.
    ...copyOf('pictures/', 'pictures/'),
    ...languages.flatMap((lang) => copyOf(`${nearestStarter(bundled, lang)}/`, `${lang}/`)),
    ['site.yaml', bundled.text('starter/site.yaml') ?? ''],
    ...schemaFiles(aids),
  ]);

  const [game] = readContent(new Folder(filesFrom(files)), bundled, aids).games;
  for (const wording of game?.wordings.values() ?? [])
    if (wording.record) files.set(recordFile(wording), recordText(wording.record));
  return files;
}
