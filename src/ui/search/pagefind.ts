/** Reads a language's index. Whatever has been read is kept, so a keystroke pays for one word. */
import { cached, groupBy } from '../../core/maps.ts';
import {
  cardFile,
  CODES_FILE,
  idInRecord,
  indexFolder,
  LEXICON_FILE,
  type Card,
  type Index,
  type Lexicon,
  type PagefindResult,
} from '../../core/search/files.ts';
import { START_TOKEN } from '../../core/search/tokens.ts';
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
  const starts = search(START_TOKEN).then(
    (all) => new Map(all.map(({ id, words }) => [id, words.sort((a, b) => a - b)])),
  );
  // Whoever searches hears of a failure.
  starts.catch(() => {});

  async function find(token: string): Promise<PagefindResult[]> {
    const [results, inRecord] = await Promise.all([search(token), starts]);
    return results.flatMap(({ id, words }) => {
      const own = inRecord.get(id) ?? [];
      return [...groupBy(words, (word) => own.findLastIndex((start) => start < word))].map(
        ([at, places]) => ({
          id: idInRecord(id, at),
          words: places.map((place) => place - (own[at] ?? 0) - 1),
        }),
      );
    });
  }

  async function recordsOf(game: string): Promise<Set<string>> {
    const [results, inRecord] = await Promise.all([search(null, { filters: { game } }), starts]);
    return new Set(
      results.flatMap(({ id }) => inRecord.get(id)?.map((_, at) => idInRecord(id, at)) ?? []),
    );
  }

  async function card(id: string): Promise<Card> {
    const [record = '', at] = id.split('/');
    const cards = await read(`${cardFile(record, lexicon.cardFiles)}?${lexicon.tag}`);
    const found = (cards as Record<string, Card[]>)[record]?.[Number(at)];
    if (!found) throw new Error('The site has changed since its index was opened.');
    return found;
  }

  return {
    lexicon,
    find: remembered(find),
    recordsOf: remembered(recordsOf),
    card,
    codes: () => read(CODES_FILE) as Promise<Record<string, Card[]>>,
  };
}
