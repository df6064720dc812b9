import type { Translator } from '../i18n/translator.ts';
import { IN_ORDER } from './dice.ts';
import type { Grid } from './steps/kinds.ts';
import type { Order } from './trace.ts';
import { LOST, NO_EFFECT, type LegendEntry, type Table, type Values } from './types.ts';
import { holdsFor } from './values.ts';

/** One legend entry, as it occurs in a cell. */
export interface Part {
  entry: LegendEntry;
  text: string;
  /** What each `#` stands for. */
  numbers: number[];
  side?: string;
  /** Already worked out, for an answer in words or another table's. */
  orders?: Order[];
}

export type Key = Pick<Table, 'legend' | 'sides' | 'text' | 'procedure'>;

/** How a procedure's results differ from a plain table's. sentences/composite.ts fills it in, where one is used. */
export const composing: {
  glue?: (parts: Part[]) => string;
  label?: (t: Translator, table: Table, half: string) => string;
  isSaid?: (t: Translator, order: Order) => boolean;
  hasColumn?: (table: Table, grid: Grid, isAwaited: boolean) => boolean;
} = {};

const SEPARATOR = /^[\s,;+]/;

function partAt(cell: string, entry: LegendEntry): Part | undefined {
  const [start = '', ...others] = entry.code.split('#');
  const part: Part = { entry, text: start, numbers: [] };
  for (const after of others) {
    const digits = /^\d{1,15}/.exec(cell.slice(part.text.length))?.[0];
    if (!digits) return undefined;
    part.numbers.push(Number(digits));
    part.text += digits + after;
  }
  return cell.startsWith(part.text) ? part : undefined;
}

/** The longest match wins, and between equals the code without a number. */
const beats = (part: Part, best: Part | undefined): boolean =>
  !best ||
  part.text.length > best.text.length ||
  (part.text === best.text && part.numbers.length === 0);

function splitSide(text: string, legend: LegendEntry[]): Part[] | undefined {
  if (text === NO_EFFECT) return [];
  const parts: Part[] = [];
  let rest = text;
  while (rest) {
    let best: Part | undefined;
    for (const entry of legend) {
      const part = partAt(rest, entry);
      if (part && beats(part, best)) best = part;
    }
    if (best) parts.push(best);
    else if (parts.length === 0 || !SEPARATOR.test(rest)) return undefined;
    rest = rest.slice(best?.text.length ?? 1);
  }
  return parts.length > 0 ? parts : undefined;
}

/** A part that no legend has to explain. */
export const partOf = (text: string, orders: Order[] = [{ code: text, text: true }]): Part => ({
  entry: { code: text, orders: [] },
  text,
  numbers: [],
  orders,
});

export const halvesOf = (cell: string, { sides }: Pick<Key, 'sides'>): string[] => {
  if (!sides) return [cell];
  return cell === NO_EFFECT ? sides.map(() => NO_EFFECT) : cell.split('/');
};

/** Gives nothing when the legend cannot account for the whole cell. */
export function splitCell(cell: string, key: Key): Part[] | undefined {
  const halves = halvesOf(cell, key);
  if (cell === LOST || halves.length !== (key.sides?.length ?? 1)) return undefined;
  const parts: Part[] = [];
  for (const [at, half] of halves.entries()) {
    const side = key.sides?.[at];
    const found = splitSide(half, key.legend) ?? (key.text && [partOf(half)]);
    if (!found) return undefined;
    parts.push(...inHalf(found, side));
  }
  return parts;
}

export const inHalf = (parts: Part[], side?: string): Part[] =>
  parts.map((part) => (side ? { ...part, side } : part));

/** Writes parts as a cell. A comma goes wherever two would otherwise run together. */
export function joinParts(parts: Part[], key: Key): string {
  const half = (side: string | undefined): string => {
    const own = parts.filter((part) => part.side === side);
    const texts = own.map(({ text }) => text);
    const joined = texts.join((key.procedure && composing.glue?.(own)) || '');
    const reread = splitSide(joined, key.legend)?.map(({ text }) => text);
    const isClear = own.some(({ orders }) => orders)
      ? key.procedure
      : String(reread) === String(texts);
    return (isClear ? joined : texts.join()) || NO_EFFECT;
  };
  return (key.sides ?? [undefined]).map(half).join('/');
}

export function ordersOf(parts: Part[], values: Values): Order[] {
  return parts.flatMap(({ entry: { code, orders }, numbers, side, orders: known }): Order[] => {
    if (known) return known.map((order) => ({ ...(side && { side }), ...order }));
    const common = (at = 0): Order => ({
      code,
      ...(numbers.length > 0 && { count: numbers[at] }),
      ...(side && { side }),
    });
    if (orders.length === 0) return [{ ...common(), ...(numbers.length > 1 && { numbers }) }];
    return orders
      .filter(
        (order) => holdsFor(order.when, values) && (order.for ?? side) === (side ?? order.for),
      )
      .map(({ to, when: _, for: __, number, ...order }) => ({
        ...common(number),
        ...order,
        ...(to && { side: to }),
      }));
  });
}

/** What the steps of a code know of it: its numbers, as `code.first` and so on. */
export const numbersOf = ({ numbers }: Part): Values =>
  Object.fromEntries(IN_ORDER.map((place, at) => [`code.${place}`, numbers[at] ?? 0]));

/** Everyone whom the table's results can concern. */
export const partiesOf = ({ sides, legend }: Key): string[] =>
  sides ?? [...new Set(legend.flatMap(({ orders }) => orders.flatMap(({ to }) => to ?? [])))];
