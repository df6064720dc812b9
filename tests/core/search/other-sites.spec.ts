/** Search in a site that is not ours: under a base path, with a language that has no search rules. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../../support/fixtures.ts';
import { filesOf } from '../../support/folder.ts';
import { siteDir } from '../../support/sites.ts';
import { addressOf, engineFor, firstHits } from './measure.ts';

const CLUB = siteDir('club');

test('a language without search rules is searched, typos and all', async ({ club }) => {
  const engine = await engineFor(CLUB, club.url, 'uk');
  for (const query of ['переправа', 'перепрва', 'кубик'])
    expect((await firstHits(engine, query)).map(addressOf)).toEqual(['trials/index#river']);
});

test('an untranslated page is found, and its hit names its language', async ({ club }) => {
  const [hit] = await firstHits(await engineFor(CLUB, club.url, 'uk'), 'fords');
  expect(hit).toMatchObject({ path: 'lore/#fords', lang: 'en' });
});

test('backticks round something that is no code stay plain', () => {
  const html = readFileSync(join(CLUB, 'en/trials/lore/index.html'), 'utf8');
  expect(html).toContain('Wade with <code>zzz</code>.');
});

test('two builds write the same index of the same pages', () => {
  // The two versions differ in one cell of a table, which no page's text holds.
  const [first, second] = (['first', 'second'] as const).map((name) => {
    const dir = join(siteDir(name), 'en/search/pagefind');
    return filesOf(dir).map((file) => [file, readFileSync(join(dir, file), 'base64')]);
  });
  expect(first.length).toBeGreaterThan(5);
  expect(second).toEqual(first);
});
