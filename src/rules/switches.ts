import { readInputs } from './inputs.ts';
import { netOf } from './modifiers.ts';
import { settle } from './settle.ts';
import type { Alternative, Resolution } from './trace.ts';
import type { Input, RawInputs, Table, Value } from './types.ts';

const settingsOf = (input: Input): Value[] =>
  input.type === 'choice' ? input.options : [false, true];

/** Two readings with the same key give the same answer to the same dice. */
function keyOf({ status, result, trace }: Resolution): string {
  const axes = [trace.rows, trace.columns].map(
    (axis) =>
      axis && (axis.at ? (axis.at.index ?? axis.at.edge) : [netOf(axis.adds), netOf(axis.shifts)]),
  );
  return JSON.stringify([status, result, axes]);
}

export function alternativesTo(
  table: Table,
  raw: RawInputs,
  dice: readonly unknown[],
  answer: Resolution,
): Alternative[] {
  return table.inputs
    .filter((input) => input.switch)
    .flatMap((input) => settingsOf(input).map((value) => ({ input: input.id, value })))
    .flatMap(({ input, value }) => {
      if (value === answer.trace.values[input]) return [];
      const { values, problems } = readInputs(table.inputs, { ...raw, [input]: value });
      const other = problems.length === 0 && settle(table, values, dice);
      if (!other || other.status === 'invalid' || keyOf(other) === keyOf(answer)) return [];
      return [
        {
          input,
          value,
          status: other.status,
          result: other.result,
          column: other.trace.columns?.at?.index,
        },
      ];
    });
}
