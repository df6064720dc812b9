// Headers and results as charts print them.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tabbed } from '../../support/workspace.ts';
import { gridOf, imported, refusal } from './support.ts';

const across = (headers) =>
  tabbed(`|${headers}`, ...[1, 2].map((die) => `${die}|${headers.replace(/[^|]+/g, 'A')}`));
const down = (headers) =>
  tabbed('|1:1|2:1', ...headers.split('|').map((header) => `${header}|A|B`));

describe('headers', () => {
  test.each([
    ['1-3|1-2|1-1|2-1', '1 to 3|1 to 2|1 to 1|2 to 1'],
    ['1-5|1-4|1-3', '1 to 5|1 to 4|1 to 3'],
    ['1 - 1.75|1-1|1,5 - 1|2-1', '1 to 1.75|1 to 1|1.5 to 1|2 to 1'],
    ['1/2|2/3|1/1|3/2', '1 to 2|2 to 3|1 to 1|3 to 2'],
    ['1 a 2|1 to 1|2 do 1', '1 to 2|1 to 1|2 to 1'],
    ['≤1:3|1:1|10:1+', '1 to 3|1 to 1|10 to 1'],
    ['1:3 or less|1:1|4:1 o più', '1 to 3|1 to 1|4 to 1'],
    ['<1:2|1:2|1:1', '1 to 3|1 to 2|1 to 1'],
    ['1:10|01:02|1:01:00|3:01:00 AM|12:01 PM', '1 to 10|1 to 2|1 to 1|3 to 1|12 to 1'],
    ['0.043055556|0.042361111|0.125694444', '1 to 2|1 to 1|3 to 1'],
    ['01-Feb|01-Jan|02-Jan|03-Jan', '1 to 2|1 to 1|2 to 1|3 to 1'],
    ['2-Jan|1-Jan|1-Feb|1-Mar', '1 to 2|1 to 1|2 to 1|3 to 1'],
    ['1:2|01:01.5|1:1', '1 to 2|1 to 1.5|1 to 1'],
    ['bis 2|3|4 oder mehr', '..2|3|4..'],
    ['01/02/2026|01/01/2026|02/01/2026', '1 to 2|1 to 1|2 to 1'],
    ['1-2|3-4|5-6', '1..2|3..4|5..6'],
    ['0|1|2 - 3|4 a 5|6 +', '0|1|2..3|4..5|6..'],
    ['1|02-mar|04.maj|6-ago|2026-11-09|dic-15|16-20', '1|2..3|4..5|6..8|9..11|12..15|16..20'],
    ['2026-03-01|06/04/2026|46212|2011-10-01', '1..3|4..6|7..9|10..11'],
    ['≤-4|-3--2|-1 to 0|+1|+2,3|+4/5|≥+6', '..-4|-3..-2|-1..0|1|2..3|4..5|6..'],
    ['<1|1|2|>2', '..0|1|2|3..'],
    ['+1|+2,3|+4,8|+9', '1|2..3|4..8|9'],
    ['1:1|2:1*|3:1 †', '1 to 1|2 to 1|3 to 1'],
    ['37mm|50mm|75mm', '37mm|50mm|75mm'],
    ['1 hex|2-3 hexes|4+ hexes', '1|2..3|4..'],
    ['0-|1|2', '..0|1|2'],
    ['?0|1|2', '..0|1|2'],
    ['2 or less|3|4|over 4', '..2|3|4|5..'],
    ['≤49%|50-99%|100%+', '..49|50..99|100..'],
    ['½|1|1,5|2|4', '0.5|1|1.5|2|4'],
    ['1.0|2,0|3E+00', '1|2|3'],
    ['01-50|51-95|96-00', '1..50|51..95|96..100'],
    ['1-4|5-8|9|0', '1..4|5..8|9|10'],
    ['11-26|31-46|51-66', '11..26|31..46|51..66'],
    ['1:1|1½:1|2 1/2:1', '1 to 1|1.5 to 1|2.5 to 1'],
    ['1:3-4|1:2|2:1|3-4:1|5+:1', '1 to 4|1 to 2|2 to 1|3 to 1|5 to 1'],
    ['1:2¹|1:1|2:1 (a)|3:1[2]', '1 to 2|1 to 1|2 to 1|3 to 1'],
    ['Less than 1:2|1:2|1:1', '1 to 3|1 to 2|1 to 1'],
    ['1 (or less)|2|3 (or more)', '..1|2|3..'],
    ['1, 2|3 & 4|5 or 6', '1..2|3..4|5..6'],
    ['(-3)-(-2)|(-1)|0', '-3..-2|-1|0'],
    ['1+|3+|6+|10+', '1..2|3..5|6..9|10..'],
    ['≤1|≤3|≤6|7+', '..1|2..3|4..6|7..'],
    ['0-999|1,000-1,999|2,000+', '0..999|1000..1999|2000..'],
    ['≤10|11-16|21-56|61-66|67+', '..10|11..16|21..56|61..66|67..'],
    ['1:1|2:1|>2:1', '1 to 1|2 to 1|2.001 to 1'],
    ['1:1|4:1|más de 4:1', '1 to 1|4 to 1|4.001 to 1'],
    ['-4/-3|-2/-1|0/0|+1/+2', '-4..-3|-2..-1|0|1..2'],
    ['-1|±0|+1', '-1|0|1'],
    ['Apr-Sep|October|Nov to March', '4..9|10|11..3'],
    ['Enero|feb.–jun.|de julio a diciembre', '1|2..6|7..12'],
    ['gen-mar|apr/mag|giu - dic', '1..3|4..5|6..12'],
    ['XI–II|III–V|od czerwca do października', '11..2|3..5|6..10'],
    ['Dec, Jan, Feb|Mar-Nov', '12..2|3..11'],
    ['June|July|August', 'June|July|August'],
    ['Clear|Light woods|Town', 'Clear|Light woods|Town'],
  ])('%s', async (printed, stored) => {
    expect((await gridOf(across(printed))).columns.join('|')).toBe(stored);
    expect((await gridOf(down(printed))).rows.join('|')).toBe(stored);
  });

  test.each([
    [
      across('1-2|4-5'),
      'B1: "1-2" could be odds or a band of values. Give --columns odds or --columns bands.',
    ],
    [
      down('1-3|3-4|5-6'),
      'A2: "1-3" could be odds or a band of values. Give --rows odds or --rows bands.',
    ],
    [across('1|2-4|4-6'), 'D1: The headers "2-4" and "4-6" overlap.'],
    [across('1|2-3|6-8'), 'D1: There is a gap between "2-3" and "6-8".'],
    [
      down('1|2|4|5'),
      'A4: There is a gap between "2" and "4". Mend the headers, or give --rows thresholds',
    ],
    [down('1|3|2|4'), 'A4: The headers "3" and "2" are out of order.'],
    [across('1:1|3:1|2:1|4:1'), 'D1: The odds "2:1" are repeated or out of order.'],
    [across('1/20|2/30|4/37'), 'C1: "2/30" does not look like odds, and is not a band.'],
    [across('01-Mar|01-Feb|01-Jan|02-Jan'), 'B1: "01-Mar" is odds turned into a date'],
    [across('1:2|01:01.3|1:1'), 'C1: "01:01.3" is odds that a spreadsheet turned into a time and'],
    [across('1:3|00:01:02|1:1'), 'C1: "00:01:02" is odds that a spreadsheet turned into a time'],
    [across('1,250|2,750|4,125'), 'B1: "1,250" could be in thousands or a decimal.'],
    [down('4|5|6 Critical'), 'A4: It is not clear whether "6 Critical" takes in the values'],
    [down('1 or more|2|3'), 'A2: It is not clear whether "1 or more" takes in the values'],
    [across('1:1|2:1|5|4:1'), 'D1: "5" is not odds'],
    [across('1:1|2:1|>3:1'), 'D1: ">3:1" does not say at which odds its column starts.'],
    [across('1,000|2,000|4,000'), 'B1: "1,000" could be in thousands or a decimal.'],
    [down('2,12|3,11|4,10|5,9|7'), 'A2: "2,12" could be two rolls or a decimal.'],
    [down('1|2|3|Natural 3'), 'A5: "Natural 3" is about the roll before modifiers'],
    [across('0-50%|50-100%|100%+'), 'give --columns thresholds if 50 belongs to the higher one'],
    [tabbed('Hill|1:1|2:1|3:1', 'Flat||1:1|2:1', '1|A|B|C'), 'B2: This header is empty.'],
  ])('refusal %#', async (file, message) => expect(await refusal(file)).toContain(message));

  test.each([
    ['1/20|2/30|4/40|8+/60+', 'thresholds', '1|2|4|8..'],
    ['1 FP|2 FP|4 FP', 'thresholds', '1|2|4'],
    ['0-50%|50-100%|100%+', 'thresholds', '0|50|100..'],
    ['1:2 (-1)|1:1 (0)|2:1 (+1)', 'odds', '1 to 2|1 to 1|2 to 1'],
  ])('%s, said to be %s', async (printed, columns, stored) =>
    expect((await gridOf(across(printed), { columns })).columns.join('|')).toBe(stored),
  );

  test('a flag settles it', async () => {
    expect((await gridOf(across('1-2|4-5'), { columns: 'odds' })).columns).toEqual([
      '1 to 2',
      '4 to 5',
    ]);
    expect((await gridOf(down('1|2|4|5'), { rows: 'thresholds' })).rows).toEqual([
      '1',
      '2',
      '4',
      '5',
    ]);
    expect((await gridOf(across('1|2|3'), { columns: 'names' })).columns).toEqual(['1', '2', '3']);
  });
});

describe('results', () => {
  const cells = async (line, options = {}) =>
    (await gridOf(tabbed('|1:1|2:1|3:1', `1|${line}`), options)).cells[0];

  test('spaces go from codes, and stay between words and between numbers', async () => {
    expect(await cells('1 D 1|A Elim|1 2')).toEqual(['1D1', 'A Elim', '1 2']);
    expect(await cells('1 / – |D Back 2|<b>x</b>')).toEqual(['1/-', 'D Back 2', '<b>x</b>']);
  });

  test('one word after codes becomes +, and the user is told', async () => {
    const { grid, notes } = await imported(tabbed('|1:1|2:1', '1|D1 - Adv 2|DE, adv. 3'));
    expect(grid.cells).toEqual([['D1+2', 'DE+3']]);
    expect(notes).toContain('"D1 - Adv 2" (B2) is D1+2');
    expect(await cells('D1- Adv 2|D1- Ret 2|-')).toEqual(['D1- Adv 2', 'D1- Ret 2', '-']);
  });

  test('a result that became a date needs --dates', async () => {
    expect(await refusal(tabbed('|1:1|2:1', '1|0/1|02-Jan'))).toMatch(
      /^C2: .*--dates day-first or --dates month-first/,
    );
    expect(await cells('0/1|02-Jan|-', { dates: 'month-first' })).toEqual(['0/1', '1/2', '-']);
    expect(await cells('0/1|02-Jan|-', { dates: 'day-first' })).toEqual(['0/1', '2/1', '-']);
  });

  test('such a date takes the mark that the other cells have', async () => {
    expect(await cells('2-0|02-Jan|0-2', { dates: 'day-first' })).toEqual(['2-0', '2-1', '0-2']);
  });

  test('--blank says what an empty cell is', async () => {
    expect(await cells('A||B', { blank: 'lost' })).toEqual(['A', '?', 'B']);
    expect(await cells('A|B', { blank: 'none' })).toEqual(['A', 'B', '-']);
  });

  test('a likely slip of case is pointed out', async () => {
    expect((await imported(tabbed('|1:1|2:1', '1|DE|DE', '2|De|DR'))).notes).toContain(
      '"DE" (2) and "De" (1)',
    );
  });
});

describe('layouts', () => {
  const [ONE, TWO] = ['1|A|B|C', '2|B|C|D'];

  test.each([
    ['headers broken in their cells', ['Die|"1:2\nor less"|1:1|"2:1\nor more"', ONE, TWO]],
    ['headers that run on below', ['Die|1:2|1:1|2:1', '|or less||or more', ONE, TWO]],
    ['column numbers above', ['Column|1|2|3', 'Odds|1:2|1:1|2:1', ONE, TWO]],
    ['die modifiers below', ['Odds|1:2|1:1|2:1', 'DRM|-1|0|+1', ONE, TWO]],
    ['a key in columns below it', ['Die|1:2|1:1|2:1', ONE, TWO, 'A|Attacker lost|B|Both retreat']],
    ['a key beside it', ['Die|1:2|1:1|2:1||Key', `${ONE}||A|All is lost`, `${TWO}||B|Back`]],
  ])('%s', async (_, lines) =>
    expect(await gridOf(tabbed(...lines))).toEqual({
      columns: ['1 to 2', '1 to 1', '2 to 1'],
      rows: ['1', '2'],
      cells: [
        ['A', 'B', 'C'],
        ['B', 'C', 'D'],
      ],
    }),
  );

  test.each(['Die|1:1||2:1|', 'Die|1:1|1:1|2:1|2:1'])('a column for each side: %s', async (head) =>
    expect(await gridOf(tabbed(head, '|Att|Def|Att|Def', '1|2||1|1', '2|1|1|0|2R'))).toEqual({
      columns: ['1 to 1', '2 to 1'],
      rows: ['1', '2'],
      cells: [
        ['2/-', '1/1'],
        ['1/1', '0/2R'],
      ],
    }),
  );

  test('bands whose ends have a cell each', async () => {
    expect((await gridOf(tabbed('Die|0|50|100', '|49|99|149', ONE, TWO))).columns).toEqual([
      '0..49',
      '50..99',
      '100..149',
    ]);
    expect(await gridOf(tabbed('From|To|Dry|Wet', '1|2|A|B', '3|5|B|C', '6|6|C|D'))).toMatchObject({
      columns: ['Dry', 'Wet'],
      rows: ['1..2', '3..5', '6'],
    });
    expect((await gridOf(tabbed('Die|Few|Many', '1|1|2', '2|2|3', '3|4|5'))).columns).toEqual([
      'Few',
      'Many',
    ]);
  });

  test('a terrain with few columns is kept, and one that is cut off stops it', async () => {
    const [peak, plain] = ['Peak|0|1|2', 'Plain|-4|-3|-2|-1|0|1|2'];
    const body = ['1|A|A|A|B|B|C|C', '2|A|A|B|B|C|C|D'];
    expect((await imported(tabbed(peak, plain, ...body))).chart.lines).toHaveLength(2);
    expect(await refusal(tabbed(peak, 'Lowlands', plain, ...body))).toContain(
      'A1: Line 1 looks like a line of headers',
    );
  });

  test('a blank second line needs --two-lines', async () => {
    const file = tabbed('|1:1|2:1', '1|2|1', '||', '2|1|', '|1|2');
    expect(await refusal(file)).toContain(
      'A5: Line 5 has no row header of its own. Add one, or delete the line. If each row has a line for each side, give --two-lines.',
    );
    expect((await gridOf(file, { twoLines: true })).cells).toEqual([
      ['2/-', '1/-'],
      ['1/1', '-/2'],
    ]);
  });

  test('two lines in each cell are two sides', async () => {
    expect((await gridOf(tabbed('|1:1|2:1', '1|"D1R\nD1"|"-\n1"'))).cells).toEqual([
      ['D1R/D1', '-/1'],
    ]);
  });

  test('a first row of rising numbers is not taken for the headers', async () => {
    expect(
      await gridOf(
        tabbed('Gun|Short|Medium|Long', 'Rifle|3+|4+|5+', 'Pistol|4+|6+|-', 'Cannon|2+|3+|4+'),
      ),
    ).toMatchObject({ columns: ['Short', 'Medium', 'Long'], rows: ['Rifle', 'Pistol', 'Cannon'] });
    expect(
      await gridOf(tabbed('Die|Few|Some|Many', '1|0|1|2', '2|1|2|3', '3|2|3|4')),
    ).toMatchObject({ columns: ['Few', 'Some', 'Many'], rows: ['1', '2', '3'] });
  });

  test('a single column of results', async () => {
    expect(
      await gridOf(
        tabbed(
          'Weather',
          '2d6|Result',
          '2-5|Rain',
          '6-9|Clear sky all day',
          '10 or more|Fog',
          'Fog|No air support',
        ),
      ),
    ).toEqual({
      columns: ['Result'],
      rows: ['2..5', '6..9', '10..'],
      cells: [['Rain'], ['Clear sky all day'], ['Fog']],
    });
  });

  test('a line of headers for each terrain', async () => {
    const { chart } = await imported(
      tabbed('Rough|0|+1|+2,3|', 'Clear|-1|0|+1|+2', 'Die', '1 or less|A|B|C|D', '2|B|C|D|E'),
    );
    expect(chart.lines).toEqual([
      ['Rough', ['0', '1', '2..3']],
      ['Clear', ['-1', '0', '1', '2']],
    ]);
  });

  test('rolls in the cells and results along the top', async () => {
    const file = tabbed('Odds|1|2', '1:1|51-66|', '2:1|33-56|61-66', '3:1|11-46|51-66');
    expect((await imported(file)).notes).toContain('--results columns');
    expect(await gridOf(file, { results: 'columns' })).toEqual({
      columns: ['1 to 1', '2 to 1', '3 to 1'],
      rows: ['11..32', '33..46', '51..56', '61..66'],
      cells: [
        ['-', '-', '1'],
        ['-', '1', '1'],
        ['1', '1', '2'],
        ['1', '2', '2'],
      ],
    });
  });
});

describe('the bundled grids, in the forms that their sheets print', () => {
  const odds = (header, dash) => header.replace(' to ', dash);
  const band = (header, dash) => header.replace(/\.\.$/, ' +').replace('..', dash);
  const spaced = (code) => code.replace(/^(1?)D(\d)$/, '$1 D $2');
  const half = (cells, side) =>
    cells.map((cell) => spaced(cell.split('/')[side]).replace('-', '')).join('|');

  test.each(
    Object.entries({
      'east-front/tables/combat': ({ columns, rows, cells }) => [
        `|${columns.map((each) => odds(each, '-')).join('|')}|`,
        ...rows.map((row, at) => [row, ...cells[at], row].join('|')),
      ],
      'east-front/tables/blitzkrieg': ({ columns, rows, cells }) => [
        `Da do|${columns.map((each) => odds(each, ':')).join('|')}`,
        ...rows.map(
          (row, at) => `${band(row, '-')}|${cells[at].join('|').replaceAll('+', '- Aván ')}`,
        ),
      ],
      'alpine-front/tables/assault': ({ columns, rows, cells }) => [
        `|${columns.map((each) => odds(each, ' - ')).join('|')}`,
        ...rows.flatMap((row, at) => [`${row}|${half(cells[at], 0)}`, `|${half(cells[at], 1)}`]),
      ],
      'alpine-front/tables/bombardment': ({ columns, rows, cells }) => [
        `|${columns.map((each) => band(each, ' - ')).join('|')}`,
        ...rows.map((row, at) => `${row}|${cells[at].map(spaced).join('|').replaceAll('-', '_')}`),
      ],
    }),
  )('%s', async (name, print) => {
    const text = readFileSync(`content/games/${name}.tsv`, 'utf8');
    const [[, ...columns], ...body] = text
      .replace(/\n$/, '')
      .split('\n')
      .map((line) => line.split('\t'));
    const stored = {
      columns,
      rows: body.map(([row]) => row),
      cells: body.map((line) => line.slice(1)),
    };
    expect(await gridOf(text)).toEqual(stored);
    expect(await gridOf(tabbed(...print(stored)))).toEqual(stored);
    const trimmed = print(stored).map((line) => line.replace(/\|+$/, ''));
    expect(
      await gridOf(
        tabbed(
          'A title',
          '',
          ...trimmed,
          '',
          'Modifiers',
          '|Att.|Def.',
          'River||-1',
          'Leader|+1|-1',
        ),
      ),
    ).toEqual(stored);
  });
});
