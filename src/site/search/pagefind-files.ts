/** Has Pagefind index one language's records. */
import { hash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { createIndex } from 'pagefind';
import { minifySync } from 'rolldown/utils';
import type { Card } from '../../core/search/files.ts';
import { TARGETS } from '../browsers.ts';

export interface IndexRecord {
  card: Card;
  content: string;
}

export interface Indexed {
  script: string;
  /** What the script reads, by path. */
  files: Map<string, Uint8Array>;
  /** By Pagefind's id for the record. */
  cards: Map<string, Card>;
}

/** The records are stemmed already, so every language takes the build of Pagefind with no stemmer. */
const LANGUAGE = 'und';
/** In word positions. Pagefind's own 20,000 would have one question download most of the index. */
const CHUNK_SIZE = 1000;
const READ_BY_SCRIPT = /^(index\/|filter\/|wasm\.)|\.pf_meta$|entry\.json$/;
/** Pagefind has no option for this, and calls whatever `fetch` is in scope. */
const OWN_FETCH = 'let fetch; export const fetchWith = (own) => { fetch = own; };';

export const tagOf = (data: string | Uint8Array): string => hash('sha256', data).slice(0, 12);

function check({ errors }: { errors: string[] }): void {
  if (errors.length > 0) throw new Error(`Pagefind could not index the site: ${errors.join(' ')}`);
}

/**
 * Pagefind's own fragments would show the reader our stems, so cards take their place. A record's
 * address is its card's digest, which gives a changed card a new id and so a new file name.
 */
export async function indexRecords(records: Iterable<IndexRecord>): Promise<Indexed> {
  process.env.PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE = String(CHUNK_SIZE);
  const { index, errors } = await createIndex({ forceLanguage: LANGUAGE });
  if (!index) throw new Error(`Pagefind did not start: ${errors.join(' ')}`);
  const byUrl = new Map<string, Card>();
  const added: Promise<{ errors: string[] }>[] = [];
  for (const { card, content } of records) {
    const url = tagOf(JSON.stringify(card));
    byUrl.set(url, card);
    const filters = { game: [card.game] };
    added.push(index.addCustomRecord({ url, content, language: LANGUAGE, filters }));
  }
  (await Promise.all(added)).forEach(check);
  const written = await index.getFiles();
  check(written);
  await index.deleteIndex();

  const indexed: Indexed = { script: '', files: new Map(), cards: new Map() };
  for (const file of written.files.sort((a, b) => (a.path < b.path ? -1 : 1))) {
    const path = file.path.replaceAll('\\', '/');
    const id = /^fragment\/(.+)\.pf_fragment$/.exec(path)?.[1];
    if (id) {
      // There are thousands, each far smaller than the 16 kB that zlib would set aside for it.
      const fragment = gunzipSync(file.content, { chunkSize: 1024 }).toString();
      const url = /"url":"(\w+)"/.exec(fragment)?.[1];
      const card = byUrl.get(url ?? '');
      if (!card) throw new Error(`Pagefind wrote ${path} in a form that we cannot read.`);
      indexed.cards.set(id, card);
    } else if (path === 'pagefind.js')
      indexed.script = minifySync(path, OWN_FETCH + new TextDecoder().decode(file.content), {
        module: true,
        compress: { target: TARGETS },
      }).code;
    else if (READ_BY_SCRIPT.test(path)) indexed.files.set(path, file.content);
  }
  return indexed;
}
