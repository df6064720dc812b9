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
import type { AppliedModifier, AppliedMultiplier } from './trace.ts';
import type { Modifier, Multiplier, Rounding, Span, Values } from './types.ts';
import { holdsFor } from './values.ts';

function effectOf({ by, per, every }: Modifier, values: Values): number {
  if (!per) return by;
  const amount = exact(Number(values[per] ?? 0));
  const [top, bottom] = over(amount, exact(every ?? 1));
  return toNumber(times(exact(by), every ? [top / bottom, 1n] : amount));
}

/** The modifiers that have an effect, in the order that the table lists them. */
export function applyModifiers(modifiers: Modifier[], values: Values): AppliedModifier[] {
  const live = modifiers
    .filter(({ when }) => holdsFor(when, values))
    .map((modifier) => ({ ...modifier, by: effectOf(modifier, values) }));
  const applied: AppliedModifier[] = [];
  for (const modifier of live) {
    const { id, by, rivals, limit } = modifier;
    const strongest = live
      .filter((other) => other === modifier || (rivals !== undefined && other.rivals === rivals))
      .reduce((best, other) => (Math.abs(other.by) > Math.abs(best.by) ? other : best));
    // A limit shows as whatever it takes off.
    const effect = limit ? excessOver(limit, netOf(applied)) : by;
    if (effect !== 0)
      applied.push({ id, by: effect, ...(strongest !== modifier && { outweighed: true }) });
  }
  return applied;
}

const excessOver = ({ min = -Infinity, max = Infinity }: Span, net: number): number =>
  toNumber(minus(exact(Math.min(Math.max(net, min), max)), exact(net)));

export const netOf = (applied: AppliedModifier[]): number =>
  toNumber(
    applied.reduce(
      (net, { by, outweighed }) => (outweighed ? net : plus(net, exact(by))),
      exact(0),
    ),
  );

export function roundTo(value: Fraction, round: Rounding = 'down'): number {
  if (round === 'up') return ceiling(value);
  return floor(round === 'nearest' ? plus(value, exact(0.5)) : value);
}

type Multiplied = { multiply?: Multiplier[] };

export const liveOn = ({ multiply = [] }: Multiplied, values: Values): Multiplier[] =>
  multiply.filter(({ when }) => holdsFor(when, values));

/** The strengths that an axis or a step reads, once they are doubled, halved and so on, in the order listed. */
export function applyMultipliers(
  axis: Multiplied,
  values: Values,
): { strengths: Values; applied: AppliedMultiplier[] } {
  const strengths = { ...values };
  const applied = liveOn(axis, values).map(({ id, input, by, round }) => {
    const from = Number(strengths[input]);
    const product = times(exact(from), exact(by));
    // A strength that rounded to nothing could not be divided by. A worked-out value can be 0.
    const to = round
      ? roundTo(product, round) || ('how' in axis ? 0 : toNumber(product))
      : toNumber(product);
    strengths[input] = to;
    return { id, input, by, from, to };
  });
  return { strengths, applied };
}
