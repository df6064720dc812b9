// Descriptors as an author writes them over an imported grid. The figures were worked on paper.
import { describe, expect, test } from 'vitest';
import { modifierLists } from '../../src/core/tables/sentences/modifier-lists.ts';
import { createTranslator } from '../../src/core/i18n/translator.ts';
import { chances, resolve } from '../../src/core/index.ts';
import { vademecum } from '../support/command.ts';
import { loadTable } from '../support/content.ts';
import { starter, tabbed } from '../support/workspace.ts';

function folderWith(grid, descriptor) {
  const folder = starter();
  folder.write('tables/trial.tsv', tabbed(...grid));
  folder.write('tables/trial.yaml', descriptor);
  return folder;
}
const tableOf = (folder) => loadTable('two-rivers/trial', folder.root);
const faultsOf = (folder) => folder.faults().filter((fault) => fault.startsWith('tables/trial'));

describe('thirds', () => {
  const marsh = (factor) =>
    folderWith(
      ['|1 to 3|1 to 1|3 to 1', 'all|1|2|3'],
      `
inputs: [{ id: attack, type: number, above: 0 }, { id: defence, type: number, above: 0 }]
columns:
  ratio: [attack, defence]
  multiply: [{ id: marsh, input: attack, by: ${factor} }]
  below: unavailable
  above: nearest
legend: [{ code: '#' }]`,
    );

  test.each([
    ['1/3', 9, 1, '3'],
    ['1/3', 1, 1, '1'],
    ['1/3, round: down', 9, 3, '2'],
    ['1/3, round: down', 8, 3, '1'],
    ['2/3, round: up', 3, 3, '1'],
    ['2/3', 4.5, 1, '3'],
  ])('by: %s on %d against %d', async (factor, attack, defence, result) =>
    expect(resolve(await tableOf(marsh(factor)), { attack, defence }).result).toBe(result),
  );

  test.each([
    ['2/3', '×2/3'],
    ['1/2', '×0,5'],
  ])('by: %s is listed in Polish as %s', async (factor, term) => {
    const t = createTranslator({ lang: 'pl', strings: {} });
    expect(modifierLists(t, await tableOf(marsh(factor)))[0].lines[0].term).toBe(term);
  });

  test('a decimal that is nearly a third is pointed out', () =>
    expect(faultsOf(marsh('0.33'))).toEqual([
      expect.stringMatching(/warning: .* Write by: 1\/3\./),
    ]));
});

describe('a further roll of a d66', () => {
  const morale = () =>
    folderWith(
      ['|all', 'all|M2'],
      `
inputs: [{ id: morale, type: count, default: 25 }, { id: leader, type: count }]
legend:
  - code: 'M#'
    roll:
      { dice: d66, needs: at-least, against: morale, pass: steady, fail: shaken,
        add: [{ id: leader, by: 1, per: leader }] }
  - code: steady
  - code: shaken`,
    );

  test('counts along the values of the dice', async () => {
    // 25 made two harder is 31. With +3, 24 reaches it, and 11 to 23 are the 9 throws that fail.
    expect(chances(await tableOf(morale()), { leader: 3 })).toEqual([
      { result: 'shaken', count: 9, outOf: 36 },
      { result: 'steady', count: 27, outOf: 36 },
    ]);
  });

  test('is given to resolve as one number', async () => {
    const { out, err } = await vademecum(
      'resolve',
      'two-rivers/trial',
      '--dice',
      '31',
      '--json',
      '--content',
      morale().root,
    );
    expect(JSON.parse(out)).toMatchObject({ result: 'steady', trace: { dice: [3, 1] } });
    expect(err).toContain('some words may be missing. Run "vademecum check"');
  });
});

describe('slips', () => {
  const rolled = (more, cell = 'A1') =>
    folderWith(['|all', `1..10|${cell}`], `dice: 1d10\nrows: { roll: total }\n${more}`);
  const special = (when) => `specials: [{ id: luck, when: { ${when} }, also: A1 }]`;

  test.each([
    [special('natural: 0'), 'If it is zero, write dice: 1d10 0..9.'],
    [special('natural: 11..12'), 'warning: "natural" is never above 10, so this never applies.'],
    [special('doubles: true'), 'warning: One die cannot roll doubles'],
    [
      `inputs: [{ id: range, type: count, max: 6 }]\n${special('range: 7..')}`,
      '"range" is never above 6',
    ],
    [
      `legend: [{ code: 'A#', roll: { dice: 2d6, needs: at-least, naturals: { 1: '-' }, pass: '-', fail: '-' } }]`,
      'The roll is never below 2',
    ],
    [
      `legend: [{ code: 'A#', roll: { dice: 1d6, results: { 1-3: '-', 4-6: '-' } } }]`,
      '"1-3" is not a roll. Write it as 2 or 4..6.',
    ],
  ])('%s', (more, message) =>
    expect(faultsOf(rolled(more))).toEqual([expect.stringContaining(message)]),
  );

  test('a cell with two halves asks for sides', () =>
    expect(faultsOf(rolled('', 'A1/A2'))).toEqual([
      expect.stringContaining('add "sides: [attacker, defender]"'),
    ]));

  test("a missing string is asked for in its table's file, as it is written", () => {
    const folder = rolled("legend: [{ code: 'K.#' }]", 'K.2');
    folder.write('en/table-trial.yaml', 'tables: { trial: { name: Trial, legend: { X: Gone. } } }');
    expect(folder.faults()).toContainEqual(
      `en/table-trial.yaml: error: The string "legend.K.#" is missing. Add it under tables.trial, as in legend: { 'K.#': '…' }`,
    );
  });
});

describe('two axes that read the dice', () => {
  const faultsWith = (dice, rows, columns) =>
    faultsOf(
      folderWith(
        ['|..3|4..', '..3|1|2', '4..|3|4'],
        `{ dice: ${dice}, rows: { roll: ${rows} }, columns: { roll: ${columns} }, legend: [{ code: '#' }] }`,
      ),
    );

  test.each([
    ['2d6', 'highest', 'highest', 'die'],
    ['2d6', 'lowest', 'lowest', 'die'],
    ['2d6', 'total', 'total', 'total'],
    ['1d6', 'lowest', 'total', 'die'],
  ])('%s as %s and %s is pointed out', (dice, rows, columns, what) =>
    expect(faultsWith(dice, rows, columns)).toEqual([
      expect.stringMatching(new RegExp(`warning: .*both read the same ${what}`)),
    ]),
  );

  test('the lower and the higher of two dice are not', () =>
    expect(faultsWith('2d6', 'lowest', 'highest')).toEqual([]));
});
