import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadContent } from '../support/content.ts';
import { folderWith } from '../support/folder.ts';

const PNG = readFileSync('public/icon-192.png');

const folderOf = (site: string, files = {}) =>
  folderWith({
    'games/ford/game.yaml': 'original: en',
    'games/ford/en/index.mdx': '---\ntitle: Ford\n---\n',
    ...Object.fromEntries(
      ['en', 'es', 'pl', 'pt-BR'].map((lang) => [`games/ford/${lang}/strings.yaml`, 'title: Ford']),
    ),
    'site.yaml': site,
    ...files,
  }).path;

const namesOf = (site: string, files = {}) =>
  loadContent(folderOf(site, files)).languages.map(({ strings }) => strings['site.name']);

const faultsIn = (path: string) =>
  loadContent(path).faults.filter(({ file }) => !/^(games|locales)/.test(file));

describe('site.yaml', () => {
  it('names the site in every language, or in each', () => {
    expect(namesOf('')).toEqual(Array(4).fill('Vademecum'));
    expect(namesOf('name: 1815')).toEqual(Array(4).fill('1815'));
    expect(namesOf('name: { es: Vado, en: Ford, pt: Vau }')).toEqual([
      'Ford',
      'Vado',
      'Ford',
      'Vau',
    ]);
  });

  it('gives way to a locale’s own name, but not to a copy of ours', () => {
    expect(
      namesOf('name: Ford', {
        'locales/es.yaml': 'strings: { site: { name: Vado } }',
        'locales/pl.yaml': 'strings: { site: { name: Vademecum } }',
      }),
    ).toEqual(['Ford', 'Vado', 'Ford', 'Ford']);
  });

  it('finds pictures as people name them', () => {
    const site = 'logo: ./our logo 100%.png\ncovers:\n  ford: games\\ford\\box.png';
    const path = folderOf(site, { 'Our Logo 100%.PNG': PNG, 'games/ford/box.png': PNG });
    const { logo, covers } = loadContent(path).branding;
    expect([logo, ...covers]).toEqual(['Our Logo 100%.PNG', ['ford', 'games/ford/box.png']]);
    expect(faultsIn(path)).toEqual([]);
  });

  it.each([
    ['format: 2', 'newer Vademecum'],
    ['logos: logo.png', '"logo"'],
    ["name: ' '", 'has no value'],
    ['logo: none.png', 'There is no picture "none.png"'],
    ['logo: ../logo.png', 'There is no picture'],
    ['logo: C:\\logo.png', 'not in the content folder'],
    ['logo: https://example.org/logo.png', 'not in the content folder'],
    ['logo: site.yaml', 'not the name of a picture'],
    ['logo: fake.png', 'not the kind of picture'],
    ['covers: { fort: logo.png }', '"ford"'],
  ])('refuses %s', (site, words) => {
    const faults = faultsIn(folderOf(`\n${site}`, { 'logo.png': PNG, 'fake.png': '<svg/>' }));
    expect(faults).toMatchObject([{ file: 'site.yaml', line: 2 }]);
    expect(`${faults[0].found} ${faults[0].mend}`).toContain(words);
  });

  it('takes no picture through a link that leaves the folder', () => {
    const path = folderOf('logo: logo.png');
    symlinkSync(join(folderWith({ 'a.png': PNG }).path, 'a.png'), join(path, 'logo.png'));
    expect(faultsIn(path)[0].found).toContain('outside the content folder');
  });
});
