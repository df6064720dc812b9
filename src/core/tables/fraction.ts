/** Exact arithmetic: in floats, 0.3 against 0.1 falls short of 3:1. */
export type Fraction = readonly [top: bigint, bottom: bigint];

/** Takes a number to be the decimal that it prints as, unless it is a third, a sixth or the like. */
export function exact(value: number): Fraction {
  if (Number.isSafeInteger(value)) return [BigInt(value), 1n];
  if (Number.isSafeInteger(value * 36)) return [BigInt(value * 36), 36n];
  const [digits = '', exponent = '0'] = value.toString().split('e');
  const [whole = '', decimals = ''] = digits.split('.');
  const power = Number(exponent) - decimals.length;
  const top = BigInt(whole + decimals);
  return power < 0 ? [top, 10n ** BigInt(-power)] : [top * 10n ** BigInt(power), 1n];
}

export const plus = ([a, b]: Fraction, [c, d]: Fraction): Fraction =>
  b === d ? [a + c, b] : [a * d + c * b, b * d];
export const minus = (left: Fraction, [c, d]: Fraction): Fraction => plus(left, [-c, d]);
export const times = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * c, b * d];
/** The divisor is above zero. */
export const over = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * d, b * c];

export function compare(left: Fraction, right: Fraction): number {
  const [top] = minus(left, right);
  return top < 0n ? -1 : top > 0n ? 1 : 0;
}

const LARGEST = 10n ** 15n;

/** Stops at ±10^15, so that later sums stay exact. */
export function floor([top, bottom]: Fraction): number {
  const quotient = top / bottom - (top % bottom < 0n ? 1n : 0n);
  return Number(quotient > LARGEST ? LARGEST : quotient < -LARGEST ? -LARGEST : quotient);
}

export const ceiling = ([top, bottom]: Fraction): number => 0 - floor([-top, bottom]);

/** Exact for up to 20 decimal places. */
export const toNumber = ([top, bottom]: Fraction): number =>
  Number(bottom === 1n ? top : `${(top * 10n ** 20n) / bottom}e-20`);
