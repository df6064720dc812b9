import { throwsOf } from './dice.ts';
import { readInputs } from './inputs.ts';
import { netOf } from './modifiers.ts';
import { notesOn } from './notes.ts';
import { emptyTrace, settle } from './settle.ts';
import type { Alternative, Resolution, Trace } from './trace.ts';
import {
  LOST,
  type Input,
  type RawInputs,
  type Table,
  type TiedNote,
  type Value,
} from './types.ts';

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
      return { input, value, status, result, column: trace.columns?.at?.index };
    });
}

const turnsOnDice = ({ cells, when }: TiedNote): unknown =>
  cells ?? when?.flat().some(({ input }) => input === 'natural');

/** Before the roll, the chances rest on every face of the dice and every cell that they can reach. */
function tracesAhead(table: Table, { status, trace }: Resolution): Trace[] {
  const waiting = status === 'needs-roll' && !trace.further;
  if (!waiting || !table.dice || !table.notes.some(turnsOnDice)) return [];
  return throwsOf(table.dice).map((faces) => settle(table, trace.values, faces).trace);
}

/**
 * Resolves one combat. Inputs may be values, or the text that a player typed. The dice are taken
 * in order, and spare ones are ignored. Bad input gives the status `invalid`, never an exception.
 */
export function resolve(table: Table, inputs: RawInputs, dice: readonly number[] = []): Resolution {
  const { values, problems } = readInputs(table.inputs, inputs);
  if (problems.length > 0) return { status: 'invalid', trace: { ...emptyTrace(values), problems } };
  const answer = settle(table, values, dice);
  if (answer.status === 'invalid') return answer;
  answer.trace.alternatives = alternativesTo(table, inputs, dice, answer);
  answer.trace.notes = notesOn(table, [answer.trace, ...tracesAhead(table, answer)]);
  return answer;
}

/** What a log calls the result. A combat was fought even if its cell is lost, or if its further roll was never entered. */
export const resultOf = ({ status, result, trace }: Resolution): string | undefined =>
  result ??
  (status === 'unreadable'
    ? LOST
    : trace.dice.length > 0 && trace.further
      ? trace.cell
      : undefined);
