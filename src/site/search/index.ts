/** Makes each language's search files, from the pages as they are drawn. */
import { close } from 'pagefind';
import { catalogueOf } from '../../core/book/catalogue.ts';
import { pathOf, type Address } from '../../core/book/link.ts';
import {
  pageOf,
  slugsOf,
  type Content,
  type Language,
  type SiteState,
} from '../../core/book/model.ts';
import { cached } from '../../core/maps.ts';
import {
  cardFile,
  CODES_FILE,
  indexFolder,
  LEXICON_FILE,
  PAGEFIND_SCRIPT,
  type Lexicon,
} from '../../core/search/files.ts';
import { grammarOf, type Grammar } from '../../core/search/grammar.ts';
import { searchSchema } from '../../load/text/locales.ts';
import type { SiteFiles } from '../finish/built-site.ts';
import { accentStyle } from '../layout/accent.ts';
import { codeCards } from './code-cards.ts';
import { entriesOf, type SearchEntry } from './entries.ts';
import { slangOf, stepsOf, vocabularyFor } from './lexicon.ts';
import { indexRecords, tagOf } from './pagefind-files.ts';
import { recordsOf } from './records.ts';
import { readSections, type PageText } from './sections.ts';

/** Waits until the page is drawn. */
type TextAt = (address: Address) => Promise<PageText>;

async function readEntries(
  content: Content,
  textAt: TextAt,
  lang: string,
  grammar: Grammar,
): Promise<SearchEntry[]> {
  const entries: SearchEntry[] = [];
  for (const game of content.games) {
    for (const slug of slugsOf(game)) {
      const textIn = (code: string): Promise<PageText> =>
        textAt({ lang: code, game: game.id, page: slug });
      const original = pageOf(game, lang, slug)?.stale ? await textIn(game.original) : undefined;
      const t = catalogueOf(content, lang, game);
      entries.push(...entriesOf(game, t, grammar, slug, await textIn(lang), original));
    }
  }
  return entries;
}

async function indexLanguage(
  content: Content,
  textAt: TextAt,
  { code: lang, search }: Language,
): Promise<[string, Buffer | string][]> {
  const folder = indexFolder(lang);
  const settings = search ?? searchSchema.parse({});
  const grammar = grammarOf(settings);
  const entries = await readEntries(content, textAt, lang, grammar);
  const { script, files, cards } = await indexRecords(recordsOf(entries, grammar));
  const codes = codeCards(content, lang, cards);
  const lexicon: Lexicon = {
    tag: tagOf(files.get('pagefind-entry.json') ?? ''),
    records: entries.length,
    rules: settings,
    games: Object.fromEntries(
      content.games.map((game) => [game.id, catalogueOf(content, lang, game)('title')]),
    ),
    accents: content.games.map(accentStyle).join(''),
    words: catalogueOf(content, lang).pick(['search.answers']),
    vocabulary: vocabularyFor(entries, grammar),
    slang: slangOf(entries, grammar),
    codes: [...codes.keys()],
    steps: stepsOf(cards),
  };

  return [
    [PAGEFIND_SCRIPT, script],
    ...[...files].map(([path, data]): [string, Buffer] => [folder + path, Buffer.from(data)]),
    ...[...cards].map(([record, card]): [string, string] => [
      folder + cardFile(record),
      JSON.stringify(card),
    ]),
    [folder + CODES_FILE, JSON.stringify(Object.fromEntries(codes))],
    [folder + LEXICON_FILE, JSON.stringify(lexicon)],
  ];
}

/** Starts at once, so that Pagefind's process indexes one language while Astro draws the next. */
export function startSearch(content: Content): {
  onPage: SiteState['onPage'];
  files: Promise<SiteFiles>;
} {
  const texts = new Map<string, PromiseWithResolvers<PageText>>();
  const awaited = (path: string): PromiseWithResolvers<PageText> =>
    cached(texts, path, () => Promise.withResolvers());

  async function index(): Promise<SiteFiles> {
    const textAt: TextAt = (page) => awaited(pathOf(page)).promise;
    const made = [];
    for (const language of content.languages)
      made.push(await indexLanguage(content, textAt, language));
    return new Map(made.flat().map(([path, data]) => [path, () => data]));
  }

  const files = index().finally(close);
  // Whoever waits for them hears of a failure.
  files.catch(() => {});
  return {
    onPage: (path, body, description) => awaited(path).resolve(readSections(body, description)),
    files,
  };
}
