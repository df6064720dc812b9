/** Holds a combat against the answer that its author worked out on paper. */
import { z } from 'zod';
import { under, type Complain } from '../../core/files/faults.ts';
import { word } from '../../core/files/schema.ts';
import { axisFor } from '../../core/tables/header.ts';
import { readingOf } from '../../core/tables/steps/list.ts';
import type { Resolution, Trace } from '../../core/tables/trace.ts';
import type { AxisName, Table } from '../../core/tables/types.ts';
import { compareExpected } from '../../load/aid.ts';

export const expected = z
  .strictObject({
    column: word.optional().describe('The header as it is stored, as in "3 to 1".'),
    row: word.optional(),
    result: word,
  })
  .describe('Worked out on the printed chart.');

/** On the grid that was read last. */
function headerOf(table: Table, trace: Trace, name: AxisName): string | undefined {
  const [grid, told] = readingOf(table, trace);
  return grid && told && axisFor(grid[name], told.values).headers[told[name]?.at?.index ?? -1];
}

/** Says whether it got as far as it should. One that expects no result may wait for its dice. */
export function checkAnswer(
  table: Table,
  { status, result, trace }: Resolution,
  expect: Partial<z.output<typeof expected>>,
  complain: Complain,
): boolean {
  const mayWait = expect.result === undefined && trace.dice.length === 0;
  if (status !== 'resolved' && !(status === 'needs-roll' && mayWait)) {
    const causes = [
      ...trace.problems.map(({ input, kind }) => `${input}: ${kind}`),
      ...trace.unmet,
    ];
    complain(
      [status === 'needs-roll' ? 'dice' : 'inputs'],
      `This example does not reach a result: ${[status, ...causes].join(', ')}.`,
      'Give it the inputs and all the dice that the table needs.',
    );
    return false;
  }
  // Odds are stored as "3 to 1", and printed as 3:1 or 3-1.
  const headerFor = (typed: string | undefined, name: AxisName): string | undefined => {
    const header = typed && headerOf(table, trace, name);
    return typed?.replace(/^([\d.]+) ?[:–-] ?([\d.]+)$/, '$1 to $2') === header ? typed : header;
  };
  compareExpected(under(complain, 'expect'), expect, {
    column: headerFor(expect.column, 'columns'),
    row: headerFor(expect.row, 'rows'),
    result,
  });
  return true;
}
