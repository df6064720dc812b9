// What an author can get wrong in a procedure, and what they are told.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { catalogueOf } from '../../src/core/book/catalogue.ts';
import { createTranslator } from '../../src/core/i18n/translator.ts';
import { chances, resolve } from '../../src/core/index.ts';
import { explainOrders } from '../../src/core/tables/sentences/answer.ts';
import { headerLabel, resultLabel } from '../../src/core/tables/sentences/labels.ts';
import { numberIn } from '../../src/core/tables/steps/lookup.ts';
import { loadContent, loadTable, PROCEDURES } from '../support/content.ts';
import { asCounts, tableFrom, tablesFrom } from '../support/procedures.ts';
import { exported } from '../support/texts.ts';
import { copyOf, tabbed } from '../support/workspace.ts';

const counts = (...ids) => `inputs: [${ids.map((id) => `{ id: ${id}, type: count }`)}]\n`;
const LEGEND = "\nlegend: [{ code: '#' }, { code: A }]";
const faultsOf = (yaml, others = {}) => tablesFrom({ 'one.yaml': yaml, ...others }).faults;
const steps = (...list) =>
  `${counts('men', 'guns')}steps:\n${list.map((step) => `  - ${step}`).join('\n')}${LEGEND}`;

test.each([
  [
    ['{ dice: d6, per: mem, count: { hits: 6 } }'],
    'one.yaml:3: error: There is no input "mem" here. Did you mean "men"?',
  ],
  [['{ dice: d6, count: { hits: 6 }, result: A }'], 'A step with "result" has no use for "dice".'],
  [['{ dice: d6, count: { hits: 6 } }'], 'No step gives a result.'],
  [['{ dice: d6 }', 'result: A'], 'Nothing can read these dice.'],
  [['{ id: men, dice: d6 }', 'result: A'], '"men" is the name of an input'],
  [['result: A', 'result: A'], 'one.yaml:4: error: This step is never reached.'],
  [["result: '{hits}'"], 'There is no input "hits" here.'],
  [
    ['{ id: lead, difference: [men, guns] }', "result: '{lead}'"],
    '"lead" may be negative, so it cannot stand in a result. Add "limit: 0.."',
  ],
  [['{ id: half, product: [men, 0.5] }', "result: '{half}'"], '"half" may be a fraction'],
  [['{ id: odds, ratio: [men, guns], round: down }', "result: '{odds}'"], '"odds" may be endless'],
  [["result: 'B{men}'"], 'The legend does not explain "B0".'],
  [
    ['{ faces: [foot, flag], count: { hits: fot } }', 'result: A'],
    'There is no face "fot". Did you mean "foot"?',
  ],
  [
    ['{ dice: d6, add: [{ id: aim, by: 1 }], count: { hits: 5..6 } }', 'result: A'],
    'warning: A die that is modified past 6 is not in "5..6". If it should count, write 5..',
  ],
  [
    ['{ dice: d6, add: [{ id: aim, by: 1 }], results: { 1..3: A, 4..6: "-" } }'],
    'A roll of 7 is in a gap',
  ],
  [
    ['{ pair: { red: { dice: d6 }, blue: { dice: d6 } }, ties: bleu }', 'result: A'],
    'There is no side "bleu".',
  ],
  [
    ['{ grid: losses, dice: d6, rows: { roll: total } }'],
    'one.losses.tsv: error: This file is missing.',
  ],
  [["result: '{men}{guns}A'"], 'two figures could run together as one'],
  [['result: men'], `"men" is a value, and no code. Write '{men}'`],
  [['result: {men}'], '"result" starts with {, which YAML takes for a map.'],
  [
    ['{ when: { men: 1.. }, result: A }', '{ when: { men: 4.., guns: 1 }, result: 1 }'],
    'one.yaml:4: warning: This step is never reached',
  ],
  [['{ when: { men: "> guns" }, result: A }'], 'To compare two values'],
  [
    ['{ dice: 2d6, per: men, count: { hits: { needs: at-least, against: 8 } } }', 'result: A'],
    'add "each: total"',
  ],
  [['{ table: two }'], 'There is no table "two".'],
])('%j', (list, message) =>
  expect(faultsOf(steps(...list))).toEqual([expect.stringContaining(message)]),
);

test('a grid that no step reads is named', () =>
  expect(faultsOf(steps('result: A'), { 'one.old.tsv': '|A\n1|A' })).toEqual([
    expect.stringMatching(/^one.old.tsv: error: No step reads this grid. .*"grid: old"/),
  ]));

test.each([
  ['|3..10|11..1', 'No header holds month 2.'],
  ['|3..10|10..2', '"3..10" and "10..2" both hold month 10.'],
  ['|Mar-Oct|11..2', '"Mar-Oct" is not a month'],
])('months headed %s', (headers, message) =>
  expect(
    faultsOf(
      'text: true\ninputs: [{ id: date, type: month, years: 1941..1942 }]\ncolumns: { month: date }',
      {
        'one.tsv': `${headers}\nsky|Dry|Wet`,
      },
    ),
  ).toEqual([expect.stringContaining(message)]),
);

describe('loops', () => {
  const rolls = (result) => `steps: [{ dice: d6, results: { 1..5: '-', 6: ${result} } }]\n`;
  test('codes that give one another are refused', () =>
    expect(
      faultsOf(`${rolls('A')}legend:
  - { code: A, roll: { dice: d6, results: { 1..5: '-', 6: B } } }
  - { code: B, steps: [{ result: A }] }`),
    ).toEqual([expect.stringContaining('This would never end: "A" can give "B" can give "A".')]));

  test('so are tables that lead to one another, or to themselves', () => {
    const leads = (to) => `${rolls('A')}legend: [{ code: A, table: ${to} }]`;
    expect(faultsOf(leads('one'))).toEqual([expect.stringContaining('one leads to one.')]);
    expect(faultsOf(leads('two'), { 'two.yaml': leads('one') })[0]).toContain(
      'one leads to two leads to one.',
    );
  });
});

describe('limits', () => {
  const pools = (size, max) =>
    `inputs: [{ id: men, type: count, max: ${max} }]\nsteps:\n${Array.from({ length: size }, (_, at) => `  - { dice: d6, per: men, count: { n${at}: 6 } }\n`).join('')}  - result: '${Array.from({ length: size }, (_, at) => `{n${at}}A`).join('')}'${LEGEND}`;
  const doubling = Object.fromEntries(
    Array.from({ length: 40 }, (_, at) => [
      `t${at}.yaml`,
      at === 39
        ? 'steps: [{ result: A }]\nlegend: [{ code: A }]'
        : `steps: [{ table: t${at + 1} }, { table: t${at + 1} }]`,
    ]),
  );

  test.each([
    [pools(1, 201), 'This could be 201 dice, and a throw may have 200.'],
    [steps('{ id: all, dice: 999999d6 }', 'result: A'), '999999d6 is more than 200 dice.'],
    [pools(4, 60), 'too many different outcomes'],
    [
      steps(
        '{ pair: { red: { dice: d6, per: men }, blue: { dice: d6, per: guns } } }',
        "result: '{pairs.red}'",
      ),
      'too many different outcomes',
    ],
    [
      steps('{ id: all, dice: 20d20 }', '{ when: { all.doubles: true }, result: A }'),
      'too many different outcomes',
    ],
    [
      steps(...Array(4).fill('{ dice: d20, per: men, count: { hits: 20 } }'), "result: '{hits}'"),
      'too many dice',
    ],
  ])('refuse case %#', (yaml, message) =>
    expect(faultsOf(yaml)).toEqual([expect.stringContaining(message)]),
  );

  test('refuse tables that double at every step, with no need to unfold them', () =>
    expect(tablesFrom(doubling).faults.join()).toContain('has over 100 steps'));

  test.each([
    pools(1, 200),
    pools(2, 99),
    steps(
      '{ dice: d6, per: men, count: { hits: 4.. } }',
      '{ dice: d6, per: hits, count: { wounds: 4.. } }',
      '{ dice: d6, per: wounds, count: { dead: ..3 } }',
      "result: '{dead}'",
    ),
    steps('{ id: all, dice: d6, per: men }', "result: '{all}'"),
    steps(
      '{ pair: { red: { dice: 12d10 }, blue: { dice: 12d10 } } }',
      "result: '{pairs.red}A{pairs.blue}'",
    ),
  ])('allow case %#', (yaml) => expect(faultsOf(yaml)).toEqual([]));
});

describe('a table that leads to another', () => {
  const other = `inputs: [{ id: modifier, type: count }]\nsteps: [{ result: '{modifier}' }]${LEGEND}`;
  const leading = (how) =>
    `inputs: [{ id: modifier, type: count }, { id: men, type: count }]\nsteps: [{ table: two${how} }]`;
  const resultOf = (how) =>
    resolve(tablesFrom({ 'one.yaml': leading(how), 'two.yaml': other }).tables.one, {
      modifier: 1,
      men: 2,
    }).result;

  test('never takes two inputs of one name to be the same', () => {
    expect(faultsOf(leading(''), { 'two.yaml': other })).toEqual([
      expect.stringContaining('each have an input "modifier"'),
    ]);
    expect(
      [', with: { modifier: modifier }', ', with: { modifier: men }', ', set: { modifier: 3 }'].map(
        resultOf,
      ),
    ).toEqual(['1', '2', '3']);
  });

  test('cannot give one code two meanings', () => {
    const folder = copyOf(PROCEDURES, 'games/march');
    folder.edit(
      'en/strings.yaml',
      'fire: { name: Fire }',
      "fire: { name: Fire, legend: { '#': So many guns. } }",
    );
    expect(folder.faults()).toEqual([
      expect.stringContaining('"legend.#" has other words in the table "duel"'),
    ]);
  });

  test('is not loaded while that one is faulty', async () => {
    const folder = copyOf(PROCEDURES, 'games/drills');
    folder.edit('tables/nerve.tsv', 'rout', 'ruot');
    await expect(loadTable('drills/morale', folder.root)).rejects.toThrow('nerve.tsv:2');
    await expect(loadTable('drills/pool', folder.root)).resolves.toMatchObject({ id: 'pool' });
  });
});

test("the game's further roll may ask about inputs and dice that a table lacks", () => {
  const { tables, faults } = tablesFrom({
    'game.yaml': `original: en
inputs: { night: { type: flag } }
legend:
  - code: '#+'
    roll:
      dice: d6
      needs: at-least
      add: [{ id: dark, by: -1, when: [{ night: true }, { natural: 1 }] }]
      pass: A
      fail: '-'
  - code: A`,
    'one.yaml': 'inputs: []',
    'one.tsv': '|all\nall|5+',
  });
  expect(faults).toEqual([]);
  expect(asCounts(chances(tables.one, {}))).toEqual({ '-': 4, A: 2, outOf: 6 });
});

test('"more than" odds are shown as such', () => {
  const { steps } = tableFrom(
    `inputs: [{ id: a, type: number, above: 0 }, { id: d, type: number, above: 0 }]
columns: { ratio: [a, d], below: nearest, above: nearest }${LEGEND}`,
    '|1 to 2|1 to 1.999|3 to 1|3.001 to 1\nall|1|2|3|4',
  );
  const t = createTranslator({ lang: 'en', strings: {} });
  expect([0, 1, 2, 3].map((at) => headerLabel(t, steps[0].columns, at))).toEqual([
    '1:2',
    '>1:2',
    '3:1',
    '>3:1',
  ]);
});

test.each([
  // 15 of 36 throws make 8 or more.
  [
    '{ dice: 2d6, each: total, per: men, count: { hits: 8.. } }',
    { 0: 441, 1: 630, 2: 225, outOf: 1296 },
  ],
  [
    '{ dice: d6, per: men, add: [{ id: aim, by: 1 }], count: { hits: { always: 6 } } }',
    { 0: 25, 1: 10, 2: 1, outOf: 36 },
  ],
  ['{ id: hits, sum: [men], multiply: [{ id: fog, by: 0.25, round: down }] }', { 0: 1, outOf: 1 }],
])('two men and %s', (step, counts) =>
  expect(asCounts(chances(tableFrom(steps(step, "result: '{hits}'")), { men: 2 }))).toEqual(counts),
);

// With +1, the attacker's one die wins whenever it is not lower: 21 throws of 36.
test('a leader adds to the highest die alone', () => {
  const led = (dice) =>
    tableFrom(
      steps(
        `{ pair: { red: { dice: ${dice}, highest: [{ id: leader, by: 1 }] }, blue: { dice: ${dice} } }, ties: blue }`,
        "result: '{pairs.red}'",
      ),
    );
  expect(asCounts(chances(led('1d6'), {}))).toEqual({ 0: 15, 1: 21, outOf: 36 });
  expect(resolve(led('2d6'), {}, [3, 5, 5, 3]).result).toBe('1');
});

test('words and other tables’ answers stand apart in a result, and nought of something is no order', () => {
  const { tables } = tablesFrom({
    'one.yaml': `steps: [{ also: CR }, { table: sky }, { table: sky }, { also: broken }]
legend: [{ code: CR }, { code: broken }]`,
    'two.yaml': `steps: [{ also: CR }, { result: broken 0 }]
legend: [{ code: CR }, { code: broken }, { code: '#' }]`,
    'sky.yaml': "text: true\nsteps: [{ dice: d2, results: { 1: 'Fog, then rain', 2: Sun } }]",
  });
  const t = createTranslator({
    lang: 'pl',
    strings: {
      'names.Sun': 'Słońce',
      'names.broken': 'złamany',
      'legend.broken': 'B.',
      'legend.CR': 'C.',
      'legend.#': 'N.',
    },
  });
  expect(resultLabel(t, tables.one, resolve(tables.one, {}, [1, 2]).result)).toBe(
    'Fog, then rain + Słońce + CR + złamany',
  );
  const { result, trace } = resolve(tables.two, {});
  expect(result).toBe('broken 0 CR');
  expect(explainOrders(t, tables.two, trace.orders)).toEqual([{ text: 'B. C.' }]);
});

test('every code of a result is followed, each for its own side', () => {
  const table = tableFrom(
    `sides: [attacker, defender]
legend: [{ code: M, roll: { dice: d2, results: { 1: R, 2: '-' } } }, { code: R }]`,
    '|all\nall|M/M',
  );
  expect(asCounts(chances(table, {}))).toEqual({
    'R/R': 1,
    'R/-': 1,
    '-/R': 1,
    '-/-': 1,
    outOf: 4,
  });
  expect(resolve(table, {}, [2]).trace.throws.map(({ side }) => side)).toEqual([
    'attacker',
    'defender',
  ]);
});

test.each([
  ['2', 2],
  ['−1', -1],
  ['0,25', 0.25],
  ['1/3', 1 / 3],
  ['1½', 1.5],
  ['35%', 0.35],
  ['×2', 2],
  ['2R', 2],
  ['4+', 4],
  ['-', 0],
])('the cell %s is kept as %d', (cell, number) => expect(numberIn(cell)).toBe(number));

test('a sentence in a cell needs no string, and goes to a translator and back', async () => {
  const folder = copyOf(PROCEDURES, 'games/drills');
  const [plain, longer] = ['Fog', 'Fog. No air/sea moves: see 4.2, #3.'];
  folder.write(
    'tables/weather.tsv',
    tabbed('|3..10|11..2', `1..4|${plain}|Mud`, `5..6|Mud|${longer}`),
  );
  folder.edit('examples/weather.yaml', 'Snow', `'${longer}'`);
  expect(folder.faults()).toEqual([]);
  const { messages, bring } = await exported(folder, 'pl', { game: 'drills' });
  const idOf = (text) => messages.find(({ msgid }) => msgid === text).msgctxt;
  expect(await bring({ [idOf(longer)]: 'Mgła. Bez lotów.', [idOf(plain)]: 'Mgła' })).toMatchObject({
    code: 0,
  });

  const content = loadContent(folder.root);
  const [game] = content.games;
  const table = game.tables.find(({ id }) => id === 'weather');
  const said = (lang, date, die) =>
    resultLabel(
      catalogueOf(content, lang, game, 'weather'),
      table,
      resolve(table, { date }, [die]).result,
    );
  expect([said('en', '1942-01', 6), said('pl', '1942-01', 6), said('pl', '1942-05', 1)]).toEqual([
    longer,
    'Mgła. Bez lotów.',
    'Mgła',
  ]);
});

const MANUAL = readFileSync('docs/procedures.md', 'utf8');
const RECIPES = [
  ...MANUAL.matchAll(/### (.*)\n(?:(?!###)[^])*?```yaml\n([^]*?)```\s*(?:```tsv\n([^]*?)```)?/g),
];

test('the manual has its recipes', () => expect(RECIPES).toHaveLength(15));

test.each(RECIPES.map((recipe) => recipe.slice(1)))(
  'the recipe "%s" loads as it stands',
  (_, yaml, tsv) => {
    const morale =
      "steps: [{ dice: 1d6, results: { 1..3: rout, 4..6: '-' } }]\nlegend: [{ code: rout }]";
    expect(faultsOf(yaml, { 'morale.yaml': morale, ...(tsv && { 'one.tsv': tsv }) })).toEqual([]);
  },
);
