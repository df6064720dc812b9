import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { ScrapsChart } from '../../../src/aids/bomber-budget/chart.ts';
import { readBudget } from '../../../src/aids/bomber-budget/turn.ts';
import { budget, type BudgetChart } from '../../../src/core/play/budget.ts';
import { parseQuery } from '../../../src/core/query.ts';
import { chartsOf } from '../../support/content.ts';

type Chart = BudgetChart | ScrapsChart;

const charts: Chart[] = chartsOf('east-front', 'bomber-budget');
const chartOf = <Kind extends Chart['kind']>(kind: Kind) =>
  charts.find((chart) => chart.kind === kind) as Extract<Chart, { kind: Kind }>;
const bombers = chartOf('budget');
const read = (query: string) => readBudget(bombers, parseQuery(query));

test('the pairs and the scraps together are the sheet’s bomber rows', () => {
  const rows = bombers.seasons.map((season, at) =>
    season.rows.map(({ side, year, boxes }) => {
      const rest = chartOf('scraps').seasons[at]!.rows.find(
        (row) => row.side === side && row.year === year,
      );
      return `${side[0]}${year} ${[...boxes, ...rest!.figures].join('')}`;
    }),
  );
  expect(rows.map((season) => season.join(', '))).toEqual([
    'g1941 94921515, g1942 63611412, g1943 31310211, g1944 10100000, s1943 11110110, s1944 21211111, s1945 22211111',
    'g1942 3432320, g1943 2221210, g1944 0100000, s1943 0100000, s1944 1211000, s1945 1211000',
  ]);
});

describe('the bomber budget', () => {
  // The sheet's two examples.
  test.each([
    ['months=may-dec&box1=9&box2=4&flown=9', 0, 0],
    ['months=may-dec&box1=9&box2=4&flown=3', 4, 2],
    ['months=jan-apr&box1=3&box2=4&flown=3', 1, 0],
    ['months=jan-apr&box1=3&box2=4&flown=2', 2, 0],
    ['months=jan-apr&box1=3&box2=4', 4, 0],
    ['date=1941-09&flown=3', 4, 2],
    ['date=1942-03&flown=3', 1, 0],
  ])('%s leaves %i and loses %i', (query, left, lost) => {
    const { budget: counted } = read(query);
    expect([counted?.left[1], counted?.forfeit]).toEqual([left, lost]);
  });

  test.each([
    ['date=1941-09', 'resolved', 'confirmed'],
    ['date=1942-09', 'resolved', 'unconfirmed'],
    ['date=1942-09&box2=2', 'resolved', 'own'],
    ['date=1941-09&weather2=mud', 'unreadable', 'lost'],
    ['date=1942-03&weather1=clear', 'unreadable', 'lost'],
    ['date=1941-09&side=soviet', 'unavailable', 'no-row'],
    ['', 'invalid', 'no-date'],
    ['date=1941-09&months=jan-apr', 'invalid', 'no-date'],
    ['date=1941-09&flown=10', 'invalid', 'confirmed'],
    ['date=1941-09&flown=7&flown2=3', 'invalid', 'confirmed'],
    ['date=1941-09&box1=abc', 'invalid', 'confirmed'],
    ['months=june&box1=1&box2=1', 'invalid', 'own'],
  ])('"%s" is %s, with boxes: %s', (query, status, source) => {
    expect(read(query)).toMatchObject({ status, source });
  });

  test('what is left is the most that keeps within both boxes and the turn', async () => {
    const few = fc.nat(9);
    await fc.assert(
      fc.property(few, few, fc.constantFrom(1, 2), few, few, (box1, box2, cap, first, second) => {
        const legal = (a: number, b: number) =>
          a <= box1 && b <= box2 && a + b <= (cap === 1 ? box1 : box2);
        const { left, overspent } = budget({ boxes: [box1, box2], cap }, first, second);
        expect(overspent === undefined).toBe(legal(first, second));
        if (overspent) return;
        expect([0, 1].map((more) => legal(first + left[0] + more, second))).toEqual([true, false]);
        expect([0, 1].map((more) => legal(first, second + left[1] + more))).toEqual([true, false]);
      }),
      { seed: 3, numRuns: 1000 },
    );
  });

  test('any query gives whole counts or no count', async () => {
    const names = 'side date months weather1 box1 box2 flown flown2'.split(' ');
    const likely = fc.constantFrom('', '2', '9', '-1', '1.5', '1e999', '1943-02', 'jan-apr', 'mud');
    await fc.assert(
      fc.property(
        fc.dictionary(fc.constantFrom(...names), fc.oneof(likely, fc.string())),
        (raw) => {
          const { status, budget: counted } = readBudget(bombers, { box1: '9', box2: '4', ...raw });
          expect(counted !== undefined).toBe(status === 'resolved');
          for (const left of counted?.left ?? []) expect(String(left)).toMatch(/^\d+$/);
        },
      ),
      { seed: 3, numRuns: 500 },
    );
  });
});
