import { expect, it } from 'vitest';
import { chances } from '../../../src/core/index.ts';
import { rollsNeeded } from '../../../src/core/tables/needs.ts';
import { TABLES } from '../../support/tables.ts';

const { combat, blitzkrieg, bombardment, fire } = TABLES;

it.each([
  [combat, { attack: 13, defence: 4 }, 'BR 2/10, D1 2/10, X2 2/10, D2 1/10, D3 1/10, DE 2/10'],
  [combat, { attack: 1, defence: 6 }, 'surrender 1/1'],
  [bombardment, { firepower: 2 }, 'D1 12/36, - 24/36'],
  [bombardment, { firepower: 36 }, '2D2 3/6, 2D1 1/6, D3 1/6, 1D2 1/6'],
  [fire, { range: 3, defence: 6 }, 'miss 27/36, hit 1/36, loss 8/36'],
  [fire, { range: 6, defence: 1 }, 'miss 36/36'],
  [blitzkrieg, { attack: 9, defence: 1, date: '1942-01' }, ''],
  [combat, { attack: 'abc', defence: 1 }, ''],
])('chances %# are as counted on the sheet', (table, inputs, expected) => {
  expect(
    chances(table, inputs)
      .map(({ result, count, outOf }) => `${result} ${count}/${outOf}`)
      .join(', '),
  ).toBe(expected);
});

it('direct fire at range 3 against defence 6 needs 4 on each die and 9 in all', () => {
  expect(rollsNeeded(fire, { range: 3, defence: 6 })).toMatchObject([
    { take: 'lowest', least: 4, possible: true },
    { take: 'total', least: 9, possible: true },
  ]);
});
