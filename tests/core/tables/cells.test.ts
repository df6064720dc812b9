import { describe, expect, it } from 'vitest';
import { resolve } from '../../../src/core/index.ts';
import { ASSAULT, BLITZKRIEG, BOMBARDMENT, COMBAT } from '../../support/printed.ts';
import { BLITZ, TABLES } from '../../support/tables.ts';

const { combat, blitzkrieg, assault, bombardment, fire } = TABLES;

it('has 307 printed cells to check', () => {
  expect([COMBAT, BLITZKRIEG, BOMBARDMENT].flat(2).length + ASSAULT.flat().length / 2).toBe(307);
});

describe('every printed cell is reached from inputs and dice', () => {
  it('combat', () => {
    // Against a defence of 60.
    const attacks = [12, 15, 20, 30, 60, 120, 180, 240, 300, 360, 420];
    const rolls = [
      { die: 1, inputs: { river: true, defenderMarshal: true } },
      { die: 1, inputs: { river: true } },
      ...[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((die) => ({ die, inputs: {} })),
      { die: 10, inputs: { attackerMarshal: true } },
    ];
    const found = rolls.map(({ die, inputs }) =>
      attacks.map((attack) => resolve(combat, { attack, defence: 60, ...inputs }, [die]).result),
    );
    expect(found).toEqual(COMBAT);
  });

  it.each([
    [1, 0],
    [2, 0],
    [3, 0],
    [4, 1],
    [5, 1],
    [6, 1],
    [7, 2],
    [8, 2],
    [9, 2],
    [10, 3],
  ])('Blitzkrieg, rolling %i', (die, row) => {
    const found = [3, 4, 5, 6, 7].map(
      (attack) => resolve(blitzkrieg, { attack, defence: 1, ...BLITZ }, [die]).result,
    );
    expect(found).toEqual(BLITZKRIEG[row]);
  });

  it.each([1, 2, 3, 4, 5, 6])('assault, rolling %i', (die) => {
    const odds = [
      [1, 2],
      [4, 7],
      [2, 3],
      [4, 5],
      [1, 1],
      [3, 2],
      [2, 1],
      [5, 2],
      [3, 1],
      [7, 2],
      [4, 1],
      [5, 1],
    ];
    const answers = odds.map(([attack, defence]) => resolve(assault, { attack, defence }, [die]));
    expect(answers.map(({ result }) => result.split('/')[0])).toEqual(ASSAULT[die * 2 - 2]);
    expect(answers.map(({ result }) => result.split('/')[1])).toEqual(ASSAULT[die * 2 - 1]);
    for (const { trace } of answers)
      expect(trace.orders.filter(({ say }) => say === 'retreat')).toHaveLength(1);
  });

  it.each([1, 2, 3, 4, 5, 6])('bombardment, rolling %i, at both ends of each band', (die) => {
    for (const firepowers of [
      [0, 1, 2, 4, 6, 9, 12, 16, 21, 26, 31, 36],
      [0.9, 1.5, 3, 5, 8, 11, 15, 20, 25, 30, 35.9, 500],
    ]) {
      const answers = firepowers.map((firepower) => resolve(bombardment, { firepower }, [die]));
      expect(answers.map(({ status, result }) => (status === 'needs-roll' ? '*' : result))).toEqual(
        BOMBARDMENT[die - 1],
      );
    }
  });
});

it('direct fire follows its two sentences for every range, defence and throw', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  for (const range of [...faces, 7]) {
    for (const defence of [1, 3, 5, 6, 9, 12]) {
      for (const [first, second] of faces.flatMap((one) => faces.map((other) => [one, other]))) {
        const hit = first > range && second > range;
        const expected = !hit ? 'miss' : first + second >= defence + range ? 'loss' : 'hit';
        expect(resolve(fire, { range, defence }, [first, second]).result).toBe(expected);
      }
    }
  }
});
