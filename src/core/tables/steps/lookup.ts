/** A cell that is kept under a name, for later steps to work with. */
import { halvesOf } from '../legend.ts';
import { LOST, type Values } from '../types.ts';
import type { Grid } from './kinds.ts';
import type { Effect, Mechanic } from './mechanic.ts';
import { readGrid } from './read.ts';

const NUMBER =
  /([+−-]?)(?:(\d+)\s?[/∕⁄]\s?([1-9]\d*)|(\d*[.,]\d+|\d+)?([¼½¾])|(\d*[.,]\d+|\d+))(\s?%)?/;

/** The first figure of a cell, such as `2`, `0.25`, `1/3`, `1½` or `10%`, which is 0.1. Else 0. */
export function numberIn(text: string): number {
  const [, sign, top, bottom = '1', whole = '0', part, plain, percent] = NUMBER.exec(text) ?? [];
  const figure = Number((top ?? plain ?? whole).replace(',', '.'));
  const value = (figure + (part ? ('¼½¾'.indexOf(part) + 1) / 4 : 0)) / Number(bottom);
  return (
    (sign && sign !== '+' ? -1 : 1) *
      Number((percent ? value / 100 : value).toPrecision(percent ? 15 : 17)) || 0
  );
}

export const isFigure = (text: string): boolean => /^[×x+-]?$/.test(text.replace(NUMBER, ''));

/** The names that a result is kept under, one for each of its halves. */
export const namesOf = (id: string, sides?: string[]): string[] =>
  sides?.map((side) => `${id}.${side}`) ?? [id];

/** Keeps a result as values. A lost cell is no value, so nothing can follow from it. */
export function keep(
  { id = '', figures }: Pick<Grid, 'id' | 'figures'>,
  result: string,
  sides?: string[],
): Effect {
  const halves = halvesOf(result, { sides });
  const set: Record<string, Values[string]> = {};
  for (const [at, name] of namesOf(id, sides).entries()) {
    const half = halves[at] ?? LOST;
    if (half === LOST) return { stop: 'unreadable' };
    set[`${name}.number`] = numberIn(half);
    set[name] = figures?.includes(name) ? numberIn(half) : half;
  }
  return { set };
}

export default {
  perform(step, told, run) {
    const { cell, ...read } = readGrid(step, told, run);
    if (typeof cell !== 'string') return read;
    const kept = keep(step, cell, step.sides);
    return { ...kept, set: { ...read.set, ...kept.set } };
  },
} satisfies Mechanic<Grid>;
