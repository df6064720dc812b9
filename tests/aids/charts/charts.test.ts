import { expect, test } from 'vitest';
import { allowance, type Chart } from '../../../src/aids/charts/chart.ts';
import { chartsOf } from '../../support/content.ts';

const charts: Chart[] = chartsOf('east-front', 'charts');
const chartOf = <Kind extends Chart['kind']>(kind: Kind) =>
  charts.find((chart) => chart.kind === kind) as Extract<Chart, { kind: Kind }>;

test.each([
  ['clear', 7, 7],
  ['light-mud', 7, 4],
  ['light-mud', 3, 3],
  ['mud', 7, 2],
  ['mud', 1, 1],
  ['snow', 7, 4],
  ['snow', 6, 3],
  ['snow', 1, 1],
])('in %s an allowance of %i becomes %i', (weather, printed, expected) => {
  const row = chartOf('allowance').rows.find(({ id }) => id === weather)!;
  expect(allowance(row, printed)).toBe(expected);
});

test('the impulse 2 grid is the sheet’s, with its lost cell', () => {
  expect(
    chartOf('grid').rows.map(({ cells }) => cells.map((cell) => cell ?? '?').join('')),
  ).toEqual(['42223200', '22222200', '11111100', '2112?201']);
});
