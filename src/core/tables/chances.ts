import { throwsOf } from './dice.ts';
import { readInputs } from './inputs.ts';
import { diceAwaited, settle } from './settle.ts';
import type { Chance, Resolution } from './trace.ts';
import { LOST, type RawInputs, type Table, type Values } from './types.ts';

interface Outcome {
  answer: Resolution;
  /** This outcome comes up once in so many. */
  oneIn: number;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

function outcomesAfter(table: Table, values: Values, rolled: number[], oneIn: number): Outcome[] {
  const answer = settle(table, values, rolled);
  const dice = diceAwaited(table, answer);
  if (!dice) return [{ answer, oneIn }];
  const throws = throwsOf(dice);
  return throws.flatMap((faces) =>
    outcomesAfter(table, values, [...rolled, ...faces], oneIn * throws.length),
  );
}

/**
 * The exact chance of each result, from the lowest roll up, over one shared `outOf`. A lost cell
 * counts as `?`, and a roll that the table does not cover as `unavailable`.
 */
export function chances(table: Table, inputs: RawInputs): Chance[] {
  const { values, problems } = readInputs(table.inputs, inputs);
  const outcomes = problems.length > 0 ? [] : outcomesAfter(table, values, [], 1);
  if (!outcomes.some(({ answer }) => answer.status === 'resolved')) return [];
  const outOf = outcomes.reduce((all, { oneIn }) => (all * oneIn) / gcd(all, oneIn), 1);
  const counts = new Map<string, number>();
  for (const { answer, oneIn } of outcomes) {
    const result = answer.result ?? (answer.status === 'unreadable' ? LOST : answer.status);
    counts.set(result, (counts.get(result) ?? 0) + outOf / oneIn);
  }
  return [...counts].map(([result, count]) => ({ result, count, outOf }));
}
