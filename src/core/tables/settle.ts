/** Reads a table for inputs that are already checked. `resolve` and `chances` both rest on it. */
import { edgeOf, traceAxis, type Roll } from './axis.ts';
import { naturalValues, readFace, stepRoll, totalOf } from './dice.ts';
import { parseBand } from './header.ts';
import { joinParts, ordersOf, splitCell, type Part } from './legend.ts';
import { applyModifiers, netOf } from './modifiers.ts';
import type { FurtherTrace, Resolution, Status, Trace } from './trace.ts';
import {
  LOST,
  NO_EFFECT,
  type Dice,
  type Edge,
  type FurtherRoll,
  type Table,
  type Values,
} from './types.ts';
import { holdsFor, within } from './values.ts';

const resultAt = (bands: [string, string][], value: number): string | undefined =>
  bands.find(([band]) => within(value, parseBand(band) ?? {}))?.[1];

function targetOf(
  { dice, needs, against }: Extract<FurtherRoll, { needs: string }>,
  count: number = 0,
  values: Values,
): number {
  return against
    ? stepRoll(dice, Number(values[against]), needs === 'at-least' ? count : -count)
    : count;
}

/** The second roll that a cell calls for. Without faces, it only says what is to be rolled. */
function traceFurther(
  { entry, count }: Part,
  roll: FurtherRoll,
  values: Values,
  faces?: number[],
): FurtherTrace {
  const adds = 'add' in roll ? applyModifiers(roll.add, values) : [];
  const target = 'needs' in roll ? targetOf(roll, count, values) : undefined;
  const waiting = { code: entry.code, dice: roll.dice, adds, ...('needs' in roll && { target }) };
  if (!faces) return waiting;
  const natural = totalOf(roll.dice, faces);
  const value = stepRoll(roll.dice, natural, netOf(adds));
  if ('results' in roll) return { ...waiting, value, result: resultAt(roll.results, value) };
  const decided = resultAt(roll.naturals ?? [], natural);
  if (decided) return { ...waiting, value, natural, result: decided };
  const passed = within(value, roll.needs === 'at-least' ? { min: target } : { max: target });
  return { ...waiting, value, result: passed ? roll.pass : roll.fail };
}

export const emptyTrace = (values: Values): Trace => ({
  values,
  problems: [],
  unmet: [],
  dice: [],
  automatic: false,
  specials: [],
  orders: [],
  notes: [],
  alternatives: [],
});

/** Moves the next dice into the trace, or says why the answer has to stop here. */
function takeDice(dice: Dice, given: readonly unknown[], trace: Trace): number[] | Status {
  const faces = given
    .slice(trace.dice.length, trace.dice.length + dice.count)
    .map((face) => readFace(dice, face));
  if (!faces.every((face) => face !== undefined)) {
    trace.problems.push({ input: 'dice', kind: 'not-a-face', min: dice.min, max: dice.max });
    return 'invalid';
  }
  trace.dice.push(...faces);
  return faces.length < dice.count ? 'needs-roll' : faces;
}

/** Places both axes. Gives the edge that decides the answer, if one does. */
function place(table: Table, trace: Trace, roll?: Roll): Edge | undefined {
  trace.columns = traceAxis(table.columns, trace.values, roll);
  trace.rows = traceAxis(table.rows, trace.values, roll);
  for (const name of ['columns', 'rows'] as const) {
    const at = trace[name]?.at;
    if (at?.edge && at.index === undefined) return edgeOf(table[name], at.edge);
  }
  return undefined;
}

function readCell(
  table: Table,
  printed: string,
  given: readonly unknown[],
  trace: Trace,
): Resolution {
  const specials = table.specials.filter(({ when }) => holdsFor(when, trace.values));
  trace.specials = specials.map(({ id }) => id);
  const cell = specials.find(({ result }) => result)?.result ?? printed;
  const extras = specials.flatMap(({ also }) => splitCell(also ?? NO_EFFECT, table) ?? []);
  const found = cell === LOST ? undefined : splitCell(cell, table);
  if (!found) return { status: 'unreadable', trace };

  let parts = [...found, ...extras];
  const rolled = parts.find(({ entry }) => entry.roll);
  if (rolled?.entry.roll) {
    trace.further = traceFurther(rolled, rolled.entry.roll, trace.values);
    const faces = takeDice(rolled.entry.roll.dice, given, trace);
    if (!Array.isArray(faces)) return { status: faces, trace };
    trace.further = traceFurther(rolled, rolled.entry.roll, trace.values, faces);
    const outcome = splitCell(trace.further.result ?? LOST, { legend: table.legend });
    if (!outcome) return { status: 'unreadable', trace };
    parts = parts.flatMap((part) =>
      part === rolled ? outcome.map((each) => ({ ...each, side: part.side })) : part,
    );
  }
  trace.orders = ordersOf(parts, trace.values);
  return {
    status: 'resolved',
    result: rolled || extras.length > 0 ? joinParts(parts, table) : cell,
    trace,
  };
}

export function settle(table: Table, values: Values, given: readonly unknown[]): Resolution {
  const trace = emptyTrace(values);
  trace.unmet = table.requires.filter(({ when }) => !holdsFor(when, values)).map(({ id }) => id);
  if (trace.unmet.length > 0) return { status: 'unavailable', trace };

  let edge = place(table, trace);
  trace.automatic = edge !== undefined;
  if (!edge && table.dice) {
    const faces = takeDice(table.dice, given, trace);
    if (!Array.isArray(faces)) return { status: faces, trace };
    trace.values = { ...values, ...naturalValues(table.dice, faces) };
    edge = place(table, trace, { dice: table.dice, faces });
  }
  if (edge === 'unavailable') return { status: 'unavailable', trace };
  if (typeof edge === 'object') return readCell(table, edge.result, given, trace);
  trace.cell = table.cells[trace.rows?.at?.index ?? -1]?.[trace.columns?.at?.index ?? -1] ?? LOST;
  return readCell(table, trace.cell, given, trace);
}

/** The dice that an answer is waiting for. */
export function diceAwaited(table: Table, { status, trace }: Resolution): Dice | undefined {
  return status === 'needs-roll' ? (trace.further?.dice ?? table.dice) : undefined;
}
