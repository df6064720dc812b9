import { exact, plus, toNumber } from './fraction.ts';

const LONGEST = 500;
// Fifteen digits are all that a float holds exactly.
const TERM = /^(\d{1,10}([.,]\d{0,6})?|[.,]\d{1,6})$/;

/** Reads `4+3+6`, `2,5` or a half-typed `4+`. A space between numbers is the `+` that a URL lost. */
export function parseSum(text: string): number | undefined {
  if (text.length > LONGEST) return undefined;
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
