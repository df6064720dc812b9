/** Reads a language's index. Whatever has been read is kept, so a keystroke pays for one word. */
import { cached } from '../../core/maps.ts';
import {
  cardFile,
  CODES_FILE,
  indexFolder,
  LEXICON_FILE,
  type Card,
  type Index,
  type Lexicon,
  type PagefindResult,
} from '../../core/search/files.ts';
import { fetchInTime, fetchJson } from '../waiting.ts';

/** The part of Pagefind's browser module that we use. It ships no types. */
export interface PagefindModule {
  /** Added by our build. */
  fetchWith: (own: (address: string) => Promise<Response>) => void;
  createInstance: (options: { basePath: string; metaCacheTag: string; noWorker: boolean }) => {
    search: (term: string | null, options?: object) => Promise<{ results: PagefindResult[] }>;
  };
}

/** JSON, gzip, or Pagefind's own signature where a host has unpacked the file. */
// eslint-disable-next-line no-control-regex
const FILE_START = /^({|\x1f|pagefind_dcd)/;

function remembered<Value>(load: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const known = new Map<string, Promise<Value>>();
  return (key) => cached(known, key, () => load(key));
}

/** After any failure, open it again. */
export async function openIndex(
  root: string,
  lang: string,
  script: Promise<PagefindModule>,
): Promise<Index> {
  const basePath = root + indexFolder(lang);
  const read = remembered((file) => fetchJson(basePath + file));
  const [lexicon, module] = await Promise.all([read(LEXICON_FILE) as Promise<Lexicon>, script]);
  // Pagefind sets no time limit, and reports a file that it could not fetch as no results.
  let failure: unknown;
  module.fetchWith(async (address) => {
    try {
      const bytes = await (await fetchInTime(address)).arrayBuffer();
      if (!FILE_START.test(new TextDecoder().decode(bytes.slice(0, 12))))
        throw new Error(`Something else came in place of ${address}.`);
      return new Response(bytes);
    } catch (error) {
      throw (failure = error);
    }
  });
  // The worker would be a second copy of the script to download.
  const pagefind = module.createInstance({ basePath, metaCacheTag: lexicon.tag, noWorker: true });
  async function search(term: string | null, options?: object): Promise<PagefindResult[]> {
    const { results } = await pagefind.search(term, options);
    if (failure) throw failure;
    return results;
  }
  return {
    lexicon,
    find: remembered(search),
    recordsOf: remembered(
      async (game) => new Set((await search(null, { filters: { game } })).map(({ id }) => id)),
    ),
    card: (record) => read(cardFile(record)) as Promise<Card>,
    codes: () => read(CODES_FILE) as Promise<Record<string, Card[]>>,
  };
}
