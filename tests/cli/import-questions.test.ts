import { existsSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addendaOf } from '../../src/core/book/addenda.ts';
import { workbook } from '../core/importer/support.ts';
import { vademecum } from '../support/command.ts';
import { loadContent } from '../support/content.ts';
import { tabbed, workspace } from '../support/workspace.ts';

const FILE = 'en/addenda.yaml';
const CHAPTER = `---\ntitle: 8 Moving\n---\n
## 8.1 Roads {#roads}\n\n## 8.2 Fords {#fords}\n\n### [8.2.1] {#floods}\n
## 8.10 Ferries {#ferries}\n\n## 8.30 Ice {#ice}\n`;

function game() {
  const folder = workspace(undefined, 'games/fords');
  folder.write('game.yaml', 'original: en\npages: [moving]\n');
  folder.write('en/strings.yaml', 'title: Fords\n');
  folder.write('en/moving.mdx', CHAPTER);
  const bring = (data, flags = [], name = 'sheet.txt') =>
    vademecum(
      ...['import-questions', workspace().write(name, data), '--into', 'fords'],
      ...['--content', folder.root, ...flags],
    );
  const addenda = (lang = 'en') => addendaOf(loadContent(folder.root).games[0], lang);
  const listed = (lang = 'en') =>
    addenda(lang).map(({ rule, kind, title = '', text }) => [rule, kind, title, text].join('|'));
  return { ...folder, bring, addenda, listed };
}

const SHEET = tabbed(
  'Rule|Kind|Question|Answer|Source',
  '8.2|Question|May guns wade?|No.|Ann',
  '8.2.1|Errata||Read "two": not #3.|',
  '8|house rule|Night|Nobody moves.|',
);
const LISTED = [
  'moving#floods|erratum||Read "two": not #3.',
  'moving|house-rule|Night|Nobody moves.',
  'moving#fords|question|May guns wade?|No.',
];

describe('columns', () => {
  test.each([
    ['in English', SHEET],
    [
      'in Spanish, below a title',
      'Dudas del club;;;\n;;;\nRespuesta;N.º de regla;Pregunta;Tipo\nNo.;8.2;May guns wade?;Duda\n"Read ""two"": not #3.";8.2.1;;Fe de erratas\nNobody moves.;8;Night;Regla casera\n',
    ],
    [
      'in Italian, with commas',
      'TIPO,REGOLA,TITOLO,TESTO\r\ndomanda,Regola 8.2,May guns wade?,No.\r\nerrata corrige,8.2.1,,"Read ""two"": not #3."\r\nregola della casa,8,Night,Nobody moves.\r\n',
    ],
    [
      'in Polish, in a workbook',
      workbook({
        Arkusz1: [
          ['Pytania i errata'],
          ['', 'Nr zasady', 'Rodzaj', 'Pytanie', 'Odpowiedź / treść', 'Źródło'],
          ['', 8.2, 'Pytanie', 'May guns wade?', 'No.'],
          ['', '8.2.1', 'Errata', '', 'Read "two": not #3.'],
          ['', 8, 'Zasada domowa', 'Night', 'Nobody moves.'],
        ],
      }),
    ],
    [
      'with a sheet for each kind',
      workbook({
        FAQ: [
          ['Rule', 'Q', 'A'],
          ['8.2', 'May guns wade?', 'No.'],
        ],
        Errata: [
          ['Rule', 'Text'],
          ['8.2.1', 'Read "two": not #3.'],
        ],
        Ours: [
          ['Rule', 'Title', 'House rule'],
          ['8', 'Night', 'Nobody moves.'],
        ],
      }),
    ],
  ])('are read %s', async (_, data) => {
    const folder = game();
    const { out } = await folder.bring(data);
    expect(out).toMatch(/^Added 1 question, 1 erratum and 1 house rule, in en\.\n\nWrote/);
    expect([folder.listed(), folder.faults()]).toEqual([LISTED, []]);
  });

  test('that do not say the kind need --kind', async () => {
    const [folder, data] = [game(), tabbed('Rule|Text', '8.2|Wade.')];
    expect((await folder.bring(data, [], 'questions.tsv')).err).toMatch(/A2.*not plain[^]*--kind/);
    await folder.bring(data, ['--kind', 'erratum']);
    expect(folder.listed()).toEqual(['moving#fords|erratum||Wade.']);
  });

  test('and rows that are left out are named', async () => {
    const { out } = await game().bring(
      tabbed('Rule|Question|Answer|Date', 'Rivers', '8.2|Deep?||', '8.2|Wet?|Yes.|May'),
    );
    expect(out).toMatch(/"Date" \(D1\) was left out[^]*no answer.*: A3[^]*heading.*: A2/);
  });

  test('that are missing, or overrun, stop it', async () => {
    expect((await game().bring('8.2,Wet?,Yes.')).err).toContain('No line names the columns');
    expect((await game().bring('Rule,Question,Answer\n8.2,Wet?,Yes, very.')).err).toMatch(
      /D2.*more cells than the header/,
    );
  });
});

describe('a rule', () => {
  const asked = (rule) =>
    workbook({
      S: [
        ['Rule', 'Question', 'Answer'],
        [rule, 'Wet?', 'Yes.'],
      ],
    });

  test.each([
    ...['[8.2]', '§ 8.2', '8.2.', 'Rule 8.2', '8.2 Fords', 'moving#fords', 'fords', 8.2].map(
      (typed) => [typed, 'fords', false],
    ),
    ['8.10', 'ferries', false],
    ['8,2', 'fords', true],
    [8.3, 'ice', true],
    ['8.1', 'roads', true],
  ])('written as %j is %s', async (typed, anchor, isNoted) => {
    const folder = game();
    const { out } = await folder.bring(asked(typed));
    expect([folder.addenda()[0].rule, out.includes('Note: S!A2')]).toEqual([
      `moving#${anchor}`,
      isNoted,
    ]);
  });

  test.each([
    [8.1, 'may be rule 8.1 or 8.10'],
    [{ value: 8.1, format: '0.00' }, 'may be rule 8.1 or 8.10'],
    ['8,1', 'may be rule 8.1 or 8.10'],
    [{ date: 45330 }, 'made a date'],
    ['08.02.2001', 'made a date'],
    ['8 Feb', 'made a date'],
    ['8.2 and 8.10', 'Name one rule'],
    ['8.2.7', 'Did you mean "8.2.1"?'],
    ['', 'names no rule'],
  ])('written as %j is refused', async (typed, message) => {
    const { code, err } = await game().bring(asked(typed));
    expect([code, err]).toEqual([1, expect.stringContaining(message)]);
    expect(err).toContain('(cell S!A2)');
  });

  test('that is unknown is named beside an unknown kind, and nothing is written', async () => {
    const folder = game();
    const { err } = await folder.bring(SHEET.replace('Errata', 'Eratum').replace('8\t', '9\t'));
    expect(err).toMatch(/B3.*no kind "Eratum".\s+Did you mean "erratum"[^]*A4.*no rule "9"/);
    expect(existsSync(folder.path(FILE))).toBe(false);
  });
});

describe('a second run', () => {
  test('adds only what is new, and keeps every edit', async () => {
    const folder = game();
    await folder.bring(SHEET);
    folder.edit(FILE, 'May guns wade?', 'May artillery wade? # Reworded');
    folder.edit(FILE, 'Nobody moves.', 'Only scouts move.');
    const edited = folder.read(FILE);
    expect((await folder.bring(SHEET)).out).toMatch(/^Nothing is new/);
    const { out } = await folder.bring(
      `${SHEET.replace('No.', 'Never.')}\n8.2\tquestion\tMay carts wade?\tNo.`,
    );
    expect(out).toMatch(/^Added 1 question, 0 errata[^]*A2 differs from .*addenda.yaml:3/);
    expect(folder.read(FILE).startsWith(edited)).toBe(true);
    expect(folder.listed().at(-1)).toBe('moving#fords|question|May carts wade?|No.');
  });

  test.each([
    ['addenda:\r\n- id: a\r\n  rule: moving\r\n  kind: erratum\r\n  text: Mine', 4, false],
    ['addenda: [{ id: a, rule: moving, kind: erratum, text: Mine }]\n', 4, true],
    ['addenda: { mine: A string }\n', 3, true],
  ])('leaves %j as it was typed', async (typed, count, isBeside) => {
    const folder = game();
    folder.write(FILE, typed);
    await folder.bring(SHEET);
    expect([folder.addenda().length, folder.faults()]).toEqual([count, []]);
    expect(folder.read(FILE).startsWith(typed)).toBe(true);
    expect(existsSync(folder.path('en/addenda-2.yaml'))).toBe(isBeside);
  });

  test('in another language pairs by id or by order, and keeps what is its own', async () => {
    const folder = game();
    await folder.bring(`${SHEET}\n8.2\tquestion\tMay carts wade?\tNo.`);
    const spanish = tabbed(
      'Regla|Tipo|Texto|Id',
      '8.2.1|errata|Léase dos.',
      '8.2|pregunta|Los carros no.|fords-question-2',
      '8.30|errata|Léase hielo.',
    );
    await folder.bring(spanish, ['--lang', 'es']);
    expect(folder.addenda('es').map(({ lang, text }) => `${lang} ${text}`)).toEqual([
      'es Léase dos.',
      'es Léase hielo.',
      'en Nobody moves.',
      'en No.',
      'es Los carros no.',
    ]);
    expect((await folder.bring(spanish, ['--lang', 'es'])).out).toMatch(/^Nothing is new/);
  });
});

test('any text comes back as it was typed', async () => {
  const word = fc.constantFrom(
    ...`a " ' # : - , ; | > {{x}} <b> [1] & * no 1.50 ż \\ %`.split(' '),
  );
  const line = fc.array(word, { minLength: 1, maxLength: 5 }).map((words) => words.join(' '));
  const text = fc.array(line, { minLength: 1, maxLength: 3 }).map((lines) => lines.join('\n'));
  const texts = [...new Set(await fc.sample(text, { seed: 13, numRuns: 300 }))];
  const folder = game();
  const rows = texts.map((each) => `8.2,"${each.replaceAll('"', '""')}"`);
  await folder.bring(['Rule,Erratum', ...rows].join('\n'));
  expect([folder.faults(), folder.addenda().map((each) => each.text)]).toEqual([[], texts]);
});
