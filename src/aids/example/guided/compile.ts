/** A guided example: one combat on a table, with the answer that its author worked out on paper. */
import { z } from 'zod';
import { under } from '../../../core/files/faults.ts';
import { format, inputId, scalar, slug, word } from '../../../core/files/schema.ts';
import { findInput } from '../../../core/tables/descriptor/scope.ts';
import { axisFor } from '../../../core/tables/header.ts';
import { resolve } from '../../../core/tables/resolve.ts';
import { readingOf } from '../../../core/tables/steps/list.ts';
import type { Resolution, Trace } from '../../../core/tables/trace.ts';
import type { AxisName, Table, Value } from '../../../core/tables/types.ts';
import { compareExpected, type FileScope } from '../../../load/aid.ts';

export const guidedSchema = z.strictObject({
  format,
  kind: z.literal('table').describe('One combat, reasoned through a step at a time.'),
  table: slug,
  inputs: z.record(inputId, scalar).describe('As a player would enter them.'),
  dice: z.array(z.int()).default([]).describe('In the order in which they are rolled.'),
  expect: z
    .strictObject({
      column: word.optional().describe('The header as it is stored, as in "3 to 1".'),
      row: word.optional(),
      result: word,
    })
    .describe('Worked out on the printed chart.'),
});

export interface GuidedExample {
  id: string;
  table: Table;
  inputs: Record<string, Value>;
  dice: number[];
  answer: Resolution;
}

/** On the grid that was read last. */
function headerOf(table: Table, trace: Trace, name: AxisName): string | undefined {
  const [grid, told] = readingOf(table, trace);
  return grid && told && axisFor(grid[name], told.values).headers[told[name]?.at?.index ?? -1];
}

export function compileGuided(
  { inputs, dice, expect }: z.output<typeof guidedSchema>,
  { id, complain }: FileScope,
  table: Table,
): GuidedExample | undefined {
  for (const name of Object.keys(inputs))
    findInput({ inputs: table.inputs, complain: under(complain, 'inputs', name) }, name);
  const answer = resolve(table, inputs, dice);
  const { status, result, trace } = answer;
  if (status !== 'resolved') {
    const causes = [
      ...trace.problems.map(({ input, kind }) => `${input}: ${kind}`),
      ...trace.unmet,
    ];
    complain(
      [status === 'needs-roll' ? 'dice' : 'inputs'],
      `This example does not reach a result: ${[status, ...causes].join(', ')}.`,
      'Give it the inputs and all the dice that the table needs.',
    );
    return undefined;
  }
  compareExpected(under(complain, 'expect'), expect, {
    column: expect.column && headerOf(table, trace, 'columns'),
    row: expect.row && headerOf(table, trace, 'rows'),
    result,
  });
  return { id, table, inputs, dice: trace.dice, answer };
}
