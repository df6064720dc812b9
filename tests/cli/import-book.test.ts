import { readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFolder } from '../../src/cli/disk.ts';
import { withPages } from '../../src/load/starter/add-book.ts';
import { vademecum } from '../support/command.ts';
import { filesOf, folderWith } from '../support/folder.ts';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const BOOK = `# The Ferry

A game for two players about the crossing of a river. Start with [the fighting](#2-combat).

## 1 Search

1.1 A unit moves one hex in a turn.[^a] See rule 7.7 and [the odds](#odds).

1.3 It may <b>not</b> swim past an <enemy>. [Ask](javascript:alert(1)) or [look](gone.md).

![A ford](art/Bród.png "The ford") ![A lost map](map.png) ![A secret](../secret.png) ![A link](link.png) ![A scrap](torn.png)

## 2 Combat

### 2.1 Odds {#odds}

Roll one die and read the table.[^a]

| Die | 1:1 | 2:1 |
| --- | --: | --- |
| 1-3 | A1 | D1 |
| 4-6 | D1 | D2 |

<table><tr><th>Unit<th>Cost<tr><td>Boat<td>2</table>

[^a]: Or two, downhill.
`;

function desk(book: string | Uint8Array = BOOK, name = 'book.md') {
  const { path } = folderWith({
    [`in/${name}`]: book,
    'in/art/Bród.png': PNG,
    'in/torn.png': PNG.subarray(0, 20),
    'secret.png': PNG,
  });
  symlinkSync(join(path, 'secret.png'), join(path, 'in/link.png'));
  const content = folderWith().path;
  const file = join(path, 'in', name);
  return {
    file,
    content,
    run: (...args: string[]) => vademecum('import-book', file, ...args, '--content', content),
    read: (each: string) => readFileSync(join(content, 'games', each), 'utf8'),
    all: () => filesOf(content).map((each) => [each, readFileSync(join(content, each), 'utf8')]),
    faults: () => readFolder(content).faults,
  };
}

test('a book becomes a sound game in an empty folder, and the report says what to look at', async () => {
  const { run, read, faults, content } = desk();
  const { code, out } = await run('--into', 'ferry');
  expect([code, faults()]).toEqual([0, []]);
  expect(read('ferry/game.yaml')).toContain('original: en\npages:\n  - search-2\n  - combat\n');
  expect(read('ferry/en/index.mdx')).toMatch(/title: The Ferry\n[^]*\[the fighting\]\(combat\)/);
  expect(read('ferry/en/search-2.mdx')).toBe(`---
title: 1 Search
---

## 1.1 {#r1-1}

A unit moves one hex in a turn.[^1] See rule 7.7 and [the odds](combat#r2-1).

## 1.3 {#r1-3}

It may **not** swim past an \\<enemy>. Ask or look.

![A ford](../pictures/brod.png "The ford") A lost map A secret A link A scrap

[^1]: Or two, downhill.
`);
  expect(read('ferry/en/combat.mdx')).toMatch(/\| Boat \| 2 \|\n\n\[\^1\]: Or two, downhill/);
  expect(filesOf(join(content, 'games/ferry/pictures'))).toEqual(['brod.png']);
  for (const said of [
    '5 numbered rules',
    'Language: en, going by its text',
    '1.1 to 1.3',
    '7.7 in 1.1',
    'gone.md',
    'torn.png',
    '../secret.png',
  ])
    expect(out).toContain(said);

  const command = /vademecum (import .*odds.*)/.exec(out)?.[1]?.split(' ') ?? [];
  expect((await vademecum(...command)).code).toBe(0);
  const result = await vademecum(
    'resolve',
    'ferry/odds',
    'attack=4',
    'defence=2',
    '--dice',
    '5',
    '--content',
    content,
  );
  expect(result.out).toContain('D2');
});

test('--json prints the rules alone, and writes nothing', async () => {
  const { run, all } = desk(
    '## Article 1: Kit\n\n- 1a) Dice are **fair**.\n  - 1a1) Roll them.\n\n### Note\n\nNone.',
  );
  expect(JSON.parse((await run('--json')).out)).toEqual({
    rules: [
      { number: '1', title: 'Kit', text: '' },
      { number: '1a', title: '', text: 'Dice are fair.' },
      { number: '1a1', title: '', text: 'Roll them.' },
      { number: '', title: 'Note', text: 'None.' },
    ],
  });
  expect(all()).toEqual([]);
});

test('a game keeps all that it had, and takes a book once, in its own language', async () => {
  const { run, read, faults, content, all } = desk();
  const chart = folderWith({ 'a.tsv': 'Die\t1:1\t2:1\n1-3\tA\tD\n4-6\tD\tE\n' }).path;
  await vademecum('import', join(chart, 'a.tsv'), '--into', 'ferry/combat', '--content', content);
  const before = all();
  expect((await run('--into', 'ferry', '--lang', 'es')).err).toContain(
    'The original is in en, and few of its rules could be matched',
  );
  expect((await run('--into', 'ferry')).code).toBe(0);
  expect(faults().filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(read('ferry/game.yaml')).toContain('- the-ferry\n  - search-2\n  - combat-2\n');
  const after = all();
  expect(after).toEqual(
    expect.arrayContaining(before.filter(([file]) => !file?.endsWith('game.yaml'))),
  );
  expect(await run('--into', 'ferry')).toMatchObject({
    code: 1,
    err: expect.stringContaining('already has this book'),
  });
  expect(all()).toEqual(after);
});

test.each([
  ['pages: [a] # order\nx: 1\n', "pages: [a, b, '7'] # order\nx: 1\n"],
  ['pages: []\n', "pages: [b, '7']\n"],
  [
    'pages:\r\n- a # first\r\n\r\n# next\r\nx: 1',
    "pages:\r\n- a # first\r\n- b\r\n- '7'\r\n\r\n# next\r\nx: 1",
  ],
  ['x: 1 # last', "x: 1 # last\npages:\n  - b\n  - '7'\n"],
])('the list of pages grows in place: %j', (before, after) => {
  expect(withPages(before, ['b', '7'])).toBe(after);
});

const chapters = (count: number, body: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => `# ${at + 1} Żółw ${at + 1}\n\n${body(at + 1)}`).join(
    '\n\n',
  );

test('a long chapter is split at its sections, and tiny ones share pages', async () => {
  const long = desk(
    chapters(2, (at) =>
      [1, 2, 3, 4]
        .map((nth) => `## ${at}.${nth} Łąka\n\n${'Słowo. '.repeat(at === 1 ? 3400 : 1)}`)
        .join('\n\n'),
    ),
  );
  await long.run('--into', 'long', '--lang', 'pl');
  const [game] = readFolder(long.content).games;
  expect(game?.pages.map((slug) => game.wordings.get('pl')?.pages.get(slug)?.title)).toEqual([
    '1 Żółw 1',
    'Żółw 1 (1.3–1.4)',
    '2 Żółw 2',
  ]);
  expect(game?.pages[0]).toBe('zolw-1');

  const tiny = desk(chapters(60, () => 'Słowo. '.repeat(20)));
  await tiny.run('--into', 'tiny', '--lang', 'pl');
  expect(readFolder(tiny.content).games[0]?.pages).toHaveLength(2);
  expect([...long.faults(), ...tiny.faults()]).toEqual([]);
});

test('headings in another script get ids of their own', async () => {
  const { run, read, faults } = desk(
    '# Переправа\n\n## Ход\n\n### Река\n\nДа.\n\n### Лес\n\nНет.\n\n## Бой\n\nДа.',
  );
  await run('--into', 'ford', '--lang', 'ru');
  expect(read('ford/ru/chapter.mdx').match(/{#.*}/g)).toEqual(['{#section}', '{#section-2}']);
  expect(faults().filter(({ file }) => file.startsWith('games/'))).toEqual([]);
});

test.each<[string, string | Uint8Array, string]>([
  ['book.md', '', 'is empty'],
  ['book.md', ' \n', 'no text'],
  ['book.txt', Buffer.from('Caballer\xeda', 'latin1'), 'UTF-8'],
  ['book.doc', '{\\rtf1 Rules}', '.docx'],
  ['book.odt', 'x', '.docx'],
  ['book.md', `${'> '.repeat(20_000)}deep`, 'nests'],
])('%s that cannot be read gets a message: %#', async (name, book, said) => {
  const { run, all } = desk(book, name);
  expect(await run('--into', 'ferry')).toMatchObject({
    code: 1,
    err: expect.stringContaining(said),
  });
  expect(all()).toEqual([]);
});

test('a file past the limit is refused unread, and so is a wrong command line', async () => {
  const { run, file } = desk();
  for (const args of [
    [],
    ['--json', '--into', 'a'],
    ['--into', '../a'],
    ['--into', 'saved'],
    ['--into', 'a', '--lang', 'Polish'],
  ])
    expect((await run(...args)).code).toBe(2);
  truncateSync(file, 201 * 2 ** 20);
  expect((await run('--json')).err).toContain('larger than 200 MB');
});
