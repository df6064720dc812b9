import { expect, test } from 'vitest';
import { bookOf, pathOfRule } from '../../../src/core/book/rules.ts';
import { findRule } from '../../../src/site/reading/find-rule.ts';
import { bundledContent, bundledGame, loadContent } from '../../support/content.ts';
import { folderWith } from '../../support/folder.ts';

const page = (title: string, text: string) => `---\ntitle: ${title}\n---\n\n${text}\n`;

function book(appendix = '') {
  const content = loadContent(
    folderWith({
      'games/ford/game.yaml': 'format: 1\noriginal: en\npages: [moving, fighting]',
      'games/ford/en/strings.yaml': 'title: Ford',
      'games/ford/en/index.mdx': page('7 Rivers', 'Start with [wading](moving#wade).'),
      'games/ford/en/moving.mdx': page(
        '1.0 Moving',
        `Units move.

## 1.1 Rivers {#rivers}

A river *stops* a unit.[^a]

### [1.11] {#wade}

| Ground | Cost |
| - | - |
| Mud | 1.2 |

## 1.2 Roads {#roads}

## 1.3 Woods {#woods}

- A wood counts as 1.2 hexes.

[^a]: Unless it is frozen.`,
      ),
      'games/ford/en/fighting.mdx': page(
        '2.0 Fighting',
        `## 2.1 {#who}\n\nSee 1.1–1.3 and 2.1.\n\n${appendix}`,
      ),
    }).path,
  );
  expect(content.faults).toEqual([]);
  return bookOf(content, content.games[0], 'en');
}

test('each rule has its number, its own text and its parent', () => {
  expect(
    book().rules.map((rule) => [pathOfRule(rule), rule.number, rule.parent?.number, rule.text]),
  ).toEqual([
    ['', '', undefined, 'Start with wading.'],
    ['moving/', '1.0', undefined, 'Units move.'],
    ['moving/#rivers', '1.1', '1.0', 'A river stops a unit.\nUnless it is frozen.'],
    ['moving/#wade', '1.11', '1.1', 'Ground\tCost\nMud\t1.2'],
    ['moving/#roads', '1.2', '1.0', ''],
    ['moving/#woods', '1.3', '1.0', 'A wood counts as 1.2 hexes.'],
    ['fighting/', '2.0', undefined, ''],
    ['fighting/#who', '2.1', '2.0', 'See 1.1–1.3 and 2.1.'],
  ]);
});

test('a rule is cited by its number, by a range or by a link, but not by a figure or by itself', () => {
  const { rules, citersOf } = book();
  const cited = rules.flatMap((rule) => citersOf(rule).map((by) => `${rule.number} ${by.heading}`));
  expect(cited).toEqual(['1.1 2.1', '1.11 7 Rivers', '1.2 2.1', '1.3 2.1']);
});

test('rules with one number name each other, and a reference means the first', () => {
  const { rules, namesakesOf, citersOf } = book('## 1.2 Road chart {#chart}');
  const [rule, chart] = rules.filter(({ number }) => number === '1.2');
  expect([rule, chart].map(namesakesOf)).toEqual([[chart], [rule]]);
  expect([rule, chart].map((each) => citersOf(each).length)).toEqual([1, 0]);
});

test.each(['en', 'es', 'it', 'pl'])('%s: F4.5 and F4.6 cite F4.1 to F4.4', (lang) => {
  const { rules, citersOf } = bookOf(bundledContent(), bundledGame('civil-war'), lang);
  for (const number of ['F4.1', 'F4.2', 'F4.3', 'F4.4'])
    expect(citersOf(rules.find((rule) => rule.number === number)).map((by) => by.number)).toEqual(
      expect.arrayContaining(['F4.5', 'F4.6']),
    );
});

test.each([
  ['8.13', 'moving/#a'],
  ['[8.13]', 'moving/#a'],
  ['Case 8,13', 'moving/#a'],
  ['8.13d', 'moving/#a'],
  ['8', 'moving/'],
  ['8.10', 'moving/#ten'],
  ['1H1A)', 'moving/#b'],
  ['roads', 'moving/#roads'],
  ['8.1', undefined],
  ['3', 'moving/#rule'],
  ['Rule 3', 'moving/#rule'],
  ['step 3', 'moving/#step'],
])('?rule=%s', (asked, path) => {
  const rules = [
    ['', '8.0'],
    ['ten', '8.10'],
    ['a', '8.13'],
    ['b', '1h1a'],
    ['roads'],
    ['step', '3', 'step'],
    ['rule', '3'],
  ];
  expect(findRule([['moving/', rules as never]], asked)).toBe(path);
});

test('"step 2" in a rule with numbered steps of its own does not lead to the turn’s Step 2', () => {
  const turn = '## Step 1: Supply {#supply}\n\n## Step 2: Events {#events}';
  const rules = [
    '## Combat {#combat}\n\n1. Add up.\n2. Modify.\n3. Roll, with what step 2 gave.',
    '## Summary {#summary}\n\n1. Supply.\n2. Events, as in step 2.',
    '## Cards {#cards}\n\nDraw one in step 2.',
  ];
  const content = loadContent(
    folderWith({
      'games/ford/game.yaml': 'format: 1\noriginal: en',
      'games/ford/en/strings.yaml': 'title: Ford',
      'games/ford/en/index.mdx': page('Ford', [turn, ...rules].join('\n\n')),
    }).path,
  );
  const { pages, citersOf } = bookOf(content, content.games[0]!, 'en');
  const citers = citersOf(pages.get('index')!.get('events')!);
  expect(citers.map(({ anchor }) => anchor)).toEqual(['summary', 'cards']);
});
