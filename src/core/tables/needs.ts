import { ceiling, exact, minus } from './fraction.ts';
import { parseBand } from './header.ts';
import { applyModifiers, netOf } from './modifiers.ts';
import type { Grid } from './steps/kinds.ts';
import { gridOf } from './steps/list.ts';
import type { Table, Take, Values } from './types.ts';

export interface Need {
  take: Take;
  least: number;
  possible: boolean;
  /** Inputs that have no value yet, and would raise `least`. */
  unknown: string[];
}

/** The grid of a table that is known to have one, as any does that is viewed as rolls needed. */
export const viewedGrid = (table: Table): Grid => gridOf(table) as Grid;

/** For a table viewed as rolls needed: the least natural roll that reaches each axis's last band. */
export function rollsNeeded(table: Table, values: Values): Need[] {
  const { rows, columns, dice } = viewedGrid(table);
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
export function stagesOf(table: Table): string[] {
  const { cells } = viewedGrid(table);
  const last = cells.at(-1) ?? [];
  const lower = cells.slice(0, -1).flat();
  return last.length === 2 && !lower.some((cell) => last.includes(cell)) ? last : [];
}
