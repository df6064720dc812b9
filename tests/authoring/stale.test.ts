import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readContent } from '../../src/load/content.ts';
import { vademecum } from '../support/command.ts';
import { starter } from './support.ts';

const stalePages = ({ root }) =>
  [...readContent(root).games[0].editions.values()].flatMap(({ pages }) =>
    [...pages.values()].filter(({ stale }) => stale).map(({ lang, slug }) => `${lang}/${slug}`),
  );
const ofGames = (folder) => folder.faults().filter((fault) => !fault.startsWith('locales'));
const mark = (folder, ...args) => vademecum('translated', ...args, '--content', folder.root);

test('a change to the original flags each translation until it is marked', async () => {
  const folder = starter('en', 'es', 'pl');
  folder.edit('en/combat.mdx', 'round down', 'round up');
  folder.edit('en/index.mdx', 'made up', 'invented');
  expect(stalePages(folder)).toEqual(['es/combat', 'es/index', 'pl/combat', 'pl/index']);
  expect(ofGames(folder)[0]).toBe(
    'es/combat.mdx: warning: This translation is stale: en/combat.mdx has changed since. Bring the translation up to date, then run "vademecum translated two-rivers/combat --lang es".',
  );
  await mark(folder, 'two-rivers/combat', '--lang', 'es');
  expect(stalePages(folder)).toEqual(['es/index', 'pl/combat', 'pl/index']);
  await mark(folder);
  expect(ofGames(folder)).toEqual([]);
});

test('a changed string or definition is named', async () => {
  const folder = starter('en', 'it');
  folder.edit('en/strings.yaml', 'Retreats one hex', 'Retreats two hexes');
  folder.edit('en/strings.yaml', 'One level', 'Half');
  expect(ofGames(folder)).toEqual([
    expect.stringMatching(/^it\/strings.yaml:\d+: warning: .*: orders.retreat, glossary.step\./),
  ]);
  await mark(folder, 'two-rivers/strings');
  expect(ofGames(folder)).toEqual([]);
});

test('line ends and a byte-order mark are no change', () => {
  const folder = starter('en', 'es');
  for (const file of ['en/combat.mdx', 'en/strings.yaml'])
    folder.write(file, `\ufeff${folder.read(file).replaceAll('\n', '\r\n')}\r\n`);
  expect(ofGames(folder)).toEqual([]);
});

test('a translation that was never marked is untracked, not stale', () => {
  const folder = starter('en', 'es');
  rmSync(folder.path('es/translated.json'));
  folder.edit('en/combat.mdx', 'round down', 'round up');
  expect(stalePages(folder)).toEqual([]);
  expect(readContent(folder.root).coverage.at(-1).untracked).toEqual([
    'combat',
    'index',
    'strings',
  ]);
});

test('mistakes are named, and a newer record is not replaced', async () => {
  const folder = starter('en', 'es');
  expect((await mark(folder, 'two-river')).err).toContain('Did you mean "two-rivers"?');
  expect((await mark(folder, 'two-rivers/comabt')).err).toContain('Did you mean "combat"?');
  expect((await mark(folder, '--lang', 'en')).code).toBe(1);
  folder.edit('es/translated.json', '"format": 1', '"format": 2');
  expect((await mark(folder)).err).toContain('needs a newer Vademecum');
  expect(folder.read('es/translated.json')).toContain('"format": 2');
});
