import { resolve } from 'node:path';
import { BUNDLED } from './bundled.ts';
import { readCharts } from './charts.ts';
import { checkEditions } from './checks/editions.ts';
import { checkLinks } from './checks/links.ts';
import { checkStale } from './checks/stale.ts';
import { sortOutStrays } from './checks/strays.ts';
import { readExamples } from './examples.ts';
import { Folder, type Trust } from './files/folder.ts';
import { readGameData } from './game.ts';
import { readLanguages } from './languages.ts';
import type { Content, Game } from './model.ts';
import { readSequence } from './sequence.ts';
import { readSheet } from './sheet.ts';
import { readEditions } from './text/edition.ts';

/** These stand beside the games in a language's addresses. */
export const RESERVED_GAMES = ['search', 'saved'];

function readGame(folder: Folder, id: string): Game | undefined {
  if (RESERVED_GAMES.includes(id))
    folder.report(
      { file: `games/${id}` },
      `"${id}" is a reserved address.`,
      'Give the game another name.',
    );
  const data = readGameData(folder, id);
  const editions = readEditions(folder, id);
  if (!data) return undefined;
  const withAids = {
    ...data,
    sequence: readSequence(folder, data),
    charts: readCharts(folder, data),
  };
  const written = [...editions.values()].flatMap(({ pages }) => [...pages.keys()]);
  return {
    ...withAids,
    original: data.file.data.original,
    examples: readExamples(folder, withAids),
    sheet: readSheet(folder, withAids),
    editions,
    pages: [...new Set([...data.file.data.pages, ...data.tableIds, ...written])].filter(
      (slug) => slug !== 'index',
    ),
  };
}

/**
 * Reads a whole content folder and lists every fault in it. In the bundled folder, a gap in a
 * language that a game calls complete is an error. Elsewhere the original stands in.
 */
export function readContent(
  root: string = BUNDLED,
  { bundled = BUNDLED, ...trust }: Trust & { bundled?: string } = {},
): Content {
  const folder = new Folder(resolve(root), trust);
  const isBundled = folder.root === resolve(bundled);
  const ids = folder.folders('games');
  if (ids.length === 0)
    folder.report(
      { file: 'games' },
      `There is no game in ${folder.root}.`,
      'Check the path, or start a folder with "vademecum new".',
    );
  const games = ids.flatMap((id) => readGame(folder, id) ?? []);
  sortOutStrays(folder, games);
  const completeIn = (game: Game): string[] => (isBundled ? game.file.data.complete : []);

  const written = games.flatMap((game) => [...game.editions.keys(), ...completeIn(game)]);
  const { languages, coverage } = readLanguages(
    folder,
    isBundled ? undefined : bundled,
    written,
    games.flatMap(completeIn),
  );
  const codes = languages.map(({ code }) => code);
  for (const game of games) {
    coverage.push(...checkEditions(folder, game, codes, completeIn(game)));
    checkStale(folder, game, languages, completeIn(game));
  }
  checkLinks(folder, games, codes);
  return { root: folder.root, languages, games, faults: folder.faults, coverage };
}
