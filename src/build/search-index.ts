/** Writes each language's search files, from the pages as they were built. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { close } from 'pagefind';
import { generatedPages, pageOf, type Language } from '../load/model.ts';
import { searchRulesSchema } from '../load/text/search-rules.ts';
import {
  cardFile,
  CODES_FILE,
  indexFolder,
  LEXICON_FILE,
  PAGEFIND_SCRIPT,
} from '../search/files.ts';
import { grammarOf } from '../search/grammar.ts';
import { codeCards } from '../search/index/code-cards.ts';
import { slangOf, stepsOf, vocabularyFor } from '../search/index/lexicon.ts';
import { digestOf, indexRecords } from '../search/index/pagefind-files.ts';
import { recordsOf } from '../search/index/records.ts';
import { rulesOf, type Rule } from '../search/index/rules.ts';
import { readSections } from '../search/index/sections.ts';
import type { Lexicon } from '../search/types.ts';
import { accentStyle } from '../site/accent.ts';
import { catalogueOf } from '../site/texts.ts';
import type { BuiltSite } from './built-site.ts';

const topOf = (html: string): string => html.slice(0, html.indexOf('</h1>') + '</h1>'.length);

function readRules({ dir, content }: BuiltSite, lang: string): Rule[] {
  return content.games.flatMap((game) =>
    ['index', ...game.pages, ...generatedPages(game)].flatMap((slug) => {
      const fileIn = (code: string): string =>
        join(dir, code, game.id, slug === 'index' ? '' : slug, 'index.html');
      if (!existsSync(fileIn(lang))) return [];
      const html = readFileSync(fileIn(lang), 'utf8');
      // A generated page only repeats the rules, so its title and description are enough.
      const page = readSections(generatedPages(game).includes(slug) ? topOf(html) : html);
      const original = pageOf(game, lang, slug)?.stale
        ? readSections(readFileSync(fileIn(game.original), 'utf8'))
        : undefined;
      return rulesOf(game, catalogueOf(content, lang, game), slug, page, original);
    }),
  );
}

async function indexLanguage(site: BuiltSite, { code: lang, search }: Language): Promise<void> {
  const write = (path: string, data: string | Uint8Array): void => {
    mkdirSync(dirname(join(site.dir, path)), { recursive: true });
    writeFileSync(join(site.dir, path), data);
  };
  const folder = indexFolder(lang);
  const searchRules = search ?? searchRulesSchema.parse({});
  const grammar = grammarOf(searchRules);
  const rules = readRules(site, lang);
  const { script, files, cards } = await indexRecords(recordsOf(rules, grammar));
  const codes = codeCards(site.content, lang, cards);
  const lexicon: Lexicon = {
    tag: digestOf(files.get('pagefind-entry.json') ?? ''),
    records: rules.length,
    rules: searchRules,
    games: Object.fromEntries(
      site.content.games.map((game) => [game.id, catalogueOf(site.content, lang, game)('title')]),
    ),
    accents: site.content.games.map(accentStyle).join(''),
    words: catalogueOf(site.content, lang).pick(['search.answers']),
    vocabulary: vocabularyFor(rules, grammar),
    slang: slangOf(rules, grammar),
    codes: [...codes.keys()],
    steps: stepsOf(cards),
  };

  write(PAGEFIND_SCRIPT, script);
  for (const [path, data] of files) write(folder + path, data);
  for (const [record, card] of cards) write(folder + cardFile(record), JSON.stringify(card));
  write(folder + CODES_FILE, JSON.stringify(Object.fromEntries(codes)));
  write(folder + LEXICON_FILE, JSON.stringify(lexicon));
}

export async function indexSite(site: BuiltSite): Promise<void> {
  try {
    for (const language of site.content.languages) await indexLanguage(site, language);
  } finally {
    await close();
  }
}
