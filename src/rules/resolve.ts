import { throwsOf } from './dice.ts';
import { readInputs } from './inputs.ts';
import { notesOn } from './notes.ts';
import { emptyTrace, settle } from './settle.ts';
import { alternativesTo } from './switches.ts';
import type { Resolution, Trace } from './trace.ts';
import type { RawInputs, Table, TiedNote } from './types.ts';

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
