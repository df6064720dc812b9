import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { csvOf } from '../../../src/aids/log/csv.ts';
import { catalogueOf } from '../../../src/core/book/catalogue.ts';
import { rulesOf } from '../../../src/core/play/rules.ts';
import { bundledContent, bundledGame } from '../../support/content.ts';
import { entry } from '../../support/store.ts';

function rowsOf(lang: string, delimiter: string, log) {
  const game = bundledGame('alpine-front');
  const words = (id: string) =>
    catalogueOf(bundledContent(), lang, game, id).pick(['table', 'inputs']);
  const tables = game.tables.map((table) => ({ ...table, url: '', words: words(table.id) }));
  const t = catalogueOf(bundledContent(), lang, game);
  return parse(csvOf({ rules: rulesOf(game), tables, t }, log), {
    bom: true,
    delimiter,
  }) as string[][];
}

test('a Polish spreadsheet gets its own separator and letters, and odds and results as text', () => {
  const assault = {
    ...entry('a'),
    table: 'assault',
    inputs: { attack: '6', defence: '2' },
    result: '-/1D2R',
  };
  const [heads, row] = rowsOf('pl', ';', [assault]);
  expect(Object.fromEntries(heads.map((head, at) => [head, row[at]]))).toMatchObject({
    Czas: expect.stringMatching(/^19\d\d-\d\d-\d\d \d\d:\d\d:\d\d$/),
    Tabela: 'Szturm',
    Kolumna: "'3:1",
    'Kto rzucał': 'Własne kostki',
    Wynik: '–/1D2R',
  });
});

test.each(['=1+1', '+2', '-/D1', '@SUM(A1)', ' =A1', '\t=A1', '1/2', '1E2', '007', '1A', '(2)'])(
  'the result %j of a table that is gone stays text',
  (result) =>
    expect(rowsOf('en', ',', [{ ...entry('a'), table: 'gone', result }])[1][8]).toBe(`'${result}`),
);

test('quotes, separators and line ends stay inside their cell', () => {
  const table = 'a","=b\r\nc;';
  expect(rowsOf('en', ',', [{ ...entry('a'), table }])[1][3]).toBe(table);
});
