/** Reads a language's index. Whatever has been read is kept, so a keystroke pays for one word. */
import { cardFile, CODES_FILE, indexFolder, LEXICON_FILE } from './files.ts';
import type { Card, Lexicon } from './types.ts';

interface Found {
  id: string;
  words: number[];
}

/** The part of Pagefind's browser module that we use. It ships no types. */
export interface PagefindModule {
  createInstance: (options: { basePath: string; metaCacheTag: string; noWorker: boolean }) => {
    search: (term: string | null, options?: object) => Promise<{ results: Found[] }>;
  };
}

export interface Index {
  lexicon: Lexicon;
  find: (token: string) => Promise<Found[]>;
  recordsOf: (game: string) => Promise<Set<string>>;
  card: (record: string) => Promise<Card>;
  codes: () => Promise<Record<string, Card[]>>;
}

/** A failure is forgotten, so that the next keystroke tries again. */
function remembered<Value>(load: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const known = new Map<string, Promise<Value>>();
  return (key) => {
    const value = known.get(key) ?? load(key);
    known.set(key, value);
    value.catch(() => known.delete(key));
    return value;
  };
}

export async function openIndex(
  root: string,
  lang: string,
  script: Promise<PagefindModule>,
): Promise<Index> {
  const basePath = root + indexFolder(lang);
  const read = remembered(async (file): Promise<unknown> => {
    const response = await fetch(basePath + file);
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
    return response.json();
  });
  const [lexicon, module] = await Promise.all([read(LEXICON_FILE) as Promise<Lexicon>, script]);
  // The worker would be a second copy of the script to download.
  const pagefind = module.createInstance({ basePath, metaCacheTag: lexicon.tag, noWorker: true });
  return {
    lexicon,
    find: remembered(async (token) => (await pagefind.search(token)).results),
    recordsOf: remembered(async (game) => {
      const { results } = await pagefind.search(null, { filters: { game } });
      return new Set(results.map(({ id }) => id));
    }),
    card: (record) => read(cardFile(record)) as Promise<Card>,
    codes: () => read(CODES_FILE) as Promise<Record<string, Card[]>>,
  };
}
