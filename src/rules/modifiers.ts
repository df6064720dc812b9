import { holdsFor } from './condition.ts';
import { exact, plus, times, toNumber } from './fraction.ts';
import type { AppliedModifier } from './trace.ts';
import type { Modifier, Table, Values } from './types.ts';

/** The modifiers that have an effect, in the order that the table lists them. */
export function applyModifiers(modifiers: Modifier[], values: Values): AppliedModifier[] {
  const live = modifiers
    .filter(({ when }) => holdsFor(when, values))
    .map(({ id, by, per, rivals }) => ({
      id,
      rivals,
      by: per ? toNumber(times(exact(by), exact(Number(values[per] ?? 0)))) : by,
    }))
    .filter(({ by }) => by !== 0);
  return live.map((modifier) => {
    const { id, by, rivals } = modifier;
    if (rivals === undefined) return { id, by };
    const strongest = live
      .filter((other) => other.rivals === rivals)
      .reduce((best, other) => (Math.abs(other.by) > Math.abs(best.by) ? other : best));
    return strongest === modifier ? { id, by } : { id, by, outweighed: true };
  });
}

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
