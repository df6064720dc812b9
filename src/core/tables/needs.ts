import { ceiling, exact, minus } from './fraction.ts';
import { parseBand } from './header.ts';
import { applyModifiers, netOf } from './modifiers.ts';
import type { Table, Values } from './types.ts';

export interface Need {
  take: 'total' | 'lowest' | 'highest';
  least: number;
  possible: boolean;
  /** Inputs that have no value yet, and would raise `least`. */
  unknown: string[];
}

/** For a table viewed as rolls needed: the least natural roll that reaches each axis's last band. */
export function rollsNeeded({ rows, columns, dice }: Table, values: Values): Need[] {
  return [rows, columns].flatMap(({ source, headers, add }) => {
    const min = parseBand(headers.at(-1) ?? '')?.min;
    if (source.kind !== 'roll' || min === undefined || !dice) return [];
    const least = ceiling(minus(exact(min), exact(netOf(applyModifiers(add, values)))));
    const possible = least <= dice.max * (source.take === 'total' ? dice.count : 1);
    const unknown = add.flatMap(({ per }) => (per && values[per] === undefined ? per : []));
    return [{ take: source.take, least, possible, unknown }];
  });
}

/** What meeting the rows' need alone gives, and what meeting both gives, if those are results of their own. */
export function stagesOf({ cells }: Table): string[] {
  const last = cells.at(-1) ?? [];
  const lower = cells.slice(0, -1).flat();
  return last.length === 2 && !lower.some((cell) => last.includes(cell)) ? last : [];
}
