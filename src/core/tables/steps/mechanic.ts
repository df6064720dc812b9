/** What one kind of step has to provide, and what it has to work with. */
import type { Translator } from '../../i18n/translator.ts';
import { readFace } from '../dice.ts';
import type { Part } from '../legend.ts';
import type { Reason } from '../sentences/explain.ts';
import type { AppliedModifier, Cause, Score, StepTrace, Stop, Throw, Trace } from '../trace.ts';
import type { Dice, Table, Values } from '../types.ts';
import type { Weighted } from '../weights.ts';
import type { Step } from './kinds.ts';

/** What a step does to the list that it is in. */
export interface Effect {
  stop?: Stop;
  set?: Values;
  /** Adds to counts. */
  add?: Score;
  /** Joins the result. Another table's comes already split. */
  cell?: string | Part[];
  also?: string;
  /** Replaces the cells, and ends the list. */
  result?: string;
}

/** One resolution under way. */
export interface Run {
  table: Table;
  trace: Trace;
  /** All the faces that were entered. */
  given: readonly unknown[];
  cause?: Cause;
}

/** The words of an explanation. They are handed in, since a page loads them later than the steps. */
export interface Teller {
  t: Translator;
  /** The label of an input or a value. */
  name: (id: string) => string;
  result: (result: string) => string;
  dice: (dice: Dice) => string;
  adds: (adds: AppliedModifier[] | undefined, key?: string) => string[];
  multiplied: (told: Pick<StepTrace, 'multipliers'>) => string[];
  /** What a throw is called, and the request to roll it. */
  asks: (thrown: Throw) => string;
  /** The reasons that another table gives. */
  table: (table: Table, trace: Trace) => Reason[];
}

export interface Mechanic<Kind extends Step> {
  /** Fills in `told` as it goes. */
  perform(step: Kind, told: StepTrace, run: Run): Effect;
  /** One set of faces for each distinct way in which its dice can fall, if more than their total matters. */
  throws?(step: Kind, values: Values): Weighted<number[]>[];
  /** All that it can do, if that takes more than one throw to tell. */
  effects?(step: Kind, values: Values): Weighted<Effect>[];
  explain?(step: Kind, told: StepTrace, teller: Teller): (string | Reason)[];
}

/** Moves the next dice into the trace, or says why the answer has to stop here. */
export function take(
  { table, trace, given, cause }: Run,
  told: StepTrace,
  dice: Dice,
  about?: Partial<Throw>,
  read: (dice: Dice, face: unknown) => number | undefined = readFace,
): number[] | Stop {
  const from = trace.dice.length;
  told.thrown = { dice, from, table: table.id, step: told.step, ...cause, ...about };
  trace.throws.push(told.thrown);
  const faces = given.slice(from, from + dice.count).map((face) => read(dice, face));
  if (!faces.every((face) => face !== undefined)) {
    trace.problems.push({ input: 'dice', kind: 'not-a-face', min: dice.min, max: dice.max });
    return 'invalid';
  }
  trace.dice.push(...faces);
  return faces.length < dice.count ? 'needs-roll' : faces;
}
