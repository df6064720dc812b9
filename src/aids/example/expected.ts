/** Holds a combat against the answer that its author worked out on paper. */
import { z } from 'zod';
import { listOf, under, type Complain } from '../../core/files/faults.ts';
import { word } from '../../core/files/schema.ts';
import { axisFor } from '../../core/tables/header.ts';
import { readingOf } from '../../core/tables/steps/list.ts';
import type { Problem, Resolution, Trace } from '../../core/tables/trace.ts';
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

function explainProblem(
  { inputs }: Table,
  { input: id, kind, min, max }: Problem,
  complain: Complain,
): void {
  const input = inputs.find((each) => each.id === id);
  if (!input)
    return complain(
      ['dice'],
      'One of these is no face of its die.',
      `Give each die by itself, from ${min} to ${max}.`,
    );
  const mend =
    input.type === 'choice'
      ? `Use one of: ${listOf(input.options, 15)}.`
      : { flag: 'Write true or false.', month: 'Write a month, such as 1942-07.' }[
          input.type as string
        ];
  complain(
    ['inputs', id],
    kind === 'required'
      ? `The table needs the input "${id}".`
      : `The table cannot take this "${id}": ${kind}.`,
    mend ??
      'Give a number that it allows. In a replay, counters may give it, as in { of: attackers, figure: strength }.',
  );
}

/** Says whether it got as far as it should. One that expects no result may wait for its dice. */
export function checkAnswer(
  table: Table,
  { status, result, trace }: Resolution,
  expect: Partial<z.output<typeof expected>>,
  complain: Complain,
): boolean {
  const mayWait = expect.result === undefined && trace.dice.length === 0;
  for (const problem of trace.problems) explainProblem(table, problem, complain);
  if (trace.problems.length > 0) return false;
  if (status !== 'resolved' && !(status === 'needs-roll' && mayWait)) {
    complain(
      [status === 'needs-roll' ? 'dice' : 'inputs'],
      `This example does not reach a result: ${[status, ...trace.unmet].join(', ')}.`,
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
