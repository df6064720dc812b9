/** Has Pagefind index one language's records. */
import { hash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { close, createIndex, type IndexFile } from 'pagefind';
import { cached } from '../../core/maps.ts';
import { cardFile, idInRecord, type Card, type Lexicon } from '../../core/search/files.ts';

export interface IndexRecord {
  game: string;
  cards: Card[];
  content: string;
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
/** Of a record's content for each position that it adds to the index, roughly. */
const LETTERS = 10;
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

/** Pagefind's own fragments would show the reader our stems, so cards take their place. */
function withCards(written: IndexFile[], byUrl: Map<string, Card[]>, cardFiles: number): Indexed {
  const indexed: Indexed = { tag: '', cardFiles, script: '', files: new Map(), ids: new Map() };
  const filed = new Map<string, Record<string, Card[]>>();
  for (const file of written.sort((a, b) => (a.path < b.path ? -1 : 1))) {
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

/** Resolves once Pagefind has all the records. `done` waits for the longer work that follows. */
export async function indexRecords(
  records: IndexRecord[],
  mostFiles: number,
): Promise<{ done: Promise<Indexed> }> {
  const total = (of: (record: IndexRecord) => number): number =>
    records.reduce((sum, record) => sum + of(record), 0);
  const cardFiles = powerOfTwoUpTo(
    Math.min(mostFiles, total(({ cards }) => cards.length) / LEAST_CARDS),
  );
  process.env.PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE = String(
    LEAST_CHUNK *
      powerOfTwoUpTo(
        (2 * total(({ content }) => content.length / LETTERS)) / LEAST_CHUNK / mostFiles,
      ),
  );
  const { index, errors } = await createIndex({ forceLanguage: LANGUAGE, maxFragments: 1 });
  if (!index) throw new Error(`Pagefind did not start: ${errors.join(' ')}`);
  const byUrl = new Map<string, Card[]>();
  const added = records.map(({ game, cards, content }, at) => {
    // Changed cards give the record a new id, and so the index a new tag.
    const url = tagOf(at + JSON.stringify(cards));
    byUrl.set(url, cards);
    return index.addCustomRecord({ url, content, language: LANGUAGE, filters: { game: [game] } });
  });
  (await Promise.all(added)).forEach(check);
  const done = index.getFiles().then((written) => {
    check(written);
    return withCards(written.files, byUrl, cardFiles);
  });
  return { done: done.finally(close) };
}
