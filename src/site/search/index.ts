/** Makes each language's search files, from the tree of rules. */
import { minifySync } from 'rolldown/utils';
import { catalogueOf } from '../../core/book/catalogue.ts';
import { slugsOf, type Content, type Language } from '../../core/book/model.ts';
import { bookOf } from '../../core/book/rules.ts';
import {
  CODES_FILE,
  indexFolder,
  LEXICON_FILE,
  PAGEFIND_SCRIPT,
  type Lexicon,
} from '../../core/search/files.ts';
import { searchSchema } from '../../load/text/locales.ts';
import { TARGETS } from '../browsers.ts';
import type { SiteFiles } from '../finish/built-site.ts';
import { accentStyle } from '../layout/accent.ts';
import { codeCards } from './code-cards.ts';
import { entriesOf } from './entries.ts';
import { startIndexer, type Indexer } from './indexer.ts';

/** What one book's pages and search should come to, in all its languages. The index may overshoot. */
const FILES_OF_BOOK = 1700;

/**
 * About how many files the cards may take, and the index too. With more, a search and an update fetch
 * less of them, but every update brings a longer list of files. The roots balance the two.
 */
function mostFiles(content: Content): number {
  const { games, languages } = content;
  const ofGames = games.map((game) => {
    const { rules, pages } = bookOf(content, game, game.original);
    const room = Math.max(64, (FILES_OF_BOOK / languages.length - pages.size) / 2);
    return Math.min(8 * pages.size, 4.2 * Math.sqrt(rules.length), room);
  });
  const pages = games.flatMap(slugsOf).length;
  return Math.min(
    ofGames.reduce((sum, each) => sum + each, 1),
    36 * Math.sqrt(pages),
  );
}

/** Pagefind has no option for this, and calls whatever `fetch` is in scope. */
const OWN_FETCH = 'let fetch; export const fetchWith = (own) => { fetch = own; };';

const withOwnFetch = (script: string): string =>
  minifySync(PAGEFIND_SCRIPT, OWN_FETCH + script, { module: true, compress: { target: TARGETS } })
    .code;

async function indexLanguage(
  content: Content,
  { code: lang, search, numberWords }: Language,
  index: Indexer,
): Promise<[string, Uint8Array | string][]> {
  const folder = indexFolder(lang);
  const settings = search ?? searchSchema.parse({});
  const { script, files, ids, ...made } = await index({
    entries: entriesOf(content, lang),
    settings,
    mostFiles: mostFiles(content),
  });
  const codes = codeCards(content, lang, ids);
  const lexicon: Lexicon = {
    ...made,
    rules: settings,
    numberWords,
    games: Object.fromEntries(
      content.games.map((game) => [game.id, catalogueOf(content, lang, game)('title')]),
    ),
    accents: content.games.map(accentStyle).join(''),
    words: catalogueOf(content, lang).pick(['search.answers']),
    codes: [...codes.keys()],
  };
  files.set(CODES_FILE, JSON.stringify(Object.fromEntries(codes)));
  files.set(LEXICON_FILE, JSON.stringify(lexicon));
  return [
    [PAGEFIND_SCRIPT, script],
    ...[...files].map(([path, data]): [string, typeof data] => [folder + path, data]),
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
    const files = new Map(made.flat());
    files.set(PAGEFIND_SCRIPT, withOwnFetch(String(files.get(PAGEFIND_SCRIPT))));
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
