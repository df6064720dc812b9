import { answerOf } from './answer.ts';
import { readInputs } from './inputs.ts';
import { notesOn } from './notes.ts';
import { throwsFor } from './outcomes.ts';
import { awaited, settle } from './settle.ts';
import type { CallStep, Step } from './steps/kinds.ts';
import { stepsOf } from './steps/list.ts';
import { tablesIn } from './steps/parts.ts';
import { namesIn } from './steps/names.ts';
import type { Resolution, Trace } from './trace.ts';
import type { RawInputs, Table, TiedNote, Values } from './types.ts';

/** With more ways ahead than this, each note that turns on the dice is taken to bear. */
const MOST_AHEAD = 10_000;

const turnsOnDice = (note: TiedNote, { inputs }: Table): boolean =>
  !!note.cells || namesIn(note).some((name) => !inputs.some(({ id }) => id === name));

/** The step that waits for dice, and the values that it found. */
function waiting(table: Table, { steps }: Trace): [Step, Values] {
  const { step = 0, values = {}, trace } = steps.at(-1) ?? {};
  const found = stepsOf(table)[step] as Step;
  return trace ? waiting((found as CallStep).table, trace) : [found, values];
}

/** Each distinct way in which an answer can go on, or nothing if there are too many. */
function tracesAhead(table: Table, values: Values, answer: Resolution): Trace[] | undefined {
  const ahead = [answer];
  // An array is walked to its end, though it grows on the way.
  for (const each of ahead) {
    const { dice, throws } = each.trace;
    const next = awaited(each);
    if (!next) continue;
    const { from = 0 } =
      next.hand && throws.at(-2)?.step === next.step ? (throws.at(-2) ?? {}) : next;
    for (const { item } of throwsFor(...waiting(table, each.trace)))
      ahead.push(settle(table, values, [...dice.slice(0, from), ...item]));
    if (ahead.length > MOST_AHEAD) return undefined;
  }
  return ahead.map(({ trace }) => trace);
}

/**
 * Resolves one combat. Inputs may be values, or the text that a player typed. The dice are taken
 * in order, and spare ones are ignored. Bad input gives the status `invalid`, never an exception.
 */
export function resolve(table: Table, inputs: RawInputs, dice: readonly number[] = []): Resolution {
  const answer = answerOf(table, inputs, dice);
  const open = tablesIn(table).flatMap((each) =>
    each.notes.filter((note) => turnsOnDice(note, each)),
  );
  if (!awaited(answer) || !open[0]) return answer;
  // Before the roll, the chances rest on every face of the dice and every cell that they can reach.
  const ahead = tracesAhead(table, readInputs(table.inputs, inputs).values, answer);
  const notes = ahead ? notesOn(table, ahead) : [...answer.trace.notes, ...open];
  answer.trace.notes = [
    ...new Map(notes.map(({ id, standing }) => [id, { id, standing }])).values(),
  ];
  return answer;
}
