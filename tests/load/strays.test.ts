import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadContent, MECHANICS } from '../support/content.ts';
import { copyOf, starter } from '../support/workspace.ts';

const page = (title, text = 'Some words.') => `---\ntitle: ${title}\n---\n\n${text}\n`;
const trials = () => copyOf(MECHANICS, 'games/trials');
const pagesOf = ({ root }) => loadContent(root).games[0].pages;
const LEFT_OUT = 'warning: This looks like a leftover copy of';
const UNLISTED = 'warning: This page is published, though nothing lists it or links to it.';

test.each(['melee-old', 'melee copy', 'melee (1)', 'Copia de melee', 'melee2', 'earlier'])(
  'a copy named "%s" is left out, and the author is told',
  (name) => {
    const folder = trials();
    folder.write(`en/${name}.mdx`, folder.read('en/melee.mdx'));
    expect(folder.faults()).toEqual([
      expect.stringContaining(`en/${name}.mdx: ${LEFT_OUT} melee.mdx, so it is not published.`),
    ]);
    expect(pagesOf(folder)).not.toContain(name);
    expect(pagesOf(folder)).toContain('melee');
  },
);

test.each([
  ['melee-v1', page('Melee as it was', '<Resolver table="melee" />')],
  ['melee-old', page('Melee as it was')],
  ['first-draft', page('Supply', '## Lines {#lines}\n\nThree hexes.')],
])('so is %s, which has been edited since', (name, text) => {
  const folder = trials();
  folder.edit('game.yaml', 'pages: [', 'pages: [supply, ');
  folder.write('en/supply.mdx', page('Supply', '## Lines {#lines}\n\nTwo hexes.'));
  folder.write(`en/${name}.mdx`, text);
  expect(folder.faults()).toEqual([expect.stringContaining(`en/${name}.mdx: ${LEFT_OUT}`)]);
  expect(pagesOf(folder)).not.toContain(name);
});

test("so is a copy in a translation's folder", () => {
  const folder = starter('en', 'es');
  const before = pagesOf(folder);
  folder.write('es/index-2.mdx', folder.read('es/index.mdx'));
  expect(folder.faults()).toEqual([expect.stringContaining(`es/index-2.mdx: ${LEFT_OUT}`)]);
  expect(pagesOf(folder)).toEqual(before);
});

test.each([
  ['supply', page('Supply')],
  ['melee-at-night', page('Melee at night')],
  ['scenario', page('A first scenario', '## Set-up {#set-up}\n\n<Resolver table="melee" />')],
])('the unlisted page %s follows the others, and is named', (name, text) => {
  const folder = trials();
  folder.write(`en/${name}.mdx`, text);
  expect(folder.faults()).toEqual([expect.stringContaining(`en/${name}.mdx: ${UNLISTED}`)]);
  expect(pagesOf(folder).at(-1)).toBe(name);
});

test('of two unlisted twins, one is published', () => {
  const folder = trials();
  for (const name of ['supply', 'supply-2']) folder.write(`en/${name}.mdx`, page('Supply'));
  expect(pagesOf(folder).filter((slug) => slug.startsWith('supply'))).toEqual(['supply']);
});

test.each([
  ['listed', (folder) => folder.edit('game.yaml', 'pages: [', 'pages: [melee-old, ')],
  [
    'linked to',
    (folder) => folder.write('en/index.mdx', page('Trials', '[First edition](melee-old)')),
  ],
])('a copy that is %s is wanted', (_, ask) => {
  const folder = trials();
  folder.write('en/melee-old.mdx', folder.read('en/melee.mdx'));
  ask(folder);
  expect(folder.faults()).toEqual([]);
  expect(pagesOf(folder)).toContain('melee-old');
});

test("a table's page needs no listing", () => {
  const folder = trials();
  folder.edit('game.yaml', /pages: .*/, '');
  expect(folder.faults()).toEqual([]);
  expect(pagesOf(folder)).toHaveLength(8);
});

test('a page of its own still needs a name that can be an address', () => {
  const folder = trials();
  folder.write('en/House Rules.mdx', page('House rules'));
  expect(folder.faults()).toEqual([
    expect.stringContaining('error: "House Rules" cannot be part of an address.'),
  ]);
});

test('a copy of a whole game is named', () => {
  const folder = trials();
  cpSync(folder.path('.'), folder.path('../trials-old'), { recursive: true });
  expect(folder.faults()).toEqual([
    expect.stringContaining(
      'games/trials-old: warning: This game has the same title as games/trials',
    ),
  ]);
});
