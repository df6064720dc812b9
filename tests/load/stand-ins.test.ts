import { expect, test } from 'vitest';
import { catalogueOf } from '../../src/core/book/catalogue.ts';
import { pageOf } from '../../src/core/book/model.ts';
import { bookOf } from '../../src/core/book/rules.ts';
import { vademecum } from '../support/command.ts';
import { loadContent } from '../support/content.ts';
import { folderWith } from '../support/folder.ts';
import { starter } from '../support/workspace.ts';

const page = (title: string, ...rules: string[]) =>
  `---\ntitle: ${title}\n---\n\n${rules.join('\n\n')}\n`;
const gameOf = (files: Record<string, string>) =>
  folderWith(
    Object.fromEntries(
      Object.entries({
        'game.yaml': 'format: 1\noriginal: en',
        'en/strings.yaml': 'title: Pass\nsummary: Snow.',
        ...files,
      }).map(([file, text]) => [`games/pass/${file}`, text]),
    ),
  ).path;

test('a regional language takes each rule and string from itself, its parent or the original', () => {
  const content = loadContent(
    gameOf({
      'en/index.mdx': page(
        'Pass',
        '## A {#a}\n\nOne.[^1]',
        '## B {#b}\n\nMules.',
        '## C {#c}\n\n![](map.svg) Ice.[^2]',
        '[^1]: First.',
        '[^2]: Thin.',
      ),
      'en/map.svg': '<svg/>',
      'es/index.mdx': page(
        'Puerto',
        '## A {#a}\n\nUno.[^2]',
        '## B {#b}\n\nMulos.',
        '[^2]: Primera.',
      ),
      'es/strings.yaml': 'title: Puerto',
      'es-419/index.mdx': '## B {#b}\n\nMulas.',
    }),
  );
  const [game] = content.games;
  expect(bookOf(content, game, 'es-419').rules.map(({ lang, text }) => `${lang} ${text}`)).toEqual([
    'es ',
    'es Uno.\nPrimera.',
    'es-419 Mulas.',
    'en Ice.\nThin.',
  ]);
  expect([...pageOf(game, 'es-419', 'index').pictures.values()]).toEqual(['games/pass/en/map.svg']);
  expect(['title', 'summary'].map((key) => catalogueOf(content, 'es-419', game)(key))).toEqual([
    'Puerto',
    'Snow.',
  ]);
  expect(
    content.faults.filter(({ file }) => file.includes('es-419/index')).map(({ found }) => found),
  ).toEqual(['This page lacks #c, so the original stands in.']);
});

test('a component that the author adds shows in a translation, which is not behind for it', () => {
  const folder = starter('en', 'es');
  folder.edit('en/combat.mdx', '## 4.6 ', '<Table table="combat" />\n\n## 4.6 ');
  const [game] = loadContent(folder.root).games;
  expect(pageOf(game, 'es', 'combat').source).toMatch(
    /\.\n\n<Table table="combat" \/>\n\n## 4\.6 Retiradas/,
  );
  expect(folder.faults()).toEqual([]);
});

test('check gives the progress of each chapter', async () => {
  const folder = starter('en', 'es');
  folder.edit('es/combat.mdx', /### 4\.6\.2[^]*/, '');
  folder.edit('en/combat.mdx', 'round down', 'round up');
  expect((await vademecum('check', '--content', folder.root)).out).toMatch(
    /\ncombat +4 Combat +9\/10, 1 stale\n/,
  );
});

const slipsOf = (original: string, translation: string) =>
  loadContent(
    gameOf({
      'en/index.mdx': page(
        'Pass',
        `## A {#a}\n\n${original}`,
        '## 1a2) {#b}\n\n`DR` or `DE`.',
        '## 1a3) {#c}',
      ),
      'es/index.mdx': page(
        'Puerto',
        `## A {#a}\n\n${translation}`,
        '## 1a2) {#b}\n\n`DR` o `DE`.',
        '## 1a3) {#c}',
      ),
    }),
  ).faults.flatMap(
    ({ found }) => /index#a differs from its original: it (.*)\./.exec(found)?.[1] ?? [],
  );

test.each([
  ['Retreat 3 hexes.', 'Retira 2 hexágonos.', 'has "2" where the original has "3"'],
  ['Retreat three hexes.', 'Retira dos hexágonos.', 'has "dos" where the original has "three"'],
  ['Retreat two hexes.', 'Retira un hexágono.', 'has "un" where the original has "two"'],
  [
    'Lose 2 and retreat 2, or 3.',
    'Pierde 2 y retira 3, o 3.',
    'has "3" where the original has "2"',
  ],
  ['Add +1.', 'Suma −1.', 'has "−1" where the original has "+1"'],
  ['On ≥ 4.', 'Con ≤ 4.', 'has "≤" where the original has "≥"'],
  ['At 3:1.', 'A 1:3.', 'has "1:3" where the original has "3:1"'],
  ['Roll 2d6.', 'Tira 1d6.', 'has "1d6" where the original has "2d6"'],
  ['Retreat 3 hexes.', 'Retírate.', 'lacks "3", which the original has'],
  ['On DR, stop.', 'Con DE, para.', 'has "DE" where the original has "DR"'],
  ['See 1a2.', 'Ver 1a3.', 'has "1a3" where the original has "1a2"'],
  ['See [it](#b).', 'Ver [eso](#c).', 'has "#c" where the original has "#b"'],
])('%j as %j is a slip', (original, translation, said) => {
  expect(slipsOf(original, translation)).toEqual([`${said}`]);
});

test.each([
  ['Retreat 3 hexes.', 'Retira tres hexágonos.'],
  ['A unit pays 1.5 of 1,000 points.', 'Una unidad paga 1,5 de 1.000 puntos.'],
  ['The 2nd unit moves 2–3 hexes.', 'La segunda unidad mueve de 2 a 3 hexágonos.'],
  ['At 1:2, roll 3 dice.', '比率が１:２なら3個振る。'],
  ['The two players roll 2d6.', 'Ambos tiran los dados.'],
])('%j as %j is none', (original, translation) => {
  expect(slipsOf(original, translation)).toEqual([]);
});

test('a difference that the author accepts is not named again, until either text changes', async () => {
  const folder = starter('en', 'es');
  const slips = () => folder.faults().filter((fault) => fault.includes('differs'));
  folder.edit('es/combat.mdx', '1:2', '1:3');
  await vademecum('translated', 'two-rivers', '--content', folder.root);
  expect(slips()).toEqual([expect.stringContaining('Rule 4.2 (combat#odds)')]);
  await vademecum('translated', 'two-rivers/combat#odds', '--content', folder.root);
  expect(slips()).toEqual([]);
  folder.edit('es/combat.mdx', '1:3', '1:4');
  expect(slips()).toHaveLength(1);
});
