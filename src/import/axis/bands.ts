import { stepAlongDigits } from '../../rules/dice.ts';
import { isWhole } from '../../rules/header.ts';
import type { AxisName, Span } from '../../rules/types.ts';
import { ChartError, type Cell } from '../types.ts';

export interface Band extends Span {
  cell: Cell;
}

const low = ({ min }: Span): number => min ?? -Infinity;
const high = ({ max }: Span): number => max ?? Infinity;
const figure = (value?: number): string =>
  value === undefined ? '' : String(Number(value.toFixed(6)));

export const storedBand = ({ min, max }: Span): string =>
  min === max ? figure(min) : `${figure(min)}..${figure(max)}`;

/** Whether every figure is a throw of a d66, whose 16 is followed by 21. An open end may lie past them. */
export const isD66 = (bands: Span[]): boolean => {
  const figures = bands.flatMap(({ min, max }) =>
    (min === undefined && max === 10) || (max === undefined && min === 67)
      ? []
      : [min ?? [], max ?? []].flat(),
  );
  return (
    figures.every((value) => /^[1-9][1-6]$/.test(String(value))) &&
    figures.some((value) => value > 50) &&
    figures.some((value) => value < 40)
  );
};

/** In `1+, 3+, 6+` each band stops at the next, and in `≤1, ≤3, ≤6` it starts after the last. */
export function closeUp(bands: Band[]): Band[] {
  const inner = bands.slice(1, -1);
  if (inner.length === 0 || !bands.every(isWhole)) return bands;
  const upward = inner.every(({ max }) => max === undefined);
  if (!upward && !inner.every(({ min }) => min === undefined)) return bands;
  return bands.map((band, at) => {
    const [start, end] = [high(bands[at - 1] ?? {}) + 1, low(bands[at + 1] ?? {}) - 1];
    if (upward)
      return band.max === undefined && end >= low(band) && at < bands.length - 1
        ? { ...band, max: end }
        : band;
    return band.min === undefined && at > 0 && start <= high(band) ? { ...band, min: start } : band;
  });
}

/** In `0-50, 50-100` the shared figure goes to the higher band. */
export const fromStarts = (bands: Band[]): Band[] =>
  bands.map((band, at) =>
    high(band) === bands[at + 1]?.min && low(band) < high(band) && band.min !== undefined
      ? { ...band, max: band.min }
      : band,
  );

const follows = (before: Span, after: Span, digits?: boolean): boolean =>
  low(after) === high(before) + 1 || (!!digits && low(after) === stepAlongDigits(high(before), 1));
const touches = (one: Span, other: Span): boolean => follows(one, other) || follows(other, one);

/** Of each header's meanings, the one that joins up with most neighbours. */
export const pickBands = (meanings: Span[][]): Span[] =>
  meanings.map((own, at) => {
    const joins = (band: Span): number =>
      [at - 1, at + 1].filter((side) => meanings[side]?.some((other) => touches(band, other)))
        .length;
    return own.reduce((best, band) => (joins(band) > joins(best) ? band : best));
  });

/** Ends count from the figure that they print, so that `..0` is below `0.5`. */
export const isFalling = (bands: Span[]): boolean => {
  const [first = {}, last = {}] = [bands[0], bands.at(-1)];
  return (first.min ?? high(first)) > (last.max ?? low(last));
};

/** Each rising band that does not start just after the one before it. */
export function breaksIn<Each extends Span>(bands: Each[]): [before: Each, after: Each][] {
  const digits = isD66(bands);
  return bands.flatMap((band, at): [Each, Each][] => {
    const before = bands[at - 1];
    return before && !follows(before, band, digits) ? [[before, band]] : [];
  });
}

export function refuseOverlaps(bands: Band[], name: AxisName): void {
  for (const [before, after] of breaksIn(bands)) {
    if (low(after) > high(before)) continue;
    const pair = `"${before.cell.text}" and "${after.cell.text}"`;
    throw new ChartError(
      high(after) < low(before)
        ? `The headers ${pair} are out of order.`
        : `The headers ${pair} overlap.`,
      low(after) === high(before) && low(before) < high(before)
        ? `Mend the header, or give --${name} thresholds if ${low(after)} belongs to the higher one.`
        : 'Mend the header. If the line is not part of the chart, leave it out with --range.',
      after.cell,
    );
  }
}
