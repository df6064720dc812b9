/** Takes one step of any kind, and keeps what the steps so far have come to. */
import { joinParts, splitCell, type Key, type Part } from '../legend.ts';
import type { StepTrace, Stop } from '../trace.ts';
import { LOST, type Values } from '../types.ts';
import { holdsFor } from '../values.ts';
import type { Step } from './kinds.ts';
import { stepsOf } from './list.ts';
import type { Effect, Mechanic, Run } from './mechanic.ts';
import { readGrid } from './read.ts';

/** Every page has this one. It loads the others that its tables use, and all.ts adds them all. */
export const mechanics: Partial<Record<Step['kind'], Mechanic<never>>> = {
  read: { perform: readGrid },
};

export const mechanicOf = ({ kind }: Step): Mechanic<Step> => mechanics[kind] as Mechanic<Step>;

/** Nothing, for a step whose condition fails. */
export function perform(step: Step, values: Values, run: Run): Effect | undefined {
  if (!holdsFor(step.when, values)) return undefined;
  const { kind } = step;
  const told: StepTrace = { kind, step: stepsOf(run.table).indexOf(step), values, ...run.cause };
  run.trace.steps.push(told);
  return mechanicOf(step).perform(step, told, run);
}

export interface Progress {
  values: Values;
  cells: (string | Part[])[];
  extras: string[];
  /** No later step is taken. */
  end?: Stop | 'result';
}

export const startFrom = (values: Values): Progress => ({ values, cells: [], extras: [] });

export function after(
  { values, cells, extras }: Progress,
  step: Step,
  { stop, set, add, cell, also, result }: Effect = {},
): Progress {
  const next: Record<string, Values[string]> = { ...step.blank, ...values, ...set };
  for (const id in add) next[id] = Number(next[id] ?? 0) + (add[id] ?? 0);
  return {
    values: next,
    cells: result ? [result] : cell ? [...cells, cell] : cells,
    extras: also ? [...extras, also] : extras,
    end: stop ?? (result ? 'result' : undefined),
  };
}

/** The codes that a list has come to and their text, or why there are none. */
export function partsOf({ cells, extras, end }: Progress, key: Key): [Part[], string] | Stop {
  if (end && end !== 'result') return end;
  const split = [...cells, ...extras.filter((extra) => extra !== LOST)].map((cell) =>
    typeof cell === 'string' ? splitCell(cell, key) : cell,
  );
  if (!split.every((parts) => parts !== undefined)) return 'unreadable';
  const [parts, [only]] = [split.flat(), cells];
  const isAlone = typeof only === 'string' && parts.length === split[0]?.length;
  return [parts, isAlone ? only : joinParts(parts, key)];
}
