import { exact, plus, toNumber } from './fraction.ts';
import type { Condition, Fields, Span, Value, Values } from './types.ts';

const LONGEST = 500;
// Fifteen digits are all that a float holds exactly.
const TERM = /^(\d{1,10}([.,]\d{0,6})?|[.,]\d{1,6})$/;

/** `1.000`, `1,000` and `1 000` are a thousand to some players, and one or a sum to others. */
export const isAmbiguous = (text: string): boolean =>
  /(^|[^\d.,])[1-9]\d{0,2}([.,]|\s+)\d{3}(?!\d)/.test(text);

/** A value as a field takes it back: 1.125 gains a zero. */
export const fieldText = (value: unknown): string =>
  String(value) + (typeof value === 'number' && isAmbiguous(String(value)) ? '0' : '');

export const fieldsFrom = (values: Values): Fields =>
  Object.fromEntries(
    Object.entries(values).map(([id, value]) => [
      id,
      value === false ? '' : fieldText(value ?? ''),
    ]),
  );

/** Reads `4+3+6`, `2,5` or a half-typed `4+`. A space between numbers is the `+` that a URL lost. */
export function parseSum(text: string): number | undefined {
  if (text.length > LONGEST || isAmbiguous(text)) return undefined;
  const trimmed = text.trim();
  const negative = /^[-−]/.test(trimmed);
  const terms = trimmed
    .slice(negative ? 1 : 0)
    .split(/[\s+]+/)
    .filter(Boolean);
  // "4+," is on its way to "4+,5".
  if (terms.length > 1 && /^[.,]$/.test(terms.at(-1) ?? '')) terms.pop();
  if (terms.length === 0 || !terms.every((term) => TERM.test(term))) return undefined;
  const numbers = terms.map(
    (term, at) => Number(term.replace(',', '.')) * (negative && !at ? -1 : 1),
  );
  return toNumber(numbers.map(exact).reduce(plus));
}

/** Months since the year 0, so that `YYYY-MM` fits a span. */
export function monthNumber(text: string): number | undefined {
  const match = /^(\d{4})-(0[1-9]|1[0-2])$/.exec(text);
  return match ? Number(match[1]) * 12 + Number(match[2]) - 1 : undefined;
}

export const monthText = (months: number): string =>
  `${String(Math.floor(months / 12)).padStart(4, '0')}-${String((months % 12) + 1).padStart(2, '0')}`;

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

export const holdsFor = (condition: Condition | undefined, values: Values): boolean =>
  holds(condition, (input) => values[input]);

/** The condition that holds when these two do. */
export const both = (left: Condition = [[]], right: Condition = [[]]): Condition =>
  left.flatMap((first) => right.map((second) => [...first, ...second]));
