// One slip gives one fault, which says where it is and how to mend it.
import { renameSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MECHANICS } from '../support/content.ts';
import { copyOf, starter } from '../support/workspace.ts';

const [GAME, TABLE, GRID, STRINGS, PAGE] = [
  'game.yaml',
  'tables/combat.yaml',
  'tables/combat.tsv',
  'en/strings.yaml',
  'en/combat.mdx',
];

function faultsAfter(file, from, to, folder = starter()) {
  folder.edit(file, from, to);
  return folder.faults();
}

describe('YAML', () => {
  test.each([
    [
      TABLE,
      '  below:',
      '  belwo:',
      ':13: error: "belwo" is not a known key here. Did you mean "below"?',
    ],
    [
      TABLE,
      'by: -1, when: { river',
      'by: -1, wehn: { river',
      ':20: error: "wehn" is not a known key here. Did you mean "when"?',
    ],
    [
      TABLE,
      'above: nearest',
      'above: neares',
      ':14: error: Found "neares" for "above". Did you mean "nearest"?',
    ],
    [
      TABLE,
      '{ result: A2 }',
      '{ reslt: A2 }',
      ':13: error: "reslt" is not a known key here. Did you mean "result"?',
    ],
    [
      TABLE,
      'by: -2',
      'by: −2',
      ':11: error: Found "−2" for "by". Write a number, such as 2, -1 or 0.5, with no quotes.',
    ],
    [
      TABLE,
      '  roll: total',
      '\troll: total',
      ':17: error: This line is indented with a tab. Indent with ordinary spaces, two for each level.',
    ],
    [
      TABLE,
      '  roll: total',
      '\u00a0 roll: total',
      ':17: error: This line is indented with a special space',
    ],
    [
      TABLE,
      '{ result: A2 }',
      '{ result: A2',
      ':13: error: A { on this line is not closed. Add the },',
    ],
    [TABLE, '{ river: true } }', '{ river: true }', ':20: error: A { on this line is not closed.'],
    [
      TABLE,
      '{ result: A2 }',
      '{ result: [A2 }',
      ':13: error: A [ on this line is not closed. Add the ],',
    ],
    [STRINGS, 'Two Rivers', '[Draft\n\n# later', ':3: error: A [ on this line is not closed.'],
    [TABLE, 'dice: 1d6', 'dice: “1d6”', ':3: error: “1d6” has curly quotation marks.'],
    [
      TABLE,
      'dice: 1d6',
      'dice: 1d6\ndice: 2d6',
      ':4: error: "dice" is given twice. Keep one of the two.',
    ],
    [TABLE, 'dice: 1d6', 'dice:\u00a01d6', ':3: error: This colon is followed by a special space.'],
    [STRINGS, 'Two Rivers', 'River #2', ':3: error: The text of "title" stops at the #'],
    [TABLE, 'dice: 1d6', 'dice: six', ':3: error: "six" is not a kind of dice.'],
    [TABLE, 'dice: 1d6', '', ':17: error: The axis reads a roll, but the table has no dice.'],
    [
      TABLE,
      'roll: total',
      'input: guns',
      ':3: error: The table has dice, but neither axis reads the roll.',
    ],
    [
      TABLE,
      'terrain: woods',
      'terrain: wood',
      ':10: error: "terrain" can never be "wood". Did you mean "woods"?',
    ],
    [
      TABLE,
      '  above: nearest\n',
      '',
      ':6: error: A value can fall above "4 to 1", and nothing says what happens then.',
    ],
    [
      GAME,
      "code: 'A#'",
      'code: *A',
      ':19: error: *A is read as an alias. Put quotes round a value that starts with *.',
    ],
    [
      GAME,
      "'#2f5d50'",
      '#2f5d50',
      ':6: error: "accent" has no value. Give it one. Put quotes round a value that holds # or a comma.',
    ],
    [
      GAME,
      'format: 1',
      'format: 2',
      ':4: error: Found 2 for "format". This release reads format 1.',
    ],
    [GAME, 'format: 1', 'x: &x [*x]', ':1: error: This file nests over 30 levels deep'],
    [
      GAME,
      'format: 1',
      `x: ${'['.repeat(9000)}${']'.repeat(9000)}`,
      'error: This file nests over 30 levels deep',
    ],
    [
      GAME,
      'format: 1',
      [
        'a0: &a0 [x]',
        ...Array.from(
          { length: 12 },
          (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]`,
        ),
      ].join('\n'),
      'use fewer aliases',
    ],
    [GAME, 'format: 1', `# ${'x'.repeat(2 ** 20)}`, ': error: This file is larger than 1 MB.'],
    [
      STRINGS,
      "'The attacker loses # steps.'",
      'The attacker loses # steps.',
      ':18: error: The text of "A#" stops at the #, which starts a comment. Put quotes round the whole text.',
    ],
    [
      STRINGS,
      'Retreats one hex.',
      'Retreat: one hex.',
      ':24: error: This value holds a colon. Put quotes round it.',
    ],
    [
      STRINGS,
      'Loses {{count}} step.',
      '{{count}} step.',
      ':22: error: A value that starts with {{ is not read as text.',
    ],
    [
      STRINGS,
      'cross a river',
      'cross a river, or a ford',
      ':15: error: "or a ford" has no value. Give it one. Put quotes round a value that holds # or a comma.',
    ],
    [
      STRINGS,
      '  river: { label: River }\n',
      '',
      ': error: The string "inputs.river.label" is missing.',
    ],
  ])('%# in %s', (file, from, to, message) => {
    expect(faultsAfter(file, from, to)).toEqual([
      expect.stringContaining(message.startsWith(':') ? file + message : message),
    ]);
  });
});

describe('grids', () => {
  test.each([
    ['2..3', '3', ':3 (cell A3): error: There is a gap between "..1" and "3": no band holds 2.'],
    [
      '2..3',
      '2..4',
      ':4 (cell A4): error: "2..4" and "4..5" overlap. Each value belongs to one band.',
    ],
    [
      '3 to 1',
      '3:01',
      ':1 (cell E1): error: "3:01" is not a ratio. Write it as "3 to 1" or "1 to 1.5".',
    ],
    ['\tD3R', '', ':5 (cell F5): error: This cell is empty.'],
    [
      /D2R/g,
      'Q',
      ':4 (cell F4): error: The legend does not explain "Q". It is also in E5. Mend the result, or add its code to the legend (A#, D#, R).',
    ],
    [
      /\t/g,
      ';',
      ':1: error: The grid needs a line of headers and at least one row, split by tabs.',
    ],
  ])('%s as %s', (from, to, message) => {
    expect(faultsAfter(GRID, from, to)).toEqual([expect.stringContaining(GRID + message)]);
  });

  test('a table with an example is not played while it is faulty', () => {
    const folder = starter();
    folder.write(
      'examples/ford.yaml',
      'kind: table\ntable: combat\ninputs: { attack: 9, defence: 1 }\ndice: [1]\nexpect: { result: D1R }',
    );
    folder.edit(GRID, '3 to 1\t4 to 1', '3 TO 1\t4 TO 1');
    expect(folder.faults()).toEqual([
      expect.stringContaining('(cell E1): error: "3 TO 1" is not a ratio.'),
      expect.stringContaining('(cell F1): error: "4 TO 1" is not a ratio.'),
    ]);
  });

  test.each([
    ['melee.tsv', '1..2', '2', 'no band holds 1'],
    ['siege.tsv', '100..149', '100..150', '"100..150" and "150..299" overlap'],
    ['volley.tsv', '31..46', '32..46', 'no band holds 31'],
    ['patrol.tsv', 'woods', 'town', '"town" is a header twice'],
    [
      'advance.tsv',
      '2 to 1\t4 to 1',
      '4 to 1\t2 to 1',
      'advance.tsv:2 (cell D2): error: "2 to 1" is not above "4 to 1"',
    ],
    ['advance.tsv', 'hills', 'hill', 'Did you mean "hills"?'],
    ['advance.yaml', 'input: defence', 'input: guns', 'There is no strength here called "guns"'],
    ['advance.yaml', 'limit: ..2', 'limit: 2', '"2" is not a whole range that holds 0'],
  ])('%s with %s as %s', (file, from, to, message) => {
    const folder = copyOf(MECHANICS, 'games/trials/tables');
    expect(faultsAfter(file, from, to, folder).join('\n')).toContain(message);
  });
});

describe('MDX', () => {
  test.each([
    [
      'Below 1:2',
      'At <3 hexes',
      ':19: error: "<3 hexes there is no roll" starts with <, which opens a tag in MDX. In prose, write < as \\< and { as \\{.',
    ],
    ['Below 1:2', 'Below {odds}', ':19: error: "{odds}" would run as code.'],
    ['Below 1:2', 'Below {the odds}', ':19: error: This line has a {, which opens code in MDX.'],
    ['Below 1:2', '<br>', ':19: error: <br> is never closed. End it with />, as in <br />.'],
    [
      'A unit has',
      'import duties mean a unit has',
      ':33: error: A paragraph that starts with "import" is code in MDX.',
    ],
    ['A unit has', '<!-- draft -->', ':33: error: MDX has no <!-- comments -->.'],
    ['A unit has', '![Map](map.png)', ':33: error: There is no picture "map.png".'],
    ['table="combat"', 'table=“combat”', ':7: error: This component has curly quotation marks.'],
    ['<Legend', '<Legned', ':29: error: There is no component <Legned>. Did you mean "Legend"?'],
    [' {#odds}', '', ':17: error: The heading "4.2 Working out the odds" has no usable anchor.'],
    [/^---[^]*?---/, '', ':1: error: This page does not start with its title.'],
    [/^/, '\n', ':1: error: There is space before the opening ---. Delete it.'],
    ['title: 4 Combat', 'title: Combat: land', ':3: error: This value holds a colon.'],
    ['A unit has', `{${'('.repeat(20000)}`, ': error: This page nests over 200 levels deep.'],
  ])('%# %s', (from, to, message) => {
    expect(faultsAfter(PAGE, from, to)).toEqual([expect.stringContaining(PAGE + message)]);
  });

  test('escaped marks and comments are fine', () => {
    expect(faultsAfter(PAGE, 'Below 1:2', '{/* why */} At \\<3, or < 3, \\{x}')).toEqual([]);
  });
});

describe('files', () => {
  test.each([
    [GAME, 'game.yml'],
    [TABLE, 'tables/combat.yaml.txt'],
    [STRINGS, 'en/strings.yml'],
    [PAGE, 'en/combat.md'],
  ])('%s named %s', (file, name) => {
    const folder = starter();
    renameSync(folder.path(file), folder.path(name));
    expect(folder.faults()).toEqual([
      `${name}: error: This file has the wrong ending. Rename it ${file.split('/').at(-1)}.`,
    ]);
  });

  test('marks, UTF-16, any line end and files of other kinds are fine', () => {
    const folder = starter();
    for (const file of [GAME, PAGE])
      folder.write(file, `\ufeff${folder.read(file).replaceAll('\n', '\r\n')}`);
    for (const file of [GRID, STRINGS])
      folder.write(file, Buffer.from(`\ufeff${folder.read(file)}`, 'utf16le'));
    folder.write(TABLE, folder.read(TABLE).replaceAll('\n', '\r'));
    for (const file of ['en/README.md', 'scans/chart.png', 'tables/combat.xlsx'])
      folder.write(file, 'x');
    expect(folder.faults()).toEqual([]);
  });

  test('a Windows encoding is refused at its first odd letter', () => {
    const folder = starter();
    folder.write(
      STRINGS,
      Buffer.from(folder.read(STRINGS).replace('Two Rivers', 'Dos Ríos'), 'latin1'),
    );
    expect(folder.faults()).toEqual([
      'en/strings.yaml:3: error: This is not UTF-8 text. Save the file again as UTF-8.',
    ]);
  });

  test('faults do not hide one another', () => {
    const folder = starter();
    folder.edit(GAME, 'accent', 'acent');
    folder.edit(TABLE, 'per: guns', 'per: gun');
    folder.edit(GRID, '\tD3R', '');
    folder.edit(GRID, '2..3', '3');
    folder.edit(STRINGS, 'title: Two Rivers\n', '');
    folder.edit(PAGE, 'Below', '<3');
    folder.edit(PAGE, 'Flip', '{flip it}');
    folder.edit(PAGE, 'term:step', 'term:stop');
    expect(folder.faults()).toHaveLength(8);
  });

  test('an unreadable game.yaml does not hide the faults of its tables and pages', () => {
    const folder = starter();
    folder.edit(GAME, 'victory]', 'victory');
    folder.edit(TABLE, 'dice:', 'dcie:');
    folder.edit(PAGE, 'Below', '<3');
    expect(folder.faults().map((fault) => fault.split(':')[0])).toEqual([GAME, TABLE, PAGE]);
  });
});
