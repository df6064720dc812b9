import { monthNumber } from './month.ts';
import type { Condition, Span, Value } from './types.ts';

export const within = (value: number, { min = -Infinity, max = Infinity }: Span): boolean =>
  value >= min && value <= max;

function matches(value: Value | undefined, wanted: Value | Span): boolean {
  if (typeof wanted !== 'object') return value === wanted;
  const number = typeof value === 'string' ? monthNumber(value) : value;
  return typeof number === 'number' && within(number, wanted);
}

/** No condition always holds. */
export function holds(
  condition: Condition | undefined,
  valueOf: (input: string) => Value | undefined,
): boolean {
  return (
    condition?.some((tests) =>
      tests.every(({ input, oneOf }) => oneOf.some((wanted) => matches(valueOf(input), wanted))),
    ) ?? true
  );
}

export const holdsFor = (
  condition: Condition | undefined,
  values: Readonly<Record<string, Value | undefined>>,
): boolean => holds(condition, (input) => values[input]);
