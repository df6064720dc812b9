import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readContent } from '../load/content.ts';
import { schemaFiles } from '../load/json-schemas.ts';
import { recordFile, recordText } from '../load/text/fingerprints.ts';
import { nearestStarter, STARTER } from './starter/words.ts';
import { writeDraft } from './starter/write.ts';

export const STARTER_GAME = 'two-rivers';

const starterText = (path: string): string => readFileSync(join(STARTER, 'game', path), 'utf8');

const copyOf = (from: string, to: string): [string, string][] =>
  readdirSync(join(STARTER, 'game', from)).map((name) => [
    `games/${STARTER_GAME}/${to}/${name}`,
    starterText(`${from}/${name}`),
  ]);

/** Writes the invented game into an empty folder. The first language is its original. */
export function startFolder(root: string, languages: string[]): void {
  const game = starterText('game.yaml').replace(/^original: \S+/m, `original: ${languages[0]}`);
  const files = new Map([
    [`games/${STARTER_GAME}/game.yaml`, game],
    ...copyOf('tables', 'tables'),
    ...languages.flatMap((lang) => copyOf(nearestStarter(lang), lang)),
    ...schemaFiles(),
  ]);
  writeDraft(root, files);
  const written = readContent(root).games.find(({ id }) => id === STARTER_GAME);
  for (const edition of written?.editions.values() ?? [])
    if (edition.record)
      writeDraft(root, new Map([[recordFile(edition), recordText(edition.record)]]));
}
