import { throwErrors, type Fault } from '../core/files/faults.ts';
import type { Content, Game, Wording } from '../core/book/model.ts';
import { Folder } from '../core/files/folder.ts';
import { readAids, takesText, type Aid } from './aid.ts';
import { checkAddenda } from './checks/addenda.ts';
import { checkLinks } from './checks/links.ts';
import { sortOutStrays } from './checks/strays.ts';
import { checkWordings } from './checks/wordings.ts';
import { readGameData } from './game.ts';
import { readLanguages } from './languages.ts';
import { readPrintings } from './printings/record.ts';
import { readSite } from './site.ts';
import { readStandIns, readStarterWords } from './starter/words.ts';
import { readWordings } from './text/wording.ts';
import { checkBehind } from './translations/behind.ts';
import { recordFile } from './translations/record.ts';
import { checkSlips } from './translations/slips.ts';
import { fillPages } from './translations/stand-ins.ts';

/** These stand beside the games in a language's addresses. */
export const RESERVED_GAMES = ['search', 'saved'];

function readGame(folder: Folder, id: string, aids: Aid[]): Game | undefined {
  if (RESERVED_GAMES.includes(id))
    folder.report(
      { file: `games/${id}` },
      `"${id}" is a reserved address.`,
      'Give the game another name.',
    );
  const data = readGameData(folder, id);
  const wordings = readWordings(folder, id, aids, data?.file.data.original);
  if (!data) return undefined;
  const { strings } = wordings.get(data.file.data.original) ?? {};
  // A cell stands for its own sentence, unless it is a key to one.
  for (const [key, sentence] of data.sentences)
    if (![key, key.replace(/^tables\.[^.]+\./, '')].some((each) => strings?.has(each)))
      strings?.set(key, sentence);
  const written = [...wordings.values()]
    .flatMap(({ pages }) => [...pages.keys()])
    .filter((slug) => !takesText(aids, slug));
  const game: Game = {
    ...data,
    original: data.file.data.original,
    aids: new Map(),
    wordings,
    printings: readPrintings(folder, id),
    pages: [...new Set([...data.file.data.pages, ...data.tableIds, ...written])].filter(
      (slug) => slug !== 'index',
    ),
  };
  readAids(folder, game, aids);
  return game;
}

/**
 * Reads a whole content folder and lists every fault in it. In the bundled folder, a gap in a
 * language that a game calls complete is an error. Elsewhere the original stands in.
 */
export function readContent(folder: Folder, bundled: Folder, aids: Aid[]): Content {
  const isBundled = folder.root === bundled.root;
  const ids = folder.folders('games');
  if (ids.length === 0)
    folder.report(
      { file: 'games' },
      `There is no game in ${folder.root}.`,
      'Check the path, or start a folder with "vademecum new".',
    );
  const games = ids.flatMap((id) => readGame(folder, id, aids) ?? []);
  sortOutStrays(folder, games);
  const branding = readSite(folder, ids);
  const standIns = readStandIns(bundled);
  const completeIn = (game: Game): string[] => (isBundled ? game.file.data.complete : []);

  const written = games.flatMap((game) => [...game.wordings.keys(), ...completeIn(game)]);
  const { languages, coverage } = readLanguages(
    folder,
    isBundled ? undefined : bundled,
    standIns,
    written,
    games.flatMap(completeIn),
    branding.names,
  );
  const codes = languages.map(({ code }) => code);
  for (const game of games) {
    checkBehind(folder, game, languages, completeIn(game));
    fillPages(folder, game);
    coverage.push(...checkWordings(folder, game, codes, completeIn(game), standIns));
  }
  checkLinks(folder, games, codes);
  const { root, files, faults } = folder;
  const content: Content = {
    root,
    files,
    branding,
    languages,
    games,
    faults,
    coverage,
    starterWords: (lang) => readStarterWords(bundled, lang),
    catalogues: new Map(),
    books: new Map(),
  };
  for (const game of games) for (const { finish } of game.aids.values()) finish?.(content);
  checkAddenda(folder, content);
  for (const game of games) checkSlips(folder, content, game);
  return content;
}

/** The faults that keep some of these languages' texts, or their records, from being read. */
export function unreadIn(folder: Folder, { faults }: Content, wordings: Wording[]): Fault[] {
  const unread = wordings.flatMap(({ path, pages, partial }) => [
    ...folder.names(path, '.mdx').flatMap((slug) => (pages.has(slug) ? [] : `${path}/${slug}.`)),
    ...(partial ? [`${path}/`, `${path}.`] : [recordFile({ path })]),
  ]);
  return faults.filter(({ file }) => unread.some((path) => file.startsWith(path)));
}

/** The faults that a draft brings. Throws if one is an error, but for a gap in a translation. */
export function freshFaults(before: Content, after: Content): Fault[] {
  const known = new Set(before.faults.map(({ found }) => found));
  const fresh = after.faults.filter(({ found }) => !known.has(found));
  throwErrors(
    fresh
      .filter(({ found }) => !/not translated|(page|glossary) lacks|are stale/i.test(found))
      .map((fault) => ({
        ...fault,
        mend: `Nothing was written, since this would follow. ${fault.mend}`,
      })),
  );
  return fresh;
}
