import { holdsFor } from './condition.ts';
import { exact, minus, over, plus, times, toNumber } from './fraction.ts';
import type { AppliedModifier } from './trace.ts';
import type { Modifier, Multiplier, Span, Table, Values } from './types.ts';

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

export const modifiersOf = ({ rows, columns, legend }: Table): Modifier[] => [
  ...[columns, rows].flatMap(({ add, shift }) => [...add, ...shift]),
  ...legend.flatMap(({ roll }) => (roll && 'add' in roll ? roll.add : [])),
];

export const multipliersOf = ({ rows, columns }: Table): Multiplier[] =>
  [columns, rows].flatMap(({ multiply }) => multiply ?? []);

/** Multipliers are named and listed as modifiers are. */
export const modifierIdsOf = (table: Table): string[] =>
  [...multipliersOf(table), ...modifiersOf(table)].map(({ id }) => id);
