// A cell is read as it is shown, or the import stops and names it.
import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { tabbed } from '../../support/workspace.ts';
import { gridOf, imported, refusal, workbook } from './support.ts';

const chart = (...rows) => tabbed('Die|1:1|2:1|3:1', ...rows.map((row, at) => `${at + 1}|${row}`));
const read = async (file, options = {}) =>
  (await gridOf(file, options)).cells.map((row) => row.join('|'));

describe('text', () => {
  test.each([
    ['750|1,000|2,500', '750|1000|2500'],
    ['750|1.000|12.500', '750|1000|12500'],
    ["1 000|2\u202f500|3'000", '1000|2500|3000'],
    ['2.000|1.000.000|5', '2000|1000000|5'],
    ['300/1,200|1,200/300|1,500 men', '300/1200|1200/300|1500 men'],
    ['200 600|1 2|100 000', '200 600|1 2|100000'],
    ['0.750|1.000|1.250', '0.750|1|1.250'],
    ['1,0|2,1|0,2', '1,0|2,1|0,2'],
    ['1.0|2,0|2,5', '1|2|2,5'],
    ['-|•|••', '-|•|••'],
    ['·|.|∙', '·|.|∙'],
    ['2 o 3 PV|Va a 1|Sì o no', '2 o 3 PV|Va a 1|Sì o no'],
    ['A OR B|NO GO|1 z 2', 'A OR B|NO GO|1 z 2'],
    ['DR 2|L1 r1|2 D 1', 'DR2|L1r1|2D1'],
    ['3:01:00|01:02|2:01 AM', '3:1|1:2|2:1'],
    ['06:00|14:30|1:10', '06:00|14:30|1:10'],
    ['3²|DRᵃ|1¹/2', '3|DR|1/2'],
    ['D²|D³|D', 'D²|D³|D'],
    ['1¹|1²|D₂', '1¹|1²|D₂'],
    ['D1, lose 2|D1+2|-', 'D1, lose 2|D1+2|-'],
    ['"All\nlost"|"Fall\nback"|"No\neffect"', 'All lost|Fall back|No effect'],
  ])('%s', async (printed, stored) => expect(await read(chart(printed))).toEqual([stored]));

  test.each([
    ['1,000|1,500|2,000', 'B2: "1,000" could be in thousands or a decimal.'],
    ['0.5|1.500|200', 'C2: "1.500" could be in thousands or a decimal.'],
    ['A|01:01.8|B', 'C2: "01:01.8" is odds that a spreadsheet turned into a time and rounded'],
    ['2:05|2:30|B', 'C2: "2:30" could be a time of day'],
    ['A|06:00:00|B', 'C2: "06:00:00" could be a time of day'],
    ['A|〃|B', 'C2: The ditto mark 〃 has no result above it'],
    ['A|#¡REF!|B', 'C2: "#¡REF!" is a spreadsheet\'s error.'],
    ['A|#N/D|B', 'C2: "#N/D" is a spreadsheet\'s error.'],
    ['-||B', 'C2: This column is empty.'],
    ['--|+|++', 'B2: Beside "++", "--" is a result'],
  ])('%s stops', async (printed, message) =>
    expect(await refusal(chart(printed))).toContain(message),
  );

  test.each(['"', '”', '„', "''", '〃', '-"-', '—„—', '-//-', 'ditto', 'Ídem', 'jw.'])(
    '%s repeats the cell above',
    async (mark) => {
      const file = chart('A|B|C', `${mark}|${mark}|D`, `${mark}|E|${mark}`);
      for (const delimiter of ['\t', ';', ','])
        expect(await read(file.replaceAll('\t', delimiter))).toEqual(['A|B|C', 'A|B|D', 'A|E|D']);
    },
  );

  test('an empty cell among dashes, or beside text that runs across, needs --blank', async () => {
    expect(await refusal(chart('-|A|B', 'A||B'))).toMatch(/^C3: This cell is empty.*--blank/);
    expect(await refusal(chart('A|A|B', 'Roll again twice||', 'A|B|C'))).toMatch(/^C3: /);
    expect(await read(chart('-|A|B', 'A||B'), { blank: 'lost' })).toEqual(['-|A|B', 'A|?|B']);
  });

  test('a last column of results is not taken for remarks', async () =>
    expect(await refusal(tabbed('Die|1:1|2:1|Overrun', '1|A|B|X', '2|B|C|Y'))).toContain(
      'D1: The column "Overrun" seems to hold results',
    ));

  test('a first row of numbers is not taken for the headers', async () => {
    expect(
      await gridOf(
        tabbed('Port|Ships in harbour|Ships at sea', 'North|9|4', 'South|6|2', 'Isle|3|1'),
      ),
    ).toMatchObject({
      columns: ['Ships in harbour', 'Ships at sea'],
      rows: ['North', 'South', 'Isle'],
    });
    expect(await gridOf(tabbed('Cart|Load', 'Light|4', 'Medium|9', 'Heavy|12'))).toMatchObject({
      columns: ['Load'],
      cells: [['4'], ['9'], ['12']],
    });
  });

  test.each([
    [
      ['Unit|Near|Far', 'Bow|A|B', 'Sling|B|C', 'Mounted', 'Lance|C|D'],
      'A5: Line 5 looks like a row',
    ],
    [
      ['Unit|Near|Far', 'Bow|A|B', 'Sling|B|C', '', 'Mounted', 'Lance|C|D'],
      'A6: Line 6 looks like a row',
    ],
    [
      ['|Die|1:1|2:1', 'Day|1|A|B', '|2|A|B', '|3|A|B', '|4|A|B', 'Night|5|B|C', '|6|B|C'],
      'A6: "Night" stands to the left of the row headers.',
    ],
    [['Die|Dry|Wet', '|A|B', '2|B|C', '3|C|D'], 'A1: Line 1 looks like a line of headers'],
    [['Dry|Wet|Luck', 'A|B|1-2', 'B|C|3', 'C|D|4-6'], 'C1: The column "Luck" looks like the row'],
  ])('a part that would be left out or misplaced stops it: %j', async (lines, message) =>
    expect(await refusal(tabbed(...lines))).toContain(message),
  );

  test('commas inside cells that spaces part', async () => {
    const rows = '1 A1,R D1,R\n2 A1,D1 D2,R\n3 D1,R D3,R';
    const cells = ['A1,R|D1,R', 'A1,D1|D2,R', 'D1,R|D3,R'];
    expect(await read(`Die 1:1 2:1\n${rows}`)).toEqual(cells);
    expect(await read(`Die Dry Wet\n${rows}`)).toEqual(cells);
    expect(await read(`Die roll 1:1 2:1\n${rows}`)).toEqual(cells);
    expect(await refusal(`Unit Dry Wet\n${rows.replace(/^\d/gm, (die) => `Gun${die}`)}`)).toContain(
      'Put a tab between the cells.',
    );
  });
});

describe('a d66', () => {
  test.each([
    [
      ['11-19', '21-66'],
      ['11..16', '21..66'],
    ],
    [
      ['11-30', '31-66'],
      ['11..26', '31..66'],
    ],
    [
      ['11-26', '27-66'],
      ['11..26', '31..66'],
    ],
    [
      ['41-56', '61-66'],
      ['41..56', '61..66'],
    ],
    [
      ['11-17', '21-48'],
      ['11..16', '21..46'],
    ],
  ])('%s in cells', async ([low, high], rows) =>
    expect(
      await gridOf(tabbed('Loss|1:1|2:1', `A|${low}|${low}`, `B|${high}|${high}`), {
        results: 'rows',
      }),
    ).toMatchObject({
      rows,
      cells: [
        ['A', 'A'],
        ['B', 'B'],
      ],
    }),
  );

  test('in headers', async () => {
    const down = (...rolls) => tabbed('|1:1|2:1', ...rolls.map((roll) => `${roll}|A|B`));
    expect((await gridOf(down('11-18', '21-40', '41-66'))).rows).toEqual([
      '11..16',
      '21..36',
      '41..66',
    ]);
    expect(await refusal(down('11-16', '17-20', '21-66'))).toContain('A3: A d66 cannot give');
  });
});

describe('Markdown', () => {
  const table = (...cells) =>
    `| *Die* | **1:1** | \`2:1\` |\n|:-:|-:|:-|\n| __1__ | ${cells.join(' | ')} |`;

  test.each([
    ['**DR**', '\\-', 'DR|-'],
    ['_A1_', 'AE\\*', 'A1|AE*'],
    ['[EX](#exchange)', '&ndash;', 'EX|-'],
    ['<b>DE</b>*', 'A\\|B', 'DE*|A|B'],
    ['1<sup>2</sup>', '3[^a]', '1|3'],
    ['D<sub>2</sub>', '6" back', 'D₂|6" back'],
    ['A2,R', 'D1*/D2*', 'A2,R|D1*/D2*'],
    ['1<br>2', '0<br/>1', '1/2|0/1'],
  ])('%s and %s', async (left, right, stored) =>
    expect(await gridOf(table(left, right))).toMatchObject({
      columns: ['1 to 1', '2 to 1'],
      rows: ['1'],
      cells: [stored.split(/\|(.*)/, 2)],
    }),
  );

  test.each([
    ['~~A1~~ DR', 'C3: "A1" is struck out.'],
    ['![hit](hit.png)', 'C3: Markdown does not show'],
    ['1*2*', 'C3: Markdown does not show'],
    ['*/*', 'C3: Markdown does not show'],
    ['-*/-*', 'C3: Markdown does not show'],
    ['(*)/(*)', 'C3: Markdown does not show'],
    ['B | C', 'D3: "C" has no column header.'],
  ])('%s stops', async (cell, message) =>
    expect(await refusal(table('A', cell))).toContain(message),
  );

  test.each(['| :-- | :-: | -: |', '-|:-:|-', '> | - | - | - |'])('%s is no row', async (rule) =>
    expect(
      (await gridOf(`| Land | 1-3 | 4-6 |\n${rule}\n| Open | 1 | 2 |\n| Wood | 0 | 1 |`)).rows,
    ).toEqual(['Open', 'Wood']),
  );
});

describe('a workbook', () => {
  const rows = (cell, header = '2:1') => [
    ['Die', '1:1', header],
    [1, 'A', cell],
    [2, 'B', 'C'],
  ];
  const raised = (text) => [text, '<vertAlign val="superscript"/>'];

  test.each([
    [{ value: 5, format: '0\\+' }, '5+'],
    [{ value: 2, format: '+0;-0' }, '+2'],
    [{ value: 2 / 3, format: '# ?/?' }, '2/3'],
    [{ value: 0, format: '0;-0;"–"' }, '-'],
    [{ value: 2.4, format: '0' }, '2'],
    [{ value: 3, format: '"D"0' }, 'D3'],
    [{ value: 2000, format: '#,##0' }, '2000'],
    [{ value: 1.125, format: '0.000' }, '1.125'],
    [{ value: 'DE', format: '@"*"' }, 'DE*'],
    [{ value: 46_054, format: 'd/m' }, '1/2'],
    [{ value: 181 / 1440, format: 'hh:mm:ss' }, '3:1'],
    [{ value: 61.25 / 86_400, format: 'mm:ss.0' }, '1:1.25'],
    [{ value: 0, formula: 'A2-1' }, '0'],
    [{ value: 'EX', font: '<strike val="0"/>' }, 'EX'],
    [{ runs: [['4'], raised('1')] }, '4'],
    [{ runs: [['D'], raised('2')] }, 'D²'],
    [{ runs: [['DE'], raised('*')] }, 'DE*'],
    [{ runs: [['D'], ['2', '<vertAlign val="subscript"/>']] }, 'D₂'],
  ])('%j shows %s', async (cell, stored) =>
    expect((await gridOf(workbook({ A: rows(cell) }))).cells[0][1]).toBe(stored),
  );

  test('a header is what it shows, and each footnote mark is told', async () => {
    const odds = { value: 3, format: '0":1"' };
    expect((await gridOf(workbook({ A: rows('D', odds) }))).columns).toEqual(['1 to 1', '3 to 1']);
    const { grid, notes } = await imported(
      workbook({ A: rows({ runs: [['2'], raised('b')] }, { runs: [['3:1'], raised('1')] }) }),
    );
    expect([grid.columns[1], grid.cells[0][1]]).toEqual(['3 to 1', '2']);
    expect(notes).toMatch(/footnote mark.*"3:1¹" \(C1\)[^]*footnote mark.*"2ᵇ" \(C2\)/);
  });

  test.each([
    [{ runs: [['A2', '<strike/>'], ['EX']] }, '"A2" is struck out.'],
    [{ value: 'A2', font: '<strike/>' }, '"A2" is struck out.'],
    [{ value: 'A2', font: '<color rgb="FFFFFFFF"/>' }, '"A2" has the colour of its background'],
    [{ runs: [['1'], raised('Q')] }, '"1Q" has a raised or lowered letter'],
    [{ formula: 'B3' }, 'This formula has no saved value.'],
  ])('%j stops', async (cell, message) =>
    expect(await refusal(workbook({ A: rows(cell) }))).toContain(`C2: ${message}`),
  );

  test.each([
    [{ columns: '<col min="2" max="2" hidden="1"/>' }, 'B1: Column B is hidden.'],
    [{ columns: '<col min="3" max="3" width="0"/>' }, 'C1: Column C is hidden.'],
    [{ rows: { 3: 'ht="0" customHeight="1"' } }, 'A3: Row 3 is hidden.'],
    [
      { columns: '<col min="2" max="2" hidden="true"/>', rows: { 2: 'hidden="1"' } },
      'Column B is hidden. Row 2 is hidden.',
    ],
  ])('%j stops', async (layout, message) =>
    expect(await refusal(workbook({ A: rows('D') }, layout))).toContain(message),
  );

  test('what is hidden or struck out beside the chart does not matter', async () => {
    const title = [{ value: 'Old title', font: '<strike/>' }];
    const file = workbook({ A: [title, ...rows('D')] }, { rows: { 1: 'hidden="1"' } });
    expect(await read(file)).toEqual(['A|D', 'B|C']);
  });

  test('a picture is not taken for an empty cell', async () => {
    const anchor = { from: { row: 1, col: 2 }, to: { row: 2, col: 3 } };
    const images = [{ data: new Uint8Array(8), type: 'png' as const, anchor }];
    const file = await writeXlsx({ sheets: [{ name: 'A', rows: rows(null), images }] });
    expect(await refusal(file)).toContain('C2: A picture or a text box lies here.');
  });

  test('a hidden sheet is read only when it is named', async () => {
    const file = workbook({ Old: rows('X'), New: rows('Y') }, { hidden: ['Old'] });
    expect(await read(file)).toEqual(['A|Y', 'B|C']);
    expect(await read(file, { sheet: 'Old' })).toEqual(['A|X', 'B|C']);
    expect(await refusal(workbook({ Old: rows('X'), Cover: [['Hi']] }, { hidden: ['Old'] }))).toBe(
      'The only chart is on the hidden sheet "Old". Unhide it, or give --sheet "Old".',
    );
  });
});
