import type { Order } from './trace.ts';
import { NO_EFFECT, type FurtherRoll, type LegendEntry, type Table, type Values } from './types.ts';
import { holdsFor } from './values.ts';

/** One legend entry, as it occurs in a cell. */
export interface Part {
  entry: LegendEntry;
  text: string;
  count?: number;
  side?: string;
}

export type Key = Pick<Table, 'legend' | 'sides'>;

const SEPARATOR = /^[\s,;+]/;

function partAt(text: string, entry: LegendEntry): Part | undefined {
  const [before = '', after] = entry.code.split('#');
  if (!text.startsWith(before)) return undefined;
  if (after === undefined) return { entry, text: before };
  const digits = /^\d{1,6}/.exec(text.slice(before.length))?.[0];
  const whole = before + digits + after;
  return digits && text.startsWith(whole)
    ? { entry, text: whole, count: Number(digits) }
    : undefined;
}

/** The longest match wins, and between equals the code without a number. */
const beats = (part: Part, best: Part | undefined): boolean =>
  !best ||
  part.text.length > best.text.length ||
  (part.text === best.text && part.count === undefined);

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

export const halvesOf = (cell: string, { sides }: Key): string[] => {
  if (!sides) return [cell];
  return cell === NO_EFFECT ? sides.map(() => NO_EFFECT) : cell.split('/');
};

/** Gives nothing when the legend cannot account for the whole cell. */
export function splitCell(cell: string, key: Key): Part[] | undefined {
  const halves = halvesOf(cell, key);
  if (halves.length !== (key.sides?.length ?? 1)) return undefined;
  const parts: Part[] = [];
  for (const [at, half] of halves.entries()) {
    const side = key.sides?.[at];
    const found = splitSide(half, key.legend);
    if (!found) return undefined;
    parts.push(...found.map((part) => (side ? { ...part, side } : part)));
  }
  return parts;
}

/** Writes parts as a cell. A comma goes wherever two would otherwise run together. */
export function joinParts(parts: Part[], key: Key): string {
  const half = (side: string | undefined): string => {
    const texts = parts.filter((part) => part.side === side).map(({ text }) => text);
    const reread = splitSide(texts.join(''), key.legend)?.map(({ text }) => text);
    return texts.join(String(reread) === String(texts) ? '' : ',') || NO_EFFECT;
  };
  return (key.sides ?? [undefined]).map(half).join('/');
}

export function ordersOf(parts: Part[], values: Values): Order[] {
  return parts.flatMap(({ entry: { code, orders }, count, side }) => {
    const common = { code, ...(count !== undefined && { count }), ...(side && { side }) };
    if (orders.length === 0) return [common];
    return orders
      .filter(({ when }) => holdsFor(when, values))
      .map(({ to, when: _, ...order }) => ({ ...common, ...order, ...(to && { side: to }) }));
  });
}

/** The codes that a further roll can give, apart from those of its unmodified rolls. */
export const codesOfRoll = (roll: FurtherRoll): string[] =>
  'results' in roll ? roll.results.map(([, code]) => code) : [roll.pass, roll.fail];

/** Everyone whom the table's results can concern. */
export const partiesOf = ({ sides, legend }: Key): string[] =>
  sides ?? [...new Set(legend.flatMap(({ orders }) => orders.flatMap(({ to }) => to ?? [])))];
