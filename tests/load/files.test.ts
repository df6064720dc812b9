import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openBundled, openFolder } from '../../src/cli/disk.ts';
import { filesFrom, Folder } from '../../src/core/files/folder.ts';
import { readContent } from '../../src/load/content.ts';
import { starter, workspace } from '../support/workspace.ts';

const GAME = {
  'games/ford/game.yaml': 'original: en',
  'games/ford/en/strings.yaml': 'title: The ford',
  'games/ford/en/index.mdx': '---\ntitle: The ford\n---\n\n![Map](<../Mapas/Río.png>)\n',
};
const load = (files: Record<string, string>) =>
  readContent(new Folder(filesFrom(Object.entries({ ...GAME, ...files }))), openBundled(), []);

test('a game is read from a map of files, with no disk and no aid', () => {
  const { games, faults } = load({ 'games/ford/Mapas/Río.png': 'GIF89a' });
  expect(faults).toEqual([]);
  expect(games[0].wordings.get('en').pages.get('index').title).toBe('The ford');
});

test('a picture is found as a Mac would find it, whatever its capitals and accents', () => {
  const stored = 'games/ford/mapas/río.PNG'.normalize('NFD');
  const { games, faults } = load({ [stored]: 'GIF89a' });
  expect(faults).toEqual([]);
  expect([...games[0].wordings.get('en').pages.get('index').pictures.values()]).toEqual([stored]);
});

test.each(['', 'not a picture', '<svg onload="alert(1)"/>'])('%j is no PNG', (text) => {
  expect(load({ 'games/ford/Mapas/Río.png': text }).faults).toMatchObject([
    { line: 5, found: '"../Mapas/Río.png" is not the kind of picture that its name says.' },
  ]);
});

test('links that lead in a circle, nowhere or far away do not hold up the check', () => {
  const [folder, away] = [starter(), workspace()];
  mkdirSync(join(away.root, 'a/b/c/d/e'), { recursive: true });
  symlinkSync(folder.path('.'), folder.path('_again'));
  symlinkSync(folder.path('gone'), folder.path('en/gone.mdx'));
  symlinkSync(away.root, folder.path('scans'));
  expect(folder.faults()).toEqual([]);
  const paths = [...openFolder(folder.root).files.keys()];
  expect(paths.filter((path) => /_again|scans/.test(path)).sort()).toEqual(
    ['_again/', 'scans/', 'scans/a/', 'scans/a/b/'].map((path) => `games/two-rivers/${path}`),
  );
});
