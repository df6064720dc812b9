/** Has Pagefind index one language's records. */
import { hash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { createIndex } from 'pagefind';
import { cached } from '../../core/maps.ts';
import { cardFile, idInRecord, type Card, type Lexicon } from '../../core/search/files.ts';

export interface IndexRecord {
  game: string;
  cards: Card[];
  content: string;
  /** How many words that is. */
  length: number;
}

export interface Indexed extends Pick<Lexicon, 'tag' | 'cardFiles'> {
  script: string;
  /** The cards, and what the script reads, by path. */
  files: Map<string, Uint8Array | string>;
  /** Each rule's id in the index, by its game and path. */
  ids: Map<string, string>;
}

/** The records are stemmed already, so every language takes the build of Pagefind with no stemmer. */
const LANGUAGE = 'und';
/** In word positions. Pagefind's own 20,000 would have one question download most of the index. */
const LEAST_CHUNK = 500;
const LEAST_CARDS = 2;
const READ_BY_SCRIPT = /^(index\/|filter\/|wasm\.)|\.pf_meta$|entry\.json$/;

const tagOf = (data: string | Uint8Array): string => hash('sha256', data).slice(0, 12);

/** Sizes move in such steps, so that an edit seldom moves them and with them every file. */
export const powerOfTwoUpTo = (most: number): number =>
  2 ** Math.floor(Math.log2(Math.max(1, most)));

function check({ errors }: { errors: string[] }): void {
  if (errors.length > 0) throw new Error(`Pagefind could not index the site: ${errors.join(' ')}`);
}

/**
 * Pagefind's own fragments would show the reader our stems, so cards take their place. A record's
 * address is its cards' digest, which gives it a new id when they change.
 */
export async function indexRecords(records: IndexRecord[], mostFiles: number): Promise<Indexed> {
  const total = (of: (record: IndexRecord) => number): number =>
    records.reduce((sum, record) => sum + of(record), 0);
  const cardFiles = powerOfTwoUpTo(
    Math.min(mostFiles, total(({ cards }) => cards.length) / LEAST_CARDS),
  );
  process.env.PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE = String(
    LEAST_CHUNK * powerOfTwoUpTo((2 * total(({ length }) => length)) / LEAST_CHUNK / mostFiles),
  );
  const { index, errors } = await createIndex({ forceLanguage: LANGUAGE, maxFragments: 1 });
  if (!index) throw new Error(`Pagefind did not start: ${errors.join(' ')}`);
  const byUrl = new Map<string, Card[]>();
  const added = records.map(({ game, cards, content }, at) => {
    const url = tagOf(at + JSON.stringify(cards));
    byUrl.set(url, cards);
    return index.addCustomRecord({ url, content, language: LANGUAGE, filters: { game: [game] } });
  });
  (await Promise.all(added)).forEach(check);
  const written = await index.getFiles();
  check(written);

  const indexed: Indexed = { tag: '', cardFiles, script: '', files: new Map(), ids: new Map() };
  const filed = new Map<string, Record<string, Card[]>>();
  for (const file of written.files.sort((a, b) => (a.path < b.path ? -1 : 1))) {
    const path = file.path.replaceAll('\\', '/');
    if (path === 'pagefind.js') indexed.script = new TextDecoder().decode(file.content);
    else if (READ_BY_SCRIPT.test(path)) indexed.files.set(path, file.content);
    else if (path.startsWith('fragment/')) {
      const text = gunzipSync(file.content).toString();
      const fragments = JSON.parse(text.slice(text.indexOf('{'))) as Record<
        string,
        { url: string }
      >;
      for (const [record, { url }] of Object.entries(fragments)) {
        const cards = byUrl.get(url);
        if (!cards) throw new Error(`Pagefind wrote ${path} in a form that we cannot read.`);
        if (cards[0])
          cached(filed, cardFile(record, cardFiles), (): Record<string, Card[]> => ({}))[record] =
            cards;
        for (const [at, card] of cards.entries())
          indexed.ids.set(`${card.game}/${card.path}`, idInRecord(record, at));
      }
    }
  }
  for (const [path, cards] of filed) indexed.files.set(path, JSON.stringify(cards));
  return { ...indexed, tag: tagOf(indexed.files.get('pagefind-entry.json') ?? '') };
}
