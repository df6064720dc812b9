// Charts that are not one grid with its die on the left, and text that was copied from a PDF.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tabbed } from '../../support/workspace.ts';
import { gridOf, imported, refusal } from './support.ts';

/** A grid as `columns`, then `row|cells` for each row. */
async function linesOf(file, options = {}) {
  const { columns, rows, cells } = await gridOf(file, options);
  return [columns.join('|'), ...rows.map((row, at) => [row, ...cells[at]].join('|'))];
}

describe('copied text', () => {
  const GRID = ['1 to 1|2 to 1|3 to 1', '..1|A2|A1|-', '2..3|A1|-|D1', '4..|-|D1|D2'];
  const chart = (head, low, mid, high) =>
    `${head}\n${low} A2 A1 -\n${mid} A1 - D1\n${high} - D1 D2`;
  const PLAIN = chart('Die 1:1 2:1 3:1', '≤1', '2-3', '4+');

  test.each([
    chart('Modified die roll 1:1 2:1 3:1 or more', '1 or less', '2 - 3', '4 or more'),
    chart('Tirada del dado 1 a 1 2 a 1 3 a 1', '1 o menos', '2 a 3', '4 o más'),
    chart('Tiro di dado 1 - 1 2 - 1 3 - 1', 'fino a 1', '2–3', '4 o più'),
    `${chart('Rzut kostką 1:1 2:1 3:1', '1 lub mniej', '2-3', '4 lub więcej')}\n+1 za każdego dowódcę`,
    chart('Die roll\n1 : 1 2 : 1 3 : 1', '≤ 1', '2-3', '4 +'),
    `ASSAULT TABLE\nRound down, then shift\n${PLAIN}\nA1 = one step lost\n-1 in woods`,
    '1:1 2:1 3:1\nA2 A1 - ≤1\nA1 - D1 2-3\n- D1 D2 4+',
    '1:1 2:1 3:1 Die roll\nA2 A1 - 1 or less\nA1 - D1 2-3\n- D1 D2 4 or more',
    `${PLAIN.replaceAll(' ', '\n')}\nNotes:\n1\nShift first, then roll\n2\nIf in doubt, roll again`,
  ])('%j', async (file) => expect(await linesOf(file)).toEqual(GRID));

  test('a list under a chart of semicolons is no chart of spaces', async () =>
    expect(await linesOf('Die;Loss\n1;1\n2;2\n3;0\n\n-1 ford\n+1 per gun')).toEqual([
      'Loss',
      '1|1',
      '2|2',
      '3|0',
    ]));

  test('headers that are set in have an empty corner', async () =>
    expect(
      await linesOf('      Dry   Wet\n1-3   Calm   Light rain\n4-6   Dust   Heavy rain'),
    ).toEqual(['Dry|Wet', '1..3|Calm|Light rain', '4..6|Dust|Heavy rain']));

  test('rows may have names of several words', async () => {
    expect(await linesOf('Ground 1-3 4-6\nOpen 1 2\nDeep woods 0 1')).toEqual([
      '1..3|4..6',
      'Open|1|2',
      'Deep woods|0|1',
    ]);
    expect(
      await linesOf('Port   Ships   Guns\nNorth   2   7\nSouth   3   1\nIsle   4   0'),
    ).toEqual(['Ships|Guns', 'North|2|7', 'South|3|1', 'Isle|4|0']);
  });

  test.each([
    [PLAIN.replace('A1 - D1', 'A1 D1'), 'Put a tab between the cells.'],
    ['Die Dry Wet\n1-3 Light rain Snow\n4-5 Clear Heavy rain\n6 Clear Fog', 'Put a tab between'],
    ['1-2\nCold\nSnow\n3-4\nCool\nRain\n5-6\nWarm\nSun', 'Put a tab between the cells.'],
    [PLAIN.replace('A2 A1 -', 'A2 A1 - see below'), 'Put a tab between the cells.'],
    [`${PLAIN} see below`, 'Put a tab between the cells.'],
    ['Ground 1-3 4-6\nOpen 1 2\nBog 1 1\nDeep woods 0\nTown 0 0', 'Line 5 looks like a row'],
    ['Dry Wet\n1-2 AE DR\n3-4 DR D1\n5-6 D1 D2', 'Put a tab between the cells.'],
    ['1:1 2:1\n1-3 Fall back Stand\n4-6 Stand Press on', 'Put a tab between the cells.'],
    [PLAIN.replace('4+', 'Page 9\n4+'), 'A5: Line 5 looks like a row'],
    [
      'Omens\n1 Crows gather.\n2 A well dries.\n4 Dogs howl.\n5 Milk sours.',
      'gap between "2" and "4"',
    ],
  ])('%j stops', async (file, message) => expect(await refusal(file)).toContain(message));

  test('any chart of codes reads the same with spaces, a title and a key as with tabs', async () => {
    const code = fc.constantFrom('-', 'AE', 'D2', '1', '0/2', 'DR*', 'A1,R');
    const cells = fc.array(fc.array(code, { minLength: 3, maxLength: 3 }), {
      minLength: 2,
      maxLength: 8,
    });
    await fc.assert(
      fc.asyncProperty(cells, async (rows) => {
        const lines = rows.map((row, at) => [at + 1, ...row].join(' '));
        const file = ['Fire table', 'Die roll 1:2 1:1 2:1', ...lines, 'AE = all lost'].join('\n');
        expect((await gridOf(file)).cells).toEqual(rows);
      }),
      { seed: 16, numRuns: 200 },
    );
  });
});

describe('sentences', () => {
  const OMENS = [
    '1..2|Crows gather, and the scouts ride 3 hexes less.',
    '3..5|Nothing stirs.',
    '6|A well runs dry.',
  ];

  test.each([
    'Omens\nd6 Omen\n1-2 Crows gather, and the\nscouts ride\n3 hexes less.\n3-5 Nothing stirs.\n6 A well\nruns dry.',
    '1–2\n\nCrows gather, and the scouts ride 3 hexes less.\n\n3–5\n\nNothing stirs.\n\n6\n\nA well runs dry.\n\nRoll each dawn.',
    '1-2: Crows gath-\ner, and the scouts ride 3 hexes less.\n3-5: Nothing stirs.\n6: A well runs dry.\n* Not at sea',
    tabbed(
      'Die|Omen',
      '1-2|Crows gather, and the scouts',
      '|ride 3 hexes less.',
      '3-5|Nothing stirs.',
      '6|A well runs dry.',
    ),
  ])('%j', async (file) => expect((await linesOf(file)).slice(1)).toEqual(OMENS));

  test('a sentence keeps its spaces and figures, and may be long', async () => {
    const long = `Pay 1,000 crowns / lose a turn.${' Then wait.'.repeat(30)}`;
    expect((await gridOf(tabbed('Die|Fate', `1-3|${long}`, '4-6|Go on'))).cells[0]).toEqual([long]);
    expect(await refusal(tabbed('Die|Fate', `1-3|${long.repeat(3)}`, '4-6|Go on'))).toContain(
      'B2: This cell has over 1000',
    );
  });

  test.each([
    'Ground, Effect\nBog, Firer halved\nRoad, No effect',
    'Fire notes,\nGround,Effect\nBog,Firer halved\nRoad,No effect',
  ])('a look-up of one column: %j', async (file) =>
    expect(await linesOf(file)).toEqual(['Effect', 'Bog|Firer halved', 'Road|No effect']),
  );

  test('a look-up has no figures, and its notes may be empty', async () =>
    expect(
      await linesOf(
        'Ground,Foot cost,Effect on fire,Notes\nOpen,1,-,\nBog,3,Firer is halved,Dry in June\nRoad,1/2,-,',
      ),
    ).toEqual([
      'Foot cost|Effect on fire|Notes',
      'Open|1|-|-',
      'Bog|3|Firer is halved|Dry in June',
      'Road|1/2|-|-',
    ]));
});

describe('rolls in other places', () => {
  test.each([
    tabbed('1|2-3|4-5|6', 'Calm|Breeze|Gale|Storm'),
    tabbed('1|2-3', 'Calm|Breeze', '4-5|6', 'Gale|Storm'),
    '1 2-3 4-5 6\nCalm Breeze Gale Storm',
    'Wind (1d6): 1 Calm, 2-3 Breeze, 4-5 Gale, 6 Storm',
    tabbed('1|Calm|4-5|Gale', '2-3|Breeze|6|Storm'),
    tabbed('1|Calm|2-3|Breeze', '4-5|Gale|6|Storm'),
    tabbed('Die|Wind||Die|Wind', '1|Calm||6|Storm', '2-3|Breeze', '4-5|Gale'),
    '1 Calm 4-5 Gale\n2-3 Breeze 6 Storm',
    tabbed('Wind|Roll', 'Calm|1', 'Breeze|2-3', 'Gale|4-5', 'Storm|6'),
  ])('%j', async (file) =>
    expect((await linesOf(file)).slice(1)).toEqual([
      '1|Calm',
      '2..3|Breeze',
      '4..5|Gale',
      '6|Storm',
    ]),
  );

  test.each(['Die', ''])('a die on the right alone, under "%s"', async (corner) => {
    const file = tabbed(`1:1|2:1|${corner}`, 'A|B|1-2', 'B|C|3-4', 'C|D|5-6');
    expect(await linesOf(file)).toEqual(['1 to 1|2 to 1', '1..2|A|B', '3..4|B|C', '5..6|C|D']);
    expect(await refusal(file.replace('D\t', '#REF!\t'))).toMatch(/^B4: /);
  });

  test('a number of dice is not taken for the roll', async () =>
    expect(await linesOf(tabbed('Unit|Dice', 'Foot|1', 'Horse|2', 'Guns|3'))).toEqual([
      'Dice',
      'Foot|1',
      'Horse|2',
      'Guns|3',
    ]));

  test.each([
    tabbed('d6;d6|Loss', '1;1-4|A', '1;5-6|B', '2-6;1-4|C', '2-6;5-6|D'),
    tabbed('White die|Red die|Loss', '1|1-4|A', '|5-6|B', '2-6|1-4|C', '|5-6|D'),
    tabbed('First die \\ Second die|1-4|5-6', '1|A|B', '2-6|C|D'),
  ])('two dice as digits: %j', async (file) =>
    expect((await linesOf(file)).slice(1)).toEqual([
      '11..14|A',
      '15..16|B',
      ...[2, 3, 4, 5, 6].flatMap((tens) => [`${tens}1..${tens}4|C`, `${tens}5..${tens}6|D`]),
    ]),
  );

  test('lists of rolls, in headers and in cells', async () => {
    const rows = ['2..3|Flee', '4..11|Stand', '12|Flee'];
    expect((await linesOf(tabbed('2d6|Levy', '2-3, 12|Flee', '4-11|Stand'))).slice(1)).toEqual(
      rows,
    );
    for (const rolls of ['2-3,12', '2-3; 12', '2-3 or 12', '2-3 lub 12']) {
      const file = tabbed('Result|Levy', `Flee|${rolls}`, 'Stand|4-11');
      expect((await linesOf(file, { results: 'rows' })).slice(1)).toEqual(rows);
    }
  });
});

describe('side by side', () => {
  test.each([
    ['|', 'E1:G3'],
    ['', 'D1:F3'],
  ])('two charts, parted by "%s"', async (gap, range) => {
    const file = tabbed(`Die|1:1|2:1|${gap}Die|1|2`, `1|A|B|${gap}1|x|y`, `2|B|C|${gap}2|y|z`);
    expect(await refusal(file)).toBe(
      `There are 2 charts here. Pick one: --range A1:C3, --range ${range}.`,
    );
    expect(await linesOf(file, { range })).toEqual(['1|2', '1|x|y', '2|y|z']);
  });

  test.each([
    tabbed('Die|1:1||2:1|3:1', '1|A||B|C', '2|B||C|D'),
    tabbed('Die|1:1|2:1|Die|3:1', '1|A|B|1|C', '2|B|C|2|D'),
  ])('one chart with a gap or its die in the middle: %j', async (file) =>
    expect(await linesOf(file)).toEqual(['1 to 1|2 to 1|3 to 1', '1|A|B|C', '2|B|C|D']),
  );

  test.each([
    tabbed('Die|1:1|2:1||Modifiers', '1|A|B||Ford|-1', '2|B|C||Hill|-2', '||||Guns|+1'),
    tabbed('Modifiers|||Die|1:1|2:1', 'Ford|-1||1|A|B', 'Hill|-2||2|B|C', 'Guns|+1'),
    tabbed('Die|1:1|2:1', '1|A|B', '2|B|C', 'Modifiers', 'Ford|-1', 'Hill|-2', 'Guns|+1'),
  ])('a list is kept apart from the chart: %j', async (file) => {
    expect(await linesOf(file)).toEqual(['1 to 1|2 to 1', '1|A|B', '2|B|C']);
    expect((await imported(file)).chart.beside).toEqual([
      'Modifiers',
      'Ford\t-1',
      'Hill\t-2',
      'Guns\t+1',
    ]);
  });
});
