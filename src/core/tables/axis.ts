/** An axis reads a value, adds modifiers, finds its header, then shifts. */
import { readRoll, stepRoll } from './dice.ts';
import { compare, exact, minus, over, plus, times, toNumber, type Fraction } from './fraction.ts';
import { axisFor, bandsOf, holdsMonth } from './header.ts';
import { applyModifiers, applyMultipliers, netOf, roundTo } from './modifiers.ts';
import { columnOfRatio, nearestColumn, ratioOfColumn } from './odds.ts';
import type { AxisTrace, Placement } from './trace.ts';
import type { Axis, Dice, Edge, End, Values } from './types.ts';
import { holdsFor, within } from './values.ts';

export interface Roll {
  dice: Dice;
  faces: number[];
}

type Found = Pick<Placement, 'base' | 'value' | 'rounded' | 'natural'>;

function findBand(axis: Axis, base: Fraction, modified: Fraction): Found {
  const bands = bandsOf(axis.headers);
  const value = axis.thresholds ? toNumber(modified) : roundTo(modified, axis.round);
  const index = bands.findLastIndex(({ min = -Infinity }) => min <= value);
  const pastLast =
    !axis.thresholds && index === bands.length - 1 && !within(value, bands[index] ?? {});
  return {
    base: toNumber(base),
    value,
    rounded: !axis.thresholds && compare(exact(value), modified) !== 0,
    natural: pastLast ? bands.length : index,
  };
}

function find(axis: Axis, values: Values, added: number, roll?: Roll): Found | undefined {
  const { source, headers } = axis;
  const read = (input: string): Fraction => exact(Number(values[input] ?? 0));
  const band = (base: Fraction): Found => findBand(axis, base, plus(base, exact(added)));
  const at = (natural: number): Found => ({ rounded: false, natural });
  switch (source.kind) {
    case 'single':
    case 'all':
      return at(0);
    case 'fixed':
      return at(headers.indexOf(source.header));
    case 'choice':
      return at(headers.indexOf(String(values[source.input])));
    case 'month': {
      const month = Number(String(values[source.input]).slice(5));
      return at(headers.findIndex((header) => holdsMonth(header, month)));
    }
    case 'input':
      return band(read(source.input));
    case 'difference':
      return band(minus(read(source.of[0]), read(source.of[1])));
    case 'percentage':
      return band(times(exact(100), over(read(source.of[0]), read(source.of[1]))));
    case 'ratio': {
      const ratio = over(read(source.of[0]), read(source.of[1]));
      const natural = (axis.round ? nearestColumn : columnOfRatio)(headers, ratio);
      return { natural, rounded: compare(ratio, ratioOfColumn(headers, natural)) !== 0 };
    }
    case 'roll': {
      if (!roll) return undefined;
      const total = readRoll(roll.dice, roll.faces, source.take);
      return roll.dice.digits && source.take === 'total'
        ? findBand(axis, exact(total), exact(stepRoll(roll.dice, total, added)))
        : band(exact(total));
    }
  }
}

/** The loader insists on an edge wherever one can be reached, so the fallback is never read. */
export const edgeOf = (axis: Axis, end: End): Edge => axis[end] ?? 'unavailable';

/** Shifts are netted first, and the edge applies once, afterwards. */
export function shiftFrom(
  axis: Axis,
  values: Values,
  natural: number,
  shift: number,
): Pick<Placement, 'start' | 'final' | 'index' | 'edge'> {
  const last = axis.headers.length - 1;
  const endAt = (index: number): End | undefined =>
    index < 0 ? 'below' : index > last ? 'above' : undefined;
  const clamp = (index: number): number => Math.min(Math.max(index, 0), last);

  const countsOn = axis.countOn !== undefined && holdsFor(axis.countOn, values);
  const startEdge = countsOn ? undefined : endAt(natural);
  if (startEdge && edgeOf(axis, startEdge) !== 'nearest') {
    return { start: natural, final: natural, edge: startEdge };
  }
  const start = startEdge ? clamp(natural) : natural;
  const final = start + shift;
  const edge = endAt(final) ?? (shift === 0 ? startEdge : undefined);
  if (!edge) return { start, final, index: final };
  return { start, final, edge, ...(edgeOf(axis, edge) === 'nearest' && { index: clamp(final) }) };
}

export function traceAxis(whole: Axis, values: Values, roll?: Roll): AxisTrace {
  const axis = axisFor(whole, values);
  const { strengths, applied } = applyMultipliers(axis, values);
  const adds = applyModifiers(axis.add, values);
  const shifts = applyModifiers(axis.shift, values);
  const found = find(axis, strengths, netOf(adds), roll);
  if (!found) return { adds, shifts };
  return {
    ...(applied.length > 0 && { multipliers: applied }),
    adds,
    shifts,
    at: { ...found, ...shiftFrom(axis, values, found.natural, netOf(shifts)) },
  };
}
