import { formatPercent } from '../i18n/format.ts';
import { readInputs } from './inputs.ts';
import { outcomesOf, type Outcome } from './outcomes.ts';
import type { Chance } from './trace.ts';
import { LOST, type RawInputs, type Table } from './types.ts';
import { commonMultiple, type Weighted } from './weights.ts';

/** None, unless some throw gives a result. */
export function outcomesFor(table: Table, inputs: RawInputs): Weighted<Outcome>[] {
  const { values, problems } = readInputs(table.inputs, inputs);
  const outcomes = problems.length > 0 ? [] : outcomesOf(table, values);
  return outcomes.some(({ item }) => item.status === 'resolved') ? outcomes : [];
}

/** The chance of each name that the outcomes go by, over one shared `outOf`. */
export function sumBy(
  outcomes: Weighted<Outcome>[],
  namesOf: (outcome: Outcome) => Iterable<string>,
): Chance[] {
  const all = outcomes.reduce((common, { outOf }) => commonMultiple(common, outOf), 1n);
  const counts = new Map<string, bigint>();
  for (const { item, count, outOf } of outcomes)
    for (const name of namesOf(item))
      counts.set(name, (counts.get(name) ?? 0n) + count * (all / outOf));
  return [...counts].map(([result, count]) => ({
    result,
    count: Number(count),
    outOf: Number(all),
  }));
}

export const byResult = (outcomes: Weighted<Outcome>[]): Chance[] =>
  sumBy(outcomes, ({ status, result }) => [result ?? (status === 'unreadable' ? LOST : status)]);

/**
 * The chance of each result, from the lowest roll up. A lost cell counts as `?`, and a roll that
 * the table does not cover as `unavailable`. Counts are exact up to 2⁵³, and the nearest beyond.
 */
export const chances = (table: Table, inputs: RawInputs): Chance[] =>
  byResult(outcomesFor(table, inputs));

/** So many of the likeliest, in their own order. */
export function likeliest(all: Chance[], most: number): Chance[] {
  const kept = new Set([...all].sort((one, other) => other.count - one.count).slice(0, most));
  return all.filter((chance) => kept.has(chance));
}

const LEAST_SHOWN = 100_000;

/** As a percentage. However small, it is never shown as none. */
export const chanceLabel = (lang: string, { count, outOf }: Omit<Chance, 'result'>): string =>
  count * LEAST_SHOWN < outOf
    ? `<${formatPercent(lang, 1, LEAST_SHOWN)}`
    : formatPercent(lang, count, outOf);
