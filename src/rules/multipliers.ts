import { holdsFor } from './condition.ts';
import {
  ceiling,
  exact,
  floor,
  minus,
  over,
  plus,
  times,
  toNumber,
  type Fraction,
} from './fraction.ts';
import type { AppliedMultiplier } from './trace.ts';
import type { Axis, Multiplier, Rounding, Values } from './types.ts';

export function roundTo(value: Fraction, round: Rounding = 'down'): number {
  if (round === 'up') return ceiling(value);
  return floor(round === 'nearest' ? plus(value, exact(0.5)) : value);
}

/** How far short of a whole number a value may fall and still round to it, in hundredths. */
export const slackOf = (round?: Rounding): Fraction =>
  exact(round === 'up' ? 0.99 : round === 'nearest' ? 0.5 : 0);

const liveOn = ({ multiply = [] }: Axis, values: Values): Multiplier[] =>
  multiply.filter(({ when }) => holdsFor(when, values));

/** The strengths that an axis reads, once they are doubled, halved and so on, in the order listed. */
export function applyMultipliers(
  axis: Axis,
  values: Values,
): { strengths: Values; applied: AppliedMultiplier[] } {
  const strengths = { ...values };
  const applied = liveOn(axis, values).map(({ id, input, by, round }) => {
    const from = Number(strengths[input]);
    const product = times(exact(from), exact(by));
    // A strength that rounded to nothing could not be divided by.
    const to = (round && roundTo(product, round)) || toNumber(product);
    strengths[input] = to;
    return { id, input, by, from, to };
  });
  return { strengths, applied };
}

/** The least that a player must enter for an input to count as `wanted`. */
export const beforeMultipliers = (
  axis: Axis,
  values: Values,
  input: string,
  wanted: Fraction,
): Fraction =>
  liveOn(axis, values)
    .filter((multiplier) => multiplier.input === input)
    .reduceRight(
      (least, { by, round }) =>
        over(round ? minus(exact(ceiling(least)), slackOf(round)) : least, exact(by)),
      wanted,
    );
