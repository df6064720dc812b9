/** Reads a language's index. */
import { cached } from '../../core/maps.ts';
import {
  cardFile,
  CODES_FILE,
  indexFolder,
  LEXICON_FILE,
  NUMBERS_FILE,
  type Card,
  type Index,
  type Lexicon,
} from '../../core/search/files.ts';
import {
  addPlaces,
  listRules,
  ORDER,
  tokenMaker,
  type Listed,
  type Places,
} from '../../core/search/layout.ts';
import { grammarOf } from '../../core/search/grammar.ts';
import { fetchJson, inTime } from '../waiting.ts';

/** The part of Pagefind's browser module that we use. It ships no types. */
export interface PagefindModule {
  createInstance: (options: { basePath: string; metaCacheTag: string; noWorker: boolean }) => {
    search: (
      term: string | null,
      options?: { sort: Record<string, 'asc'> },
    ) => Promise<{ results: { id: string; words: number[] }[] }>;
  };
}

/** After any failure, open it again. */
export async function openIndex(
  root: string,
  lang: string,
  script: Promise<PagefindModule>,
): Promise<Index> {
  const basePath = root + indexFolder(lang);
  const files = new Map<string, Promise<unknown>>();
  const read = <Value>(file: string): Promise<Value> =>
    cached(files, file, () => fetchJson(basePath + file)) as Promise<Value>;
  const [lexicon, module] = await Promise.all([read<Lexicon>(LEXICON_FILE), script]);
  const grammar = grammarOf(lexicon.rules);
  const tokenOf = tokenMaker(lexicon.families, lexicon.drawers);
  const pages = listRules(lexicon.pages);
  // The worker would be a second copy of the script to download.
  const pagefind = module.createInstance({ basePath, metaCacheTag: lexicon.tag, noWorker: true });
  const byId = inTime(pagefind.search(null, { sort: { [ORDER]: 'asc' } })).then(({ results }) => {
    if (results.length !== pages.length) throw new Error('The index is not that of the lexicon.');
    return new Map(results.map(({ id }, at) => [id, pages[at]]));
  });
  // Whoever searches hears of a failure.
  byId.catch(() => {});

  return {
    lexicon,
    grammar,
    rules: pages.flat(),
    async find(stem) {
      const token = tokenOf(stem);
      const [{ results }, pageOf] = await Promise.all([inTime(pagefind.search(token)), byId]);
      const places = new Map<Listed, Places>();
      for (const { id, words } of results) addPlaces(places, pageOf.get(id) ?? [], words);
      // Pagefind reports a file that it could not read as no results.
      if (places.size === 0) throw new Error(`The index lacks "${stem}".`);
      return places;
    },
    card: async ({ card: [file, at] }) => (await read<Card[]>(cardFile(file)))[at] as Card,
    codes: () => read(`${CODES_FILE}?${lexicon.tag}`),
    numbers: () => read(`${NUMBERS_FILE}?${lexicon.tag}`),
  };
}
