import { cached } from '../maps.ts';
import type { Axis, Span, Values } from './types.ts';

const NUMBER = String.raw`[+-]?\d{1,9}(?:\.\d{1,6})?`;
const BAND = new RegExp(`^(?:(${NUMBER})|(${NUMBER})?\\.\\.(${NUMBER})?)$`);
const RATIO = new RegExp(`^(${NUMBER}) to (${NUMBER})$`);

/** Reads `5`, `4..6`, `..0` or `36..`. */
export function parseBand(header: string): Span | undefined {
  const [, only, min = only, max = only] = BAND.exec(header) ?? [];
  if (min === undefined && max === undefined) return undefined;
  if (Number(min) > Number(max)) return undefined;
  return {
    ...(min !== undefined && { min: Number(min) }),
    ...(max !== undefined && { max: Number(max) }),
  };
}

const bands = new WeakMap<string[], Span[]>();

/** An axis's headers as bands. The chances read them many times over. */
export const bandsOf = (headers: string[]): Span[] =>
  cached(bands, headers, () => headers.map((header) => parseBand(header) ?? {}));

/** The first and last months of `3..10`, `11..2` or `5`. */
export const monthsOf = (header: string): number[] => header.split('..').map(Number);

export function holdsMonth(header: string, month: number): boolean {
  const [first = 0, last = first] = monthsOf(header);
  return (month - first + 12) % 12 <= (last - first + 12) % 12;
}

export const isWhole = ({ min = 0, max = 0 }: Span): boolean => [min, max].every(Number.isInteger);

/** Reads `3 to 1` or `1 to 1.75`. */
export function parseRatio(header: string): [number, number] | undefined {
  const [, attack, defence] = (RATIO.exec(header) ?? []).map(Number);
  return attack && defence && attack > 0 && defence > 0 ? [attack, defence] : undefined;
}

/** The axis with the line of headers that the values pick. Read every header of an answer from it. */
export function axisFor(axis: Axis, values: Values): Axis {
  const line = axis.lines?.headers.find(([option]) => option === values[axis.lines?.input ?? '']);
  return line ? { ...axis, headers: line[1] } : axis;
}
