// One chart, saved in all the ways that people save one.
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { tabbed } from '../../support/workspace.ts';
import { gridOf, imported, refusal, workbook } from './support.ts';

const LINES = ['Die|1:2|1:1|1.5:1|3:1', '1-3|AE|A1|-|D1', '4-6|A1|-|D1|D2R', '7+|-|D1|D2R|DE'];
const TEXT = tabbed(...LINES);
const GRID = {
  columns: ['1 to 2', '1 to 1', '1.5 to 1', '3 to 1'],
  rows: ['1..3', '4..6', '7..'],
  cells: [
    ['AE', 'A1', '-', 'D1'],
    ['A1', '-', 'D1', 'D2R'],
    ['-', 'D1', 'D2R', 'DE'],
  ],
};
const each = (change) => tabbed(...LINES.map(change));
const bytes = (text) => Buffer.from(text, 'latin1');

describe('text', () => {
  test.each(
    Object.entries({
      tabs: TEXT,
      commas: TEXT.replaceAll('\t', ','),
      'semicolons and decimal commas': TEXT.replaceAll('\t', ';').replace('1.5', '1,5'),
      'commas and a quoted decimal comma': TEXT.replaceAll('\t', ',').replace('1.5:1', '"1,5:1"'),
      "Excel's sep= line": `sep=;\r\n${TEXT.replaceAll('\t', ';')}`,
      spaces: TEXT.replaceAll('\t', ' '),
      Markdown: [
        `|${LINES[0]}|`,
        '|---|---|:---:|---|---|',
        ...LINES.slice(1).map((line) => `|${line}|`),
      ].join('\n'),
      'a byte-order mark': `\ufeff${TEXT}`,
      'UTF-16': Buffer.from(`\ufeff${TEXT}`, 'utf16le'),
      'UTF-16, big-endian': Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(),
      CRLF: TEXT.replaceAll('\n', '\r\n'),
      CR: TEXT.replaceAll('\n', '\r'),
      'every dash': TEXT.replace('1-3', '1 – 3')
        .replace('4-6', '4‑6')
        .replace('\t-', '\t—')
        .replace('\t-', '\t_')
        .replace('\t-', '\t--'),
      'spaces in codes': TEXT.replaceAll('D2R', 'D 2\u00a0R').replace('DE', ' D E '),
      'empty rows': TEXT.replaceAll('\n', '\n\t\t\n\n'),
      'titles and notes': tabbed(
        'Combat table',
        'Version|2',
        '',
        ...LINES,
        'AE|The attacker is eliminated',
        '-1|for each river crossed',
        '* See the rules',
      ),
      'notes with commas': `Combat, land\n${TEXT.replaceAll('\t', ',')}\nRound down, then shift, then roll the die`,
      'a lone quotation mark': `"Combat\n${TEXT}\nA 6" range`,
      'a name over the columns': tabbed('|Odds', ...LINES),
      'a caption down the side': tabbed(
        `|${LINES[0]}`,
        `Roll|${LINES[1]}`,
        `|${LINES[2]}`,
        `|${LINES[3]}`,
      ),
      'a ruler': tabbed(LINES[0], '---|---|===', ...LINES.slice(1)),
      'a line break in a cell': TEXT.replace('D2R', '"D2\nR"'),
      'a margin': each((line) => `||${line}||`),
      'no corner cell': TEXT.replace('Die\t', ''),
      'the die column repeated': each((line) => `${line}|${line.split('|')[0]}`),
      'the headers repeated': tabbed(...LINES, LINES[0]),
      'a column of remarks': each((line, at) => `${line}|${['Notes', 'bad luck', '', ''][at]}`),
      'columns from high to low': each((line) =>
        [line.split('|')[0], ...line.split('|').slice(1).reverse()].join('|'),
      ),
      'rows from high to low': tabbed(LINES[0], ...LINES.slice(1).reverse()),
      'empty cells': TEXT.replaceAll('\t-', '\t'),
    }),
  )('%s', async (_, file) => expect(await gridOf(file)).toEqual(GRID));

  test.each([
    ['windows-1252', bytes(TEXT.replace('AE', 'da\xf1o')), 'daño'],
    ['cp1250', bytes(TEXT.replace('AE', 'ogie\xf1')), 'ogień'],
    ['macintosh', bytes(TEXT.replace('AE', 'da\x96o')), 'daño'],
    ['utf-16le', Buffer.from(TEXT, 'utf16le'), 'AE'],
    ['utf-16be', Buffer.from(TEXT, 'utf16le').swap16(), 'AE'],
  ])('%s is not guessed, and is read when named', async (encoding, file, first) => {
    expect(await refusal(file)).toMatch(/^The file is not UTF-8 text.*CSV UTF-8.*--encoding/);
    expect((await gridOf(file, { encoding })).cells[0][0]).toBe(first);
  });

  test('of two charts, --range picks one', async () => {
    const file = tabbed(...LINES, '', 'Fire', '|1|2', '1|a|b', '2|c|d');
    expect(await refusal(file)).toBe(
      'There are 2 charts here. Pick one: --range 1:4, --range 7:9 ("Fire").',
    );
    expect(await gridOf(file, { range: '1:4' })).toEqual(GRID);
    expect((await gridOf(file, { range: 'A1:C3' })).cells).toEqual([
      ['AE', 'A1'],
      ['A1', '-'],
    ]);
  });

  test.each([
    ['', 'The file is empty.'],
    [tabbed(LINES[0]), 'No chart was found.'],
    ['One, two and three.\nThen four, and five more.\nAt last, the end.', 'No chart was found.'],
    ['%PDF-1.7', 'This is a PDF'],
    [bytes('\xd0\xcf\x11\xe0'), 'old or password-protected'],
    [TEXT.replace('\tDE', ''), 'E4: Line 4 has fewer cells than the others.'],
    [`${TEXT}\tD9`, 'F4: "D9" has no column header.'],
    [TEXT.replace('\t1:1', '\t'), 'C2: "A1" has no column header.'],
    [TEXT.replace('4-6', ''), 'A3: Line 3 has no row header of its own.'],
    [TEXT.replace('4-6', 'n/a'), 'A3: "n/a" is not a number or a band'],
    [TEXT.replace('1-3', 'n/a'), 'A2: "n/a" is not a number or a band'],
    [TEXT.replace('7+', 'n/a'), 'A4: "n/a" is not a number or a band'],
    [TEXT.replace('AE', '#NAME?'), `B2: "#NAME?" is a spreadsheet's error.`],
    [
      TEXT.replace('7+', 'Elite only\n7+'),
      'A5: Line 5 looks like a row, but lies outside the chart',
    ],
    [TEXT.replaceAll('\t', ',').replace('1.5', '1,5'), 'D1: "1" is not odds'],
    [
      each((line, at) => `${at === 2 ? line.replace('|A1', '') : line}|${line.split('|')[0]}`),
      'F3: The row "4-6" does not end with its header again',
    ],
    [each((line) => line.split('|').slice(1).join('|')), 'A1: The corner cell holds "1:2"'],
    [tabbed('Die|Few|Many', 'n/a|0|1', '2|1|2', '3|2|3'), 'A2: "n/a" is not a number or a band'],
    ['x'.repeat(2 ** 20 + 1), 'The file is larger than 1 MB.'],
    ['1\t2\n'.repeat(2001), 'over 2000 lines'],
    [tabbed('|1:1|2:1', ...Array.from({ length: 501 }, (_, at) => `${at}|A|B`)), 'over 500 rows'],
    [TEXT.replace('AE', 'A'.repeat(201)), 'B2: This cell has over 200 characters.'],
  ])('refusal %#', async (file, message) => expect(await refusal(file)).toContain(message));

  test('any bytes give a grid or a refusal, never a crash', async () => {
    const piece = fc.constantFrom(
      ...'\t\t\t\n\n,;"- 0123:.+AD≤/%'.split(''),
      '1-3',
      '3:1',
      'Jan',
      'PK\x03\x04',
    );
    const file = fc.oneof(
      fc.array(piece, { size: 'large' }).map((pieces) => pieces.join('')),
      fc.uint8Array(),
      fc
        .tuple(fc.nat(TEXT.length), piece)
        .map(([at, text]) => TEXT.slice(0, at) + text + TEXT.slice(at + 1)),
    );
    await fc.assert(
      fc.asyncProperty(file, async (data) => {
        if (!(await refusal(data)).startsWith('accepted')) return;
        const { columns, rows, cells } = await gridOf(data);
        expect(cells.map(({ length }) => length)).toEqual(rows.map(() => columns.length));
        expect([columns, rows, cells].flat(2)).not.toContain('');
      }),
      { seed: 6, numRuns: 500 },
    );
  });
});

describe('XLSX', () => {
  const rows = LINES.map((line) => line.split('|'));

  test('times and dates are turned back, and the sheet with the chart is found', async () => {
    const minutes = (count) => ({ time: count / 1440 });
    // 1 March and 6 April 2026: a day-first and a month-first spreadsheet.
    const mangled = [
      ['', minutes(62), minutes(61), '1,5:1', minutes(181)],
      [{ date: 46082 }, ...rows[1].slice(1)],
      [{ date: 46118 }, ...rows[2].slice(1)],
      rows[3],
    ];
    const { grid, notes } = await imported(
      workbook({ About: [['My game']], Combat: [['Title'], [], ...mangled] }),
    );
    expect(grid).toEqual(GRID);
    expect(notes).toMatch(/sheet "Combat"[^]*into times[^]*into dates/);
  });

  test('1:1.25 is kept as a minute and its seconds', async () => {
    const file = workbook({
      A: [
        ['', { time: 61.25 / 86400 }, { time: 61 / 1440 }],
        [1, 'A', 'B'],
        [2, 'B', 'C'],
      ],
    });
    expect((await gridOf(file)).columns).toEqual(['1 to 1.25', '1 to 1']);
  });

  test('merged cells and percentages read as they show', async () => {
    const file = workbook(
      {
        A: [
          ['Siege', '', ''],
          ['', { percent: 0.5 }, { percent: 1.1 }],
          [1, 'AE', ''],
          [2, 0, 'DE'],
          [3, 1, ''],
        ],
      },
      { merges: ['A1:C1', 'B3:C3', 'C4:C5'] },
    );
    const { grid, chart } = await imported(file);
    expect(grid).toEqual({
      columns: ['50', '110'],
      rows: ['1', '2', '3'],
      cells: [
        ['AE', 'AE'],
        ['0', 'DE'],
        ['1', 'DE'],
      ],
    });
    expect(chart.columns).toMatchObject({ kind: 'thresholds', measure: 'percentage' });
  });

  test('of two sheets with charts, --sheet picks one', async () => {
    const file = workbook({
      Land: [
        ['', 1, 2],
        [1, 'a', 'b'],
      ],
      Sea: rows,
    });
    expect(await refusal(file)).toBe(
      'Several sheets hold a chart: Land, Sea. Pick one, as in --sheet "Land".',
    );
    expect(await gridOf(file, { sheet: 'Sea' })).toEqual(GRID);
    expect(await gridOf(file, { sheet: '2' })).toEqual(GRID);
    expect(await refusal(file, { sheet: 'Lnad' })).toContain('Did you mean "Land"?');
  });

  test('an error is not taken for an empty cell', async () => {
    expect(
      await refusal(workbook({ A: rows.with(1, ['1-3', { error: '#NAME?' }, 'A1', '-', 'D1']) })),
    ).toContain('B2: "#NAME?"');
  });

  test('oversized and damaged workbooks are refused', async () => {
    const bomb = zipSync({ 'xl/workbook.xml': new Uint8Array(21 * 2 ** 20) });
    expect(await refusal(bomb)).toContain('unpacks to over 20 MB');
    const far = '<row r="2001"><c r="A2001"><v>1</v></c></row>';
    expect(await refusal(workbook({ A: rows }, { extra: far }))).toContain(
      'cells beyond 2000 rows',
    );
    expect(await refusal(workbook({ A: rows }).subarray(0, 600))).toContain(
      'The workbook is damaged',
    );
    expect(await refusal(zipSync({ 'content.xml': new Uint8Array(1) }))).toContain(
      'not an XLSX or ODS workbook',
    );
  });
});
