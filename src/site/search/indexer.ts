/** Indexes in a thread of its own, since Astro keeps the main one too busy to feed Pagefind. */
import { on } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { close } from 'pagefind';
import type { Lexicon } from '../../core/search/files.ts';
import { grammarOf, type SearchSettings } from '../../core/search/grammar.ts';
import type { SearchEntry } from './entries.ts';
import { slangOf, vocabularyFor } from './lexicon.ts';
import { indexRecords, type Indexed } from './pagefind-files.ts';
import { recordsOf, withStems } from './records.ts';

interface Job {
  entries: SearchEntry[];
  settings: SearchSettings;
  mostFiles: number;
}

type Done = Indexed & Pick<Lexicon, 'records' | 'vocabulary' | 'slang'>;

export type Indexer = (job: Job) => Promise<Done>;

async function indexEntries({ entries, settings, mostFiles }: Job): Promise<Done> {
  const grammar = grammarOf(settings);
  const stemmed = entries.map((entry) => withStems(entry, grammar));
  return {
    records: entries.length,
    vocabulary: vocabularyFor(stemmed, grammar),
    slang: slangOf(stemmed, grammar),
    ...(await indexRecords(recordsOf(stemmed, grammar), mostFiles)),
  };
}

/** Jobs are done in the order in which they are given. */
export function startIndexer(): { index: Indexer; stop: () => Promise<unknown> } {
  const worker = new Worker(new URL(import.meta.url), {
    workerData: import.meta.url,
    // Left to itself, each thread sets aside some 100 MB for short-lived values.
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });
  const answers = on(worker, 'message');
  return {
    async index(job) {
      worker.postMessage(job);
      return ((await answers.next()).value as [Done])[0];
    },
    stop: () => worker.terminate(),
  };
}

if (parentPort && workerData === import.meta.url)
  for await (const [job] of on(parentPort, 'message'))
    parentPort.postMessage(await indexEntries(job as Job).finally(close));
