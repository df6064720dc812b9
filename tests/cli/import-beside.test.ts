// What `import --into` makes of the text round a chart, and of dice that the chart does not tell.
import { PassThrough, Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { askDice } from '../../src/cli/ask-dice.ts';
import { planFor } from '../../src/core/importer/plan/plan.ts';
import { resolve } from '../../src/core/index.ts';
import { imported } from '../core/importer/support.ts';
import { vademecum } from '../support/command.ts';
import { loadTable } from '../support/content.ts';
import { starter, tabbed, workspace } from '../support/workspace.ts';

const GRID = 'Die 1:1 2:1 3:1\n1-2 A2 A1 EX\n3-4 A1 EX D1\n5-6 EX D1 D2R\n';
const KEY = 'An = attacker loses n\nD# = defender loses #\nEX = both lose one\nR = retreat\n';

async function into(chart, flags = [], folder = workspace(), game = 'mine') {
  const file = workspace().write('chart.txt', chart);
  const { code, out, err } = await vademecum(
    'import',
    file,
    '--into',
    `${game}/fight`,
    '--content',
    folder.root,
    ...flags,
  );
  expect([code, err]).toEqual([0, '']);
  const table = await loadTable(`${game}/fight`, folder.root);
  return {
    out,
    folder,
    faults: folder.faults().filter((fault) => !fault.startsWith('locales')),
    answer: (inputs, ...dice) => resolve(table, inputs, dice),
  };
}

const doubtsOf = ({ trace }) => trace.notes.map(({ id }) => id);

test('a 1 that a scan has read as l is pointed out', async () => {
  expect((await into(GRID.replace('EX D1 D2R', 'EX Dl D2'))).out).toMatch(/letter where.*\n +Dl\n/);
  expect((await into(GRID)).out).not.toContain('letter where');
});

describe('modifiers and a key', () => {
  test.each([
    ['en', 'Ford: 1 column left\n+1 DRM per gun\nCastle x2 defence', ['ford', 'gun', 'castle']],
    [
      'es',
      'Vado: 1 columna a la izquierda, +1 al dado por cada cañón, Castillo: defensa x2',
      ['vado', 'canon', 'castillo'],
    ],
    [
      'it',
      'Guado: una colonna a sinistra\n+1 al tiro per ogni cannone\nRocca: difesa raddoppiata',
      ['guado', 'cannone', 'rocca'],
    ],
    [
      'pl',
      'Bród: 1 kolumna w lewo\n+1 do rzutu za każde działo\nZamek: obrona x2',
      ['brod', 'za-kazde-dzialo', 'zamek'],
    ],
  ])('in %s need no YAML by hand', async (lang, list, [ford, guns, castle]) => {
    const { answer, faults } = await into(GRID + KEY + list, ['--lang', lang]);
    expect(faults).toEqual([]);
    // 12 against 4 is 3:1. The ford makes it 2:1, and the castle 12 against 8, which is 1:1.
    const answers = [{}, { [ford]: true }, { [guns]: 2 }, { [castle]: true }].map((inputs) =>
      answer({ attack: 12, defence: 4, ...inputs }, 3),
    );
    expect(answers.map(({ result }) => result)).toEqual(['D1', 'EX', 'D2R', 'A1']);
    expect(answers.flatMap(doubtsOf)).toEqual([]);
  });

  test('a guess is told to the author, and to the player whom it concerns', async () => {
    const { answer, out } = await into(`${GRID}-1 ford\nCastle x2\n+1 MP in mud`);
    expect(out).toMatch(
      /Ford +-1 to the roll +guessed[^]*Castle +defence × 2 +guessed[^]*Not understood.*\n +\+1 MP in mud/,
    );
    const doubts = [{}, { ford: true }, { castle: true }].map((inputs) =>
      doubtsOf(answer({ attack: 4, defence: 2, ...inputs }, 3)),
    );
    expect(doubts).toEqual([[], ['fight-modifiers'], ['fight-modifiers']]);
  });

  test.each([
    ['die', 'EX'],
    ['shift', 'A1'],
  ])('--modifiers %s settles a bare figure', async (kind, result) => {
    const { answer } = await into(`${GRID}-1 ford`, ['--modifiers', kind]);
    const found = answer({ attack: 4, defence: 2, ford: true }, 4);
    expect([found.result, doubtsOf(found)]).toEqual([result, []]);
  });

  test('left is left on the page, though the odds fall', async () => {
    const { answer } = await into('Die 3:1 2:1 1:1\n1-3 C B A\n4-6 F E D\nGuns: 1 column left');
    expect(answer({ attack: 2, defence: 1, guns: true }, 1).result).toBe('C');
  });

  test('a modifier reaches a number to roll against', async () => {
    const { answer } = await into('Gun 1-2 3-4\nLight 4+ 5+\nHeavy 3+ 4+\n-1 smoke', [
      '--dice',
      '1d6',
    ]);
    const results = [false, true].map(
      (smoke) => answer({ row: 'Light', column: 1, smoke }, 4).result,
    );
    expect(results).toEqual(['success', 'failure']);
  });

  test('a sentence settles an end', async () => {
    const text =
      'Odds above 3:1 are treated as 3:1. Odds below 1:1 are not allowed.\nA roll over 6 counts as 6.';
    const { answer } = await into(GRID + text);
    expect(answer({ attack: 9, defence: 1, modifier: 3 }, 6).result).toBe('D2R');
    expect(answer({ attack: 1, defence: 2 }, 6).status).toBe('unavailable');
  });

  test('in a game, its own inputs and meanings are left alone', async () => {
    const { folder, faults, answer } = await into(
      `${GRID}${KEY}-2 DRM terrain`,
      [],
      starter(),
      'two-rivers',
    );
    expect(faults).toEqual([]);
    expect(answer({ attack: 3, defence: 1, 'terrain-2': true }, 3).result).toBe('EX');
    expect(folder.read('en/table-fight.yaml')).toContain("'Attacker loses #'");
  });

  test('9 against 3 is not more than 3:1', async () => {
    const { answer } = await into('Die 2:1 3:1 >3:1\n1-3 A B C\n4-6 D E F');
    expect([9, 10, 90].map((attack) => answer({ attack, defence: 3 }, 1).result)).toEqual([
      'B',
      'C',
      'C',
    ]);
  });
});

describe('answers in words', () => {
  test('a sentence needs no legend, and stays as it is', async () => {
    const { answer, faults } = await into(
      'd6 Omen\n1-5 Gate #2 opens,\nfor 1/2 a turn.\n6 Crows gather.',
    );
    expect([faults, answer({}, 2).result]).toEqual([[], 'Gate #2 opens, for 1/2 a turn.']);
  });

  test('a name and its effect are one answer, unless the player is to pick', async () => {
    const chart = tabbed('Kostka|Wiatr|Skutek', '1-5|Cisza|Łodzie stoją', '6|Sztorm|Łodzie toną');
    const { answer, faults, folder } = await into(chart, ['--lang', 'pl']);
    expect([faults, answer({}, 6).result]).toEqual([[], 'Sztorm/Łodzie toną']);
    expect(folder.read('games/mine/pl/table-fight.yaml')).toContain(
      '{ wiatr: Wiatr, skutek: Skutek }',
    );
    const picked = await into(chart, ['--answer', 'text']);
    expect(picked.answer({ column: 'Wiatr' }, 6).result).toBe('Sztorm');
  });

  test('a look-up takes no dice', async () => {
    const { answer, faults } = await into(
      tabbed('Ground|Cost|Effect on fire', 'Bog|3|Firer halved', 'Open|1|None at all'),
    );
    expect([faults, answer({ row: 'Bog' }).result]).toEqual([[], '3/Firer halved']);
  });

  test('months are read from the date, whose years are in doubt', async () => {
    const { answer, faults } = await into(
      'Weather, 1812-1813\nDie Apr-Oct Nov-Mar\n1-4 Fair Mud\n5-6 Rain Snow',
    );
    const answers = ['1812-10', '1813-01'].map((date) => answer({ date }, 5));
    expect([faults, answers.map(({ result }) => result)]).toEqual([[], ['Rain', 'Snow']]);
    expect(doubtsOf(answers[0])).toEqual(['fight-years']);
  });
});

describe('the dice', () => {
  const rows = (...rolls) => tabbed('Die|1:1|2:1', ...rolls.map((roll) => `${roll}|A|B`));

  test.each([
    [['1-3', '4-6'], undefined],
    [['2-6', '7-12'], undefined],
    [['-1', '0', '1-8'], '1d6'],
    [['0-4', '5-9'], '1d10 0..9'],
    [['1-6', '7-12'], '1d12'],
  ])('of the rows %j are asked for: %s', async (rolls, guess) => {
    const { chart } = await imported(rows(...rolls));
    expect(planFor(chart, {}).diceToAsk?.[0]).toBe(guess);
    expect(planFor(chart, { dice: '2d6' }).diceToAsk).toBeUndefined();
  });

  test('with no terminal, they are a guess that players see', async () => {
    const { answer, out } = await into(rows('0-4', '5-9'));
    expect(out).toContain('Give --dice');
    expect(doubtsOf(answer({ attack: 1, defence: 1 }, 5))).toEqual(['fight-dice']);
  });

  test.each([
    ['two\n2d6\n', '2d6'],
    ['none\n', 'none'],
    ['\n', undefined],
    ['', undefined],
  ])('the answer %j gives %s', async (typed, dice) =>
    expect(await askDice(['1d6'], Readable.from([typed]), new PassThrough())).toBe(dice),
  );
});
