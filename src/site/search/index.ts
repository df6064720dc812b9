/** Makes each language's search files, from the tree of rules. */
import { hash } from 'node:crypto';
import { minifySync } from 'rolldown/utils';
import { catalogueOf } from '../../core/book/catalogue.ts';
import type { Content, Language } from '../../core/book/model.ts';
import { range } from '../../core/maps.ts';
import {
  cardFile,
  CODES_FILE,
  indexFolder,
  LEXICON_FILE,
  NUMBERS_FILE,
  PAGEFIND_SCRIPT,
  type Lexicon,
} from '../../core/search/files.ts';
import { fileOfCard } from '../../core/search/layout.ts';
import { searchSchema } from '../../load/text/locales.ts';
import { TARGETS } from '../browsers.ts';
import type { SiteFiles } from '../finish/built-site.ts';
import { accentStyle } from '../layout/accent.ts';
import { situationFiles } from '../situations/files.ts';
import { codeCards } from './code-cards.ts';
import { entriesOf, type SearchEntry } from './entries.ts';
import { startIndexer, type Indexer } from './indexer.ts';
import { idsByPath, ownNames, textOf } from './records.ts';

/** Sizes move in such steps, so that an edit seldom moves them and with them every file. */
const powerOfTwoNear = (size: number): number => 2 ** Math.round(Math.log2(Math.max(1, size)));

/** More files make a search fetch less, but a build slower and the list of files in every update longer. */
const MOST_DRAWERS = 64;
const drawersFor = (entries: SearchEntry[]): number => {
  const letters = entries.reduce(
    (sum, entry) => sum + [textOf(entry), ...ownNames(entry), ...entry.foreign].join().length,
    0,
  );
  return Math.min(MOST_DRAWERS, powerOfTwoNear(letters / 2500));
};
const cardsInFile = (rules: number): number => powerOfTwoNear(Math.max(4, rules / 150));

const tagOf = (data: string | Uint8Array): string => hash('sha256', data).slice(0, 8);

/** A page's cards as files. */
function cardFilesOf(page: SearchEntry[], most: number): string[] {
  const count = Math.ceil(page.length / most);
  return range(0, count - 1).map((file) =>
    JSON.stringify(
      page.flatMap(({ card }, at) => (fileOfCard(at, page.length, count) === file ? card : [])),
    ),
  );
}

async function indexLanguage(
  content: Content,
  { code: lang, search, numberWords }: Language,
  index: Indexer,
): Promise<[string, Uint8Array | string][]> {
  const pages = entriesOf(content, lang);
  const entries = pages.flat();
  const drawers = drawersFor(entries);
  const settings = search ?? searchSchema.parse({});
  const { script, files, outlines, wordlists } = await index({ pages, settings, drawers });
  const ids = idsByPath(entries);
  const references: Lexicon['references'] = {};
  for (const [id, { card, citers }] of entries.entries())
    for (const path of citers) (references[ids.get(`${card.game}/${path}`) ?? -1] ??= []).push(id);
  const codes = codeCards(content, lang, ids);
  files.set(CODES_FILE, JSON.stringify(Object.fromEntries(codes)));
  files.set(NUMBERS_FILE, JSON.stringify(entries.map(({ keys }) => keys.join())));
  const lexicon: Lexicon = {
    ...wordlists,
    tag: tagOf([...files.values()].map(tagOf).join()),
    pages: pages.map((page, at) => ({
      game: page[0]?.card.game ?? '',
      rules: outlines[at] ?? [],
      cardFiles: cardFilesOf(page, cardsInFile(entries.length)).map((cards) => {
        const name = tagOf(cards);
        files.set(cardFile(name), cards);
        return name;
      }),
    })),
    references,
    drawers,
    numberWords,
    games: Object.fromEntries(
      content.games.map((game) => [game.id, catalogueOf(content, lang, game)('title')]),
    ),
    accents: content.games.map(accentStyle).join(''),
    words: catalogueOf(content, lang).pick(['search.answers']),
    codes: [...codes.keys()],
  };
  files.set(LEXICON_FILE, JSON.stringify(lexicon));
  return [
    [PAGEFIND_SCRIPT, script],
    ...[...files].map(([path, data]): [string, typeof data] => [indexFolder(lang) + path, data]),
  ];
}

/** `drawn` tells that the pages are done. If the indexer is not, the last language gets one of its own. */
export async function searchFiles(
  content: Content,
  drawn: Promise<unknown> = new Promise(() => {}),
): Promise<SiteFiles> {
  const first = startIndexer();
  let second: typeof first | undefined;
  try {
    const [last, ...others] = content.languages.toReversed();
    const early = Promise.all(
      others.toReversed().map((language) => indexLanguage(content, language, first.index)),
    );
    if (await Promise.race([early.then(() => false), drawn.then(() => true)]))
      second = startIndexer();
    const late = last && indexLanguage(content, last, (second ?? first).index);
    const made = await Promise.all([early.then((each) => each.flat()), late ?? []]);
    const files = new Map([...made.flat(), ...(await situationFiles(content))]);
    const options = { module: true, compress: { target: TARGETS } };
    files.set(
      PAGEFIND_SCRIPT,
      minifySync(PAGEFIND_SCRIPT, String(files.get(PAGEFIND_SCRIPT)), options).code,
    );
    return new Map(
      [...files].map(([path, data]) => [
        path,
        () => (typeof data === 'string' ? data : Buffer.from(data)),
      ]),
    );
  } finally {
    await Promise.all([first.stop(), second?.stop()]);
  }
}
