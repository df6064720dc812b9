/**
 * Odds lie on a line with 1:1 at 0, 2:1 at 1 and 1:2 at −1. Columns are evenly spaced on it on
 * both sides of 1:1, which lets a table count on past its ends.
 */
import {
  compare,
  exact,
  floor,
  minus,
  over,
  plus,
  times,
  toNumber,
  type Fraction,
} from './fraction.ts';
import { parseRatio } from './header.ts';

const ONE = exact(1);

const pointOf = (ratio: Fraction): Fraction =>
  compare(ratio, ONE) >= 0 ? minus(ratio, ONE) : minus(ONE, over(ONE, ratio));

const ratioAt = (point: Fraction): Fraction =>
  point[0] >= 0n ? plus(point, ONE) : over(ONE, minus(ONE, point));

export function ratioOfHeader(header: string): Fraction {
  const [attack, defence] = parseRatio(header) ?? [1, 1];
  return over(exact(attack), exact(defence));
}

/** The end column nearest to an index, and the spacing of the columns there. */
function endOf(headers: string[], high: boolean): { at: number; point: Fraction; step: Fraction } {
  const points = (high ? headers.slice(-2) : headers.slice(0, 2)).map(ratioOfHeader).map(pointOf);
  const [first = ONE, second] = points;
  return {
    at: high ? headers.length - 1 : 0,
    point: high ? (second ?? first) : first,
    step: second ? minus(second, first) : ONE,
  };
}

/** The highest column that is not above the ratio, counting on past the ends. */
export function columnOfRatio(headers: string[], ratio: Fraction): number {
  const index = headers.findLastIndex((header) => compare(ratioOfHeader(header), ratio) <= 0);
  if (index >= 0 && index < headers.length - 1) return index;
  const { at, point, step } = endOf(headers, index >= 0);
  return at + floor(over(minus(pointOf(ratio), point), step));
}

/** The least ratio of any column, on the table or past it. */
export function ratioOfColumn(headers: string[], index: number): Fraction {
  const header = headers[index];
  if (header) return ratioOfHeader(header);
  const { at, point, step } = endOf(headers, index > 0);
  return ratioAt(plus(point, times(step, exact(index - at))));
}

/** The ratio halfway between a column and the one to its left. */
export function halfwayTo(headers: string[], index: number): Fraction {
  const pointAt = (at: number): Fraction => pointOf(ratioOfColumn(headers, at));
  return ratioAt(over(plus(pointAt(index - 1), pointAt(index)), exact(2)));
}

/** Halves round away from 1:1, as the larger side's figure would: 2.5:1 is 3:1, and 1:2.5 is 1:3. */
export function nearestColumn(headers: string[], ratio: Fraction): number {
  const below = columnOfRatio(headers, ratio);
  const past = compare(ratio, halfwayTo(headers, below + 1)) || compare(ratio, ONE);
  return past > 0 ? below + 1 : below;
}

/** The two sides of any column's odds, as they would be printed. */
export function oddsOfColumn(headers: string[], index: number): [number, number] {
  const printed = parseRatio(headers[index] ?? '');
  if (printed) return printed;
  const ratio = ratioOfColumn(headers, index);
  return compare(ratio, ONE) >= 0 ? [toNumber(ratio), 1] : [1, toNumber(over(ONE, ratio))];
}
