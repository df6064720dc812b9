import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { catalogueOf } from '../../src/core/book/catalogue.ts';
import { bookOf, idOfRule } from '../../src/core/book/rules.ts';
import { vademecum } from '../support/command.ts';
import { loadContent } from '../support/content.ts';
import { folderWith } from '../support/folder.ts';

const page = (title: string, rule: string) => `---\ntitle: ${title}\n---\n\n${rule}\n\nText.\n`;
const ENGLISH = `addenda:
  - id: ferry
    rule: moving#fords
    kind: question
    title: Is a ferry a ford?
    text: No.
    source: The designer
  - { id: cost, rule: 'moving#fords', kind: erratum, text: A ford costs more. }
  - { id: night, rule: moving, kind: house-rule, text: Nobody moves at night. }
`;

const gameWith = (files: Record<string, string>) =>
  folderWith(
    Object.fromEntries(
      Object.entries({
        'game.yaml': 'original: en\npages: [moving]\n',
        'en/strings.yaml': 'title: Fords\nsummary: A game.\n',
        'en/moving.mdx': page('2 Moving', '## 2.1 Fords {#fords}'),
        'en/addenda.yaml': ENGLISH,
        ...files,
      }).map(([path, text]) => [`games/fords/${path}`, text]),
    ),
  ).path;
const spanish = (addenda: string, rule = '## 7.3 Vados {#fords}') => ({
  'es/strings.yaml': 'title: Vados\nsummary: Un juego.\n',
  'es/moving.mdx': page('7 Movimiento', rule),
  'es/addenda.yaml': `addenda:\n${addenda}`,
});
const FERRY = '  - { id: ferry, title: ¿Una barca es un vado?, text: Nunca. }\n';

function hanging(root: string, lang: string) {
  const content = loadContent(root);
  return bookOf(content, content.games[0]!, lang).rules.flatMap((rule) =>
    rule.addenda.map((addendum) => ({ ...addendum, on: idOfRule(rule) })),
  );
}

test('hangs each on its rule or chapter, with errata first', () => {
  const root = gameWith({});
  expect(loadContent(root).faults).toEqual([]);
  expect(hanging(root, 'en')).toMatchObject([
    { on: 'moving', kind: 'house-rule', text: 'Nobody moves at night.' },
    { on: 'moving#fords', kind: 'erratum' },
    { on: 'moving#fords', title: 'Is a ferry a ford?', text: 'No.', source: 'The designer' },
  ]);
});

test('pairs a translation by id under another number, and lets the original stand in', () => {
  const own = "  - { id: misprint, rule: 'moving#fords', kind: erratum, text: Léase vado. }\n";
  const root = gameWith(spanish(FERRY + own));
  expect(hanging(root, 'es')).toMatchObject([
    { id: 'night', lang: 'en' },
    { id: 'cost', lang: 'en' },
    { id: 'misprint', lang: 'es' },
    { on: 'moving#fords', lang: 'es', kind: 'question', text: 'Nunca.', source: 'The designer' },
  ]);
  expect(hanging(root, 'en')).toHaveLength(3);
  expect(loadContent(root).faults).toContainEqual(
    expect.objectContaining({ severity: 'warning', found: 'Not translated into es: cost, night.' }),
  );
});

test('keeps an erratum on its rule when a translation lacks that', () => {
  const found = hanging(gameWith(spanish(FERRY, '')), 'es');
  expect(found.find(({ id }) => id === 'cost')?.on).toBe('moving#fords');
});

test('gives the original with a translation that is behind, until it is cleared', async () => {
  const root = gameWith(spanish(FERRY));
  const original = () => hanging(root, 'es').find(({ id }) => id === 'ferry')?.original?.text;
  await vademecum('translated', '--content', root);
  expect(original()).toBeUndefined();
  writeFileSync(join(root, 'games/fords/en/addenda.yaml'), ENGLISH.replace('No.', 'Yes.'));
  expect(original()).toBe('Yes.');
  await vademecum('translated', 'fords/addenda.ferry', '--content', root);
  expect(original()).toBeUndefined();
});

test.each(['moving#frods', 'fords', '2.1', 'combat#fords'])(
  'names the unknown rule "%s" with its line and the one that was meant',
  (typed) => {
    const root = gameWith({ 'en/addenda.yaml': ENGLISH.replace('moving#fords', typed) });
    expect(loadContent(root).faults).toEqual([
      {
        file: 'games/fords/en/addenda.yaml',
        line: 3,
        severity: 'error',
        found: `There is no rule "${typed}".`,
        mend: 'Did you mean "moving#fords"?',
      },
    ]);
  },
);

test.each([
  ['    kind: question\n', '', 2, '"ferry" has no "kind".'],
  ['kind: question', 'kind: errata', 4, 'Found "errata" for "kind".'],
  ['id: cost', 'id: ferry', 8, 'The id "ferry" is also at games/fords/en/addenda.yaml:2.'],
])('refuses %j written as %j', (right, wrong, line, found) => {
  const root = gameWith({ 'en/addenda.yaml': ENGLISH.replace(right, wrong) });
  expect(loadContent(root).faults).toMatchObject([{ line, found, severity: 'error' }]);
});

test('warns of one that is written as a glossary term is', () => {
  const yaml = 'addenda:\n  a: { rule: moving, kind: erratum, text: b }';
  expect(loadContent(gameWith({ 'en/addenda.yaml': yaml })).faults).toMatchObject([
    { line: 2, severity: 'warning', found: 'This is not in a list, so it hangs on no rule.' },
  ]);
});

test.each([
  ['addenda: Extras', 'addenda'],
  ['addenda: { a: { rule: Extras, kind: Scenario, text: b } }', 'addenda.a.rule'],
])('still reads "%s" as a game’s own strings', (yaml, key) => {
  const content = loadContent(gameWith({ 'en/addenda.yaml': yaml }));
  expect(content.faults).toEqual([]);
  expect(catalogueOf(content, 'en', content.games[0])(key)).toBe('Extras');
});
