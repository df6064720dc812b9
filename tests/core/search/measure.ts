/** Runs labelled queries through the search of a built site. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { throwErrors } from '../../../src/core/files/faults.ts';
import { createEngine, type Engine } from '../../../src/core/search/engine.ts';
import { PAGEFIND_SCRIPT, type Card } from '../../../src/core/search/files.ts';
import { searchFiles } from '../../../src/site/search/index.ts';
import { openIndex } from '../../../src/ui/search/pagefind.ts';
import { loadContent } from '../../support/content.ts';

export interface Query {
  lang: string;
  query: string;
  kind: string;
  /** The right rules, as `game/page#anchor`. Empty when nothing should be found. */
  accept: string[];
}

/** The search files of a content folder, with no page drawn. */
export async function filesFor(folder: string) {
  const content = loadContent(folder);
  throwErrors(content.faults);
  return Object.fromEntries(
    [...(await searchFiles(content))].map(([path, read]) => [path, Buffer.from(read())]),
  );
}

export async function engineFor(dir: string, url: string, lang: string) {
  const script = import(`${pathToFileURL(join(dir, PAGEFIND_SCRIPT)).href}?${lang}`);
  return createEngine(await openIndex(url, lang, script));
}

export const readQueries = (part: string): Query[] =>
  readFileSync(new URL(`queries-${part}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const addressOf = ({ game, path }: Card) =>
  `${game}/${/^[\w-]+/.exec(path)?.[0] ?? 'index'}${/#.*/.exec(path)?.[0] ?? ''}`;

export async function firstHits(engine: Engine, query: string, count = 3) {
  const { hits } = await engine.search(query);
  return Promise.all(hits.slice(0, count).map((card) => card()));
}

/** Where the first right hit stands, from 1, or 0 when it is not among the first three. */
async function placeOf(engine: Engine, { query, accept }: Query) {
  const found = (await firstHits(engine, query)).map(addressOf);
  if (accept.length === 0) return found.length === 0 ? 1 : 0;
  return found.findIndex((address) => accept.includes(address)) + 1;
}

export async function measure(engine: Engine, queries: Query[]) {
  const places: number[] = [];
  for (const query of queries) places.push(await placeOf(engine, query));
  return {
    queries: places.length,
    first: places.filter((place) => place === 1).length,
    firstThree: places.filter((place) => place > 0).length,
  };
}
