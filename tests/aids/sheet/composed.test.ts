import { describe, expect, test } from 'vitest';
import { sheetOf } from '../../../src/aids/sheet/printables.ts';
import { pageOf } from '../../../src/core/book/model.ts';
import { bookOf } from '../../../src/core/book/rules.ts';
import { loadContent } from '../../support/content.ts';
import { ferry, SECOND } from '../../support/ferry.ts';
import { folderWith } from '../../support/folder.ts';
import { LEVY } from '../../support/sheets.ts';
import { exported } from '../../support/texts.ts';

const [YAML, MDX] = ['games/levy/sheet.yaml', 'games/levy/en/sheet.mdx'];

function read(changes: Record<string, string | undefined> = {}) {
  const files = Object.entries({ ...LEVY, ...changes }).filter(([, text]) => text !== undefined);
  const root = folderWith(Object.fromEntries(files)).path;
  const content = loadContent(root);
  const faults = content.faults
    .filter(({ file }) => !file.includes('/es/'))
    .map(({ file, line, severity, found, mend }) => `${file}:${line} ${severity} ${found} ${mend}`);
  return { root, content, game: content.games[0], faults };
}

test('sheet.mdx is no chapter of the book, and a game with no table lists its sheet', () => {
  const { content, game, faults } = read();
  expect(faults).toEqual([]);
  expect([...bookOf(content, game, 'en').pages.keys()]).toEqual([
    'index',
    'march',
    'camp',
    'annals',
  ]);
  expect(game.aids.get('sheet').page.isEmpty).toBe(false);
});

test('without a sheet.yaml, each main heading of sheet.mdx is a section', () => {
  const { game } = read({ [YAML]: undefined, [MDX]: `${LEVY[MDX]}\n### Scale {#scale}\n` });
  expect(sheetOf(game).sections.map(({ text }) => text)).toEqual([['sheet#ground'], ['sheet#map']]);
});

test.each([
  ['text: [march#r1-9]', /sheet.yaml:2 error There is no rule "march#r1-9"/],
  ['text: [1.10]', /its number in quotes/],
  ["text: ['1.2']", /error There is no rule "1.2". Did you mean "march#r1-2"/],
  ['text: [ground]', /Did you mean "sheet#ground"/],
  ['rules: [march#r1-1]', /List rules of the book under "text"/],
  ['text: [march]', /sheet.mdx:7 warning No section of the sheet has "Ground"/],
  [`text: [${Array(201).fill('camp')}]`, /up to 200 rules/],
])('a section with %.40s is told what is wrong', (keys, fault) =>
  expect(read({ [YAML]: `sections:\n  - { id: a, ${keys} }` }).faults).toContainEqual(
    expect.stringMatching(fault),
  ),
);

test.each(['{fetch("/")}', '<script>alert(1)</script>', '[Go](javascript:alert(1))'])(
  '%s is refused in sheet.mdx',
  (code) =>
    expect(read({ [MDX]: `${LEVY[MDX]}\n${code}\n` }).faults).toContainEqual(
      expect.stringMatching(/sheet.mdx:\d+ error .*code/),
    ),
);

test('the text of a sheet goes to a translator and comes back', async () => {
  const { root } = read();
  const { get, bring } = await exported({ root }, 'pl', { game: 'levy' });
  const source = get('sheet#ground').msgid;
  expect(source).toContain('Count the leagues.');
  await bring({ 'sheet#ground': source.replace('Count the leagues', 'Policz mile') });
  const { parts } = pageOf(loadContent(root).games[0], 'pl', 'sheet');
  expect(parts.get('ground').text).toContain('Policz mile.');
  expect([parts.get('ground').lang, parts.get('map').lang]).toEqual(['pl', 'en']);
});

describe('a new printing', () => {
  async function reprinted() {
    const folder = await ferry();
    folder.write(
      'sheet.yaml',
      'sections:\n  - id: moves # ours\n    text:\n      - movement#r1-1\n      - movement#r1-4\n  - { id: night, text: [night#r3-1] }\n  - { id: tip, text: [sheet#tip] }\n',
    );
    folder.write('en/sheet.yaml', 'sheet: { sections: { moves: Moves } }');
    folder.write('en/sheet.mdx', '---\ntitle: Aid\n---\n\n## Tip {#tip}\n\nSee rule 1.4.\n');
    return { ...folder, out: (await folder.bring(SECOND, '--printing', '2004')).out };
  }

  test('moves the rules of a sheet, and the numbers that its text cites', async () => {
    const { read, errors } = await reprinted();
    expect(read('sheet.yaml')).toContain(
      'moves # ours\n    text:\n      - movement#r1-1\n      - combat#r1-4\n',
    );
    expect(read('en/sheet.mdx')).toContain('See rule 2.3.');
    expect(errors()).toEqual([]);
  });

  test('names a rule of the sheet that has gone', async () => {
    const { out, faults } = await reprinted();
    expect(out).toContain('sheet.yaml names night#r3-1, which has gone');
    expect(faults()).toContainEqual(
      expect.stringMatching(/warning: The rule "night#r3-1" has left the book/),
    );
  });
});

test('a rule that leaves for another page does not leave its section without a title', async () => {
  const { write, bring, errors } = await ferry();
  write('sheet.yaml', 'sections: [{ id: moves, text: [movement#r1-1, movement#r1-4] }]');
  expect((await bring(SECOND, '--printing', '2004')).code).toBe(0);
  expect(errors()).toEqual([]);
});
