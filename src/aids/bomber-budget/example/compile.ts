/** A guided example on a budget chart: one turn, with different amounts spent in its first phase. */
import { z } from 'zod';
import { idsOf } from '../../../core/book/model.ts';
import { under } from '../../../core/files/faults.ts';
import { format, slug, word } from '../../../core/files/schema.ts';
import { expectKnown } from '../../../core/files/suggest.ts';
import { monthNumber } from '../../../core/tables/values.ts';
import { compareExpected, type FileScope } from '../../../load/aid.ts';
import {
  budget,
  type BudgetChart,
  type BudgetRow,
  type Season,
} from '../../../core/play/budget.ts';

const amount = z.int().min(0);

export const budgetExampleSchema = z.strictObject({
  format,
  kind: z.literal('budget').describe('One turn on a budget chart.'),
  chart: slug,
  side: word,
  date: word.refine((text) => monthNumber(text) !== undefined, 'Write a month, as in 1941-09'),
  expect: z.strictObject({ boxes: z.tuple([amount, amount]), turn: amount }),
  cases: z
    .array(
      z.strictObject({
        spent: amount.describe('In the first phase.'),
        expect: z.strictObject({ left: amount, forfeit: amount.default(0) }),
      }),
    )
    .min(1)
    .describe('The link to the live chart opens the last.'),
});

export interface BudgetExample {
  id: string;
  chart: BudgetChart;
  season: Season;
  row: BudgetRow;
  date: string;
  /** What the first phase spends, in each case. */
  cases: number[];
}

export function compileBudgetExample(
  source: z.output<typeof budgetExampleSchema>,
  { id, complain }: FileScope,
  charts: BudgetChart[],
): BudgetExample | undefined {
  const chart = charts.find((each) => each.id === source.chart);

  if (!expectKnown(under(complain, 'chart'), 'budget chart', source.chart, idsOf(charts)) || !chart)
    return undefined;
  const { side, date, cases } = source;
  const [year, month = 0] = date.split('-').map(Number);
  const season = chart.seasons.find(({ months }) => months.includes(month));
  const row = season?.rows.find((each) => each.side === side && each.year === year);
  if (!season || !row) {
    complain(
      ['date'],
      `The chart has no boxes for ${side} in ${date}.`,
      'Choose a row that it has.',
    );
    return undefined;
  }
  const limits = { boxes: row.boxes, cap: season.cap };
  const { turn } = budget(limits);
  compareExpected(under(complain, 'expect'), source.expect, { boxes: row.boxes, turn });
  for (const [at, { spent, expect }] of cases.entries()) {
    const { most, left, forfeit, overspent } = budget(limits, spent);
    const here = under(complain, 'cases', at);
    if (overspent) here([], `The first phase cannot spend ${spent}.`, `The most is ${most[0]}.`);
    else compareExpected(under(here, 'expect'), expect, { left: left[1], forfeit });
  }
  return { id, chart, season, row, date, cases: cases.map(({ spent }) => spent) };
}
