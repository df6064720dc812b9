/** Search in a site that is not ours: under a base path, with a language that has no search rules. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { filesOf } from '../../src/build/built-site.ts';
import { indexSite } from '../../src/build/search-index.ts';
import { readContent } from '../../src/load/content.ts';
import { buildAndServe, folderWith } from '../support/site.ts';
import { addressOf, engineFor, firstHits } from './measure.ts';

const folder = folderWith(
  {
    'games/trials/en/lore.mdx': '---\ntitle: Lore\n---\n\n## Fords {#fords}\n\nWade with `zzz`.\n',
    'games/trials/uk/index.mdx':
      '---\ntitle: Випробування\n---\n\n## Переправа через річку {#river}\n\nКиньте кубик.\n',
  },
  new URL('../fixtures/mechanics', import.meta.url).pathname,
);
let site: Awaited<ReturnType<typeof buildAndServe>>;

beforeAll(async () => {
  site = await buildAndServe({ content: folder.path, base: '/club/rules/' });
}, 300_000);
afterAll(() => site.close().then(folder.remove));

test('a language without search rules is searched, typos and all', async () => {
  const engine = await engineFor(site.dir, site.url, 'uk');
  for (const query of ['переправа', 'перепрва', 'кубик'])
    expect((await firstHits(engine, query)).map(addressOf)).toEqual(['trials/index#river']);
});

test('an untranslated page is found, and its hit names its language', async () => {
  const [hit] = await firstHits(await engineFor(site.dir, site.url, 'uk'), 'fords');
  expect(hit).toMatchObject({ path: 'lore/#fords', lang: 'en' });
});

test('backticks round something that is no code stay plain', () => {
  const html = readFileSync(join(site.dir, 'en/trials/lore/index.html'), 'utf8');
  expect(html).toContain('Wade with <code>zzz</code>.');
});

test('indexing the same pages again writes the same files', async () => {
  const read = () =>
    filesOf(join(site.dir, 'en/search')).map((file) => [
      file,
      readFileSync(join(site.dir, 'en/search', file), 'base64'),
    ]);
  const before = read();
  await indexSite({ dir: site.dir, content: readContent(folder.path), base: '/', log: () => {} });
  expect(read()).toEqual(before);
});
