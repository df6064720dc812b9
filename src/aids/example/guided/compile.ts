/** A guided example: one combat on a table, with the answer that its author worked out on paper. */
import { z } from 'zod';
import { under } from '../../../core/files/faults.ts';
import { format, inputId, scalar, slug } from '../../../core/files/schema.ts';
import { findInput } from '../../../core/tables/descriptor/scope.ts';
import { resolve } from '../../../core/tables/resolve.ts';
import type { Resolution } from '../../../core/tables/trace.ts';
import type { Table, Value } from '../../../core/tables/types.ts';
import type { FileScope } from '../../../load/aid.ts';
import { checkAnswer, expected } from '../expected.ts';

export const guidedSchema = z.strictObject({
  format,
  kind: z.literal('table').describe('One combat, reasoned through a step at a time.'),
  table: slug,
  inputs: z.record(inputId, scalar).describe('As a player would enter them.'),
  dice: z.array(z.int()).default([]).describe('In the order in which they are rolled.'),
  expect: expected,
});

export interface GuidedExample {
  id: string;
  table: Table;
  inputs: Record<string, Value>;
  dice: number[];
  answer: Resolution;
}

export function compileGuided(
  { inputs, dice, expect }: z.output<typeof guidedSchema>,
  { id, complain }: FileScope,
  table: Table,
): GuidedExample | undefined {
  for (const name of Object.keys(inputs))
    findInput({ inputs: table.inputs, complain: under(complain, 'inputs', name) }, name);
  const answer = resolve(table, inputs, dice);
  if (!checkAnswer(table, answer, expect, complain)) return undefined;
  return { id, table, inputs, dice: answer.trace.dice, answer };
}
