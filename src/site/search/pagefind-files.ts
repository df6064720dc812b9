/** Has Pagefind index one language's records. */
import { close, createIndex } from 'pagefind';
import { range } from '../../core/maps.ts';
import { ORDER, prefixOf } from '../../core/search/layout.ts';

export interface Indexed {
  script: string;
  /** What the script reads, by path. */
  files: Map<string, Uint8Array | string>;
}

/** The records are stemmed already, so every language takes the build of Pagefind with no stemmer. */
const LANGUAGE = 'und';
/** Its fragments would show the reader our stems, so cards take their place. */
const READ_BY_SCRIPT = /^(index\/|wasm\.)|\.pf_meta$|entry\.json$/;

/**
 * Pagefind starts a new file after so many words, and has no option for fewer: one question would
 * fetch most of a book's index. So each drawer ends with that many of one word, which pack to nothing.
 */
const WORDS_IN_FILE = 20_000;
const endOf = (drawer: number): string => `${prefixOf(2 * drawer + 1)} `.repeat(WORDS_IN_FILE);

function check({ errors }: { errors: string[] }): void {
  if (errors.length > 0) throw new Error(`Pagefind could not index the site: ${errors.join(' ')}`);
}

/** Resolves once Pagefind has all the records. `done` waits for the longer work that follows. */
export async function indexRecords(
  records: string[],
  drawers: number,
): Promise<{ done: Promise<Indexed> }> {
  const { index, errors } = await createIndex({ forceLanguage: LANGUAGE, maxFragments: 1 });
  if (!index) throw new Error(`Pagefind did not start: ${errors.join(' ')}`);
  const add = (content: string, url: string, sort?: Record<string, string>) =>
    index.addCustomRecord({ url, content, language: LANGUAGE, sort });
  const ends = range(0, drawers - 2).map(endOf);
  const added = [
    ...records.map((content, at) => add(content, String(at), { [ORDER]: String(at) })),
    // Several to a record, since each record adds to what a first search fetches.
    ...range(0, Math.ceil(ends.length / 8) - 1).map((at) =>
      add(ends.slice(8 * at, 8 * at + 8).join(''), `end-${at}`),
    ),
  ];
  (await Promise.all(added)).forEach(check);
  const done = index.getFiles().then((written) => {
    check(written);
    const files = new Map(
      written.files
        .map(({ path, content }) => [path.replaceAll('\\', '/'), content] as const)
        .sort(([a], [b]) => (a < b ? -1 : 1)),
    );
    return {
      script: new TextDecoder().decode(files.get('pagefind.js')),
      files: new Map([...files].filter(([path]) => READ_BY_SCRIPT.test(path))),
    };
  });
  return { done: done.finally(close) };
}
