/** Takes a table's steps, for inputs that are already checked and the dice that were entered. */
import { inHalf, joinParts, numbersOf, ordersOf, type Key, type Part } from './legend.ts';
import type { Step } from './steps/kinds.ts';
import type { Run } from './steps/mechanic.ts';
import { after, partsOf, perform, startFrom } from './steps/perform.ts';
import type { Resolution, Stop, Throw, Trace } from './trace.ts';
import type { Table, Values } from './types.ts';
import { holdsFor } from './values.ts';

export const emptyTrace = (values: Values): Trace => ({
  values,
  problems: [],
  unmet: [],
  steps: [],
  throws: [],
  dice: [],
  automatic: false,
  orders: [],
  notes: [],
  alternatives: [],
});

/** The list's result, once each code that has steps of its own is replaced by what they give. */
function follow(steps: Step[], values: Values, key: Key, run: Run): [Part[], string] | Stop {
  let progress = startFrom(values);
  for (const step of steps)
    if (!progress.end) progress = after(progress, step, perform(step, progress.values, run));
  const found = partsOf(progress, key);
  if (!run.cause) run.trace.values = progress.values;
  if (!Array.isArray(found)) return found;
  if (!run.cause) run.trace.cell = found[1];

  const parts: Part[] = [];
  for (const part of found[0]) {
    const { entry, text: code, side = run.cause?.side } = part;
    const outcome =
      entry.steps &&
      follow(
        entry.steps,
        { ...progress.values, ...numbersOf(part) },
        { ...key, sides: undefined },
        { ...run, cause: { code, ...(side && { side }) } },
      );
    if (typeof outcome === 'string') return outcome;
    parts.push(...(outcome ? inHalf(outcome[0], part.side) : [part]));
  }
  return found[0].some(({ entry }) => entry.steps) ? [parts, joinParts(parts, key)] : found;
}

export const unmetBy = ({ requires }: Table, values: Values): string[] =>
  requires.filter(({ when }) => !holdsFor(when, values)).map(({ id }) => id);

export function settle(
  table: Table,
  values: Values,
  given: readonly unknown[],
  trace: Trace = emptyTrace(values),
): Resolution {
  trace.unmet = unmetBy(table, values);
  const found = trace.unmet[0]
    ? 'unavailable'
    : follow(table.steps, values, table, { table, trace, given });
  if (!Array.isArray(found)) return { status: found, trace };
  trace.orders = ordersOf(found[0], trace.values);
  return { status: 'resolved', result: found[1], trace };
}

/** The throw that an answer is waiting for. */
export const awaited = ({ status, trace }: Resolution): Throw | undefined =>
  status === 'needs-roll' ? trace.throws.at(-1) : undefined;
