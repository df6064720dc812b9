import { shiftFrom } from '../../core/tables/axis.ts';
import {
  ceiling,
  compare,
  exact,
  minus,
  over,
  plus,
  times,
  type Fraction,
} from '../../core/tables/fraction.ts';
import { axisFor, parseBand } from '../../core/tables/header.ts';
import { applyMultipliers, liveOn, netOf } from '../../core/tables/modifiers.ts';
import { halfwayTo, ratioOfColumn } from '../../core/tables/odds.ts';
import { readingOf } from '../../core/tables/steps/list.ts';
import type { AxisTrace, StepTrace, Trace } from '../../core/tables/trace.ts';
import type { Axis, Rounding, Table, Values } from '../../core/tables/types.ts';

export interface NextColumn {
  input: string;
  /** Rounded up to a hundredth, so that it is always enough. */
  more: number;
  axis: Axis;
  column: number;
}

/** How far short of a whole number a value may fall and still round to it, in hundredths. */
const slackOf = (round?: Rounding): Fraction =>
  exact(round === 'up' ? 0.99 : round === 'nearest' ? 0.5 : 0);

/** The input that moves the axis right, and the least value of it that starts at a column. */
function leastFor(
  axis: Axis,
  { adds }: AxisTrace,
  values: Values,
  start: number,
): [string, Fraction] | undefined {
  const { source, headers, round } = axis;
  const against = 'of' in source ? exact(Number(values[source.of[1]])) : exact(0);
  if (source.kind === 'ratio') {
    const ratio = (round ? halfwayTo : ratioOfColumn)(headers, start);
    const halfFallsShort = round && compare(ratio, exact(1)) <= 0;
    return [source.of[0], plus(times(ratio, against), exact(halfFallsShort ? 1e-6 : 0))];
  }
  const min = parseBand(headers[start] ?? '')?.min;
  if (min === undefined) return undefined;
  const least = minus(minus(exact(min), slackOf(round)), exact(netOf(adds)));
  if (source.kind === 'input') return [source.input, least];
  if (source.kind === 'difference') return [source.of[0], plus(least, against)];
  return source.kind === 'percentage'
    ? [source.of[0], over(times(least, against), exact(100))]
    : undefined;
}

/** The least that a player must enter for an input to count as `wanted`. */
const beforeMultipliers = (axis: Axis, values: Values, input: string, wanted: Fraction): Fraction =>
  liveOn(axis, values)
    .filter((multiplier) => multiplier.input === input)
    .reduceRight(
      (least, { by, round }) =>
        over(round ? minus(exact(ceiling(least)), slackOf(round)) : least, exact(by)),
      wanted,
    );

/** How much more strength would read a column further right, shifts included. */
export function nextColumn(table: Table, trace: Trace): NextColumn | undefined {
  const { inputs } = table;
  const [grid, { columns, values = {} } = {} as Partial<StepTrace>] = readingOf(table, trace);
  if (!grid || !columns?.at || columns.at.edge === 'above') return undefined;
  const axis = axisFor(grid.columns, values);
  const { strengths } = applyMultipliers(axis, values);
  const { natural, index: now = -1 } = columns.at;
  const shift = netOf(columns.shifts);
  const first = Math.max(natural + 1, Math.min(0, -shift));
  for (let start = first; start < axis.headers.length + Math.max(0, -shift); start++) {
    const column = shiftFrom(axis, values, start, shift).index;
    if (column === undefined || column <= now) continue;
    const [input, wanted] = leastFor(axis, columns, strengths, start) ?? [];
    if (!input || !wanted || !inputs.some(({ id }) => id === input)) return undefined;
    const least = beforeMultipliers(axis, values, input, wanted);
    const parts = inputs.find(({ id }) => id === input)?.type === 'count' ? 1 : 100;
    const more = ceiling(times(minus(least, exact(Number(values[input]))), exact(parts))) / parts;
    return { input, more, axis, column };
  }
  return undefined;
}
