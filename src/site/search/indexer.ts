/** Indexes in a thread of its own, since Astro keeps the main one too busy to feed Pagefind. */
import { on } from 'node:events';
import { parentPort, Worker, workerData, type MessagePort } from 'node:worker_threads';
import { grammarOf, type SearchSettings } from '../../core/search/grammar.ts';
import { tokenMaker } from '../../core/search/layout.ts';
import type { SearchEntry } from './entries.ts';
import { wordlistsOf, type Wordlists } from './lexicon.ts';
import { indexRecords, type Indexed } from './pagefind-files.ts';
import { recordsOf, type Records } from './records.ts';

interface Job {
  pages: SearchEntry[][];
  settings: SearchSettings;
  drawers: number;
}

type Done = Indexed & Pick<Records, 'outlines'> & { wordlists: Wordlists };

export type Indexer = (job: Job) => Promise<Done>;

/** The next language's records are made while Pagefind works on the last one's. */
async function serve(port: MessagePort): Promise<void> {
  let last: Promise<void> | undefined;
  for await (const [job] of on(port, 'message')) {
    const { pages, settings, drawers } = job as Job;
    const grammar = grammarOf(settings);
    const wordlists = wordlistsOf(pages.flat(), settings, grammar);
    const { records, outlines } = recordsOf(
      pages,
      grammar,
      tokenMaker(wordlists.families, drawers),
    );
    await last;
    const { done } = await indexRecords(records, drawers);
    last = done.then((all) => port.postMessage({ ...all, outlines, wordlists } satisfies Done));
  }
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

if (parentPort && workerData === import.meta.url) await serve(parentPort);
