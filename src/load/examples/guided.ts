/** A guided example: one combat on a table, with the answer that its author worked out on paper. */
import { z } from 'zod';
import { axisFor } from '../../rules/lines.ts';
import { resolve } from '../../rules/resolve.ts';
import type { Trace } from '../../rules/trace.ts';
import type { AxisName, Table, Value } from '../../rules/types.ts';
import { under, type Complain } from '../files/faults.ts';
import { format, inputId, scalar, slug, word } from '../schema.ts';
import { findInput } from '../table/scope.ts';
import { compareExpected } from './expect.ts';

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
  kind: 'table';
  id: string;
  table: string;
  inputs: Record<string, Value>;
  dice: number[];
}

const headerOf = (table: Table, trace: Trace, name: AxisName): string | undefined =>
  axisFor(table[name], trace.values).headers[trace[name]?.at?.index ?? -1];

export function compileGuided(
  id: string,
  { inputs, dice, expect }: z.output<typeof guidedSchema>,
  table: Table,
  complain: Complain,
): GuidedExample | undefined {
  for (const name of Object.keys(inputs))
    findInput({ inputs: table.inputs, complain: under(complain, 'inputs', name) }, name);
  const { status, result, trace } = resolve(table, inputs, dice);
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
  return { kind: 'table', id, table: table.id, inputs, dice: trace.dice };
}
