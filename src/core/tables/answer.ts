/** The answer to the inputs and dice so far, with the notes and the other readings that bear on it. */
import { readInputs } from './inputs.ts';
import { netOf } from './modifiers.ts';
import { notesOn } from './notes.ts';
import { awaited, emptyTrace, settle } from './settle.ts';
import { readingOf } from './steps/list.ts';
import type { Alternative, Resolution, Trace } from './trace.ts';
import { LOST, UNFINISHED, type Input, type RawInputs, type Table, type Value } from './types.ts';

const settingsOf = (input: Input): Value[] =>
  input.type === 'choice' ? input.options : [false, true];

/** Where the table's own grids were read. Until there is a result, also all else that the dice will meet. */
const placesIn = ({ steps, throws }: Trace, isOpen: boolean): unknown[] =>
  steps.flatMap(({ rows, columns, code, adds = [], target, value, trace }) => [
    ...[rows, columns].flatMap((axis) =>
      axis && !code
        ? (axis.at?.index ?? axis.at?.edge ?? [netOf(axis.adds), netOf(axis.shifts)])
        : [],
    ),
    ...(isOpen ? [netOf(adds), target, value, throws, trace && placesIn(trace, true)] : []),
  ]);

/** Two readings with the same key give the same answer to the same dice. */
const keyOf = ({ status, result, trace }: Resolution): string =>
  JSON.stringify([status, result, placesIn(trace, status === 'needs-roll')]);

function alternativesTo(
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
      const { status, result, trace } = other;
      const column = readingOf(table, trace)[1]?.columns?.at?.index;
      return { input, value, status, result, column };
    });
}

/** `resolve`, less the notes that only later dice could bring. It is all that a tap waits for. */
export function answerOf(
  table: Table,
  inputs: RawInputs,
  dice: readonly number[] = [],
): Resolution {
  const { values, problems } = readInputs(table.inputs, inputs);
  if (problems.length > 0) return { status: 'invalid', trace: { ...emptyTrace(values), problems } };
  const answer = settle(table, values, dice);
  if (answer.status === 'invalid') return answer;
  answer.trace.alternatives = alternativesTo(table, inputs, dice, answer);
  answer.trace.notes = notesOn(table, [answer.trace]);
  return answer;
}

/** What a log calls the result. A combat was fought even if its cell is lost, or if its later dice were never entered. */
export const resultOf = (answer: Resolution): string | undefined =>
  answer.result ??
  (answer.status === 'unreadable'
    ? LOST
    : awaited(answer) &&
        (awaited(answer)?.from || (answer.trace.dice[0] !== undefined && answer.trace.cell))
      ? (answer.trace.cell ?? UNFINISHED)
      : undefined);
