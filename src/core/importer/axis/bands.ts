import { range } from '../../maps.ts';
import { stepAlongDigits } from '../../tables/dice.ts';
import { isWhole } from '../../tables/header.ts';
import type { AxisName, End, Span } from '../../tables/types.ts';
import { within } from '../../tables/values.ts';
import { ChartError, ENDS, kindsOf, type Cell } from '../types.ts';

export interface Band extends Span {
  cell: Cell;
}

const low = ({ min }: Span): number => min ?? -Infinity;
const high = ({ max }: Span): number => max ?? Infinity;
const figure = (value?: number): string =>
  value === undefined ? '' : String(Number(value.toFixed(6)));

export const storedBand = ({ min, max }: Span): string =>
  min === max ? figure(min) : `${figure(min)}..${figure(max)}`;

/** An open end may lie just past a d66's throws. */
const figuresOf = (bands: Span[]): number[] =>
  bands.flatMap(({ min, max }) =>
    (min === undefined && max === 10) || (max === undefined && min === 67)
      ? []
      : [min ?? [], max ?? []].flat(),
  );
const isThrow = (value: number): boolean => /^[1-9][1-6]$/.test(String(value));

/** Whether every figure is a throw of a d66, whose 16 is followed by 21. */
export const isD66 = (bands: Span[]): boolean => {
  const figures = figuresOf(bands);
  return (
    figures.every(isThrow) &&
    figures.some((value) => value > 50) &&
    figures.some((value) => value < 40 || value === 66)
  );
};

/** Figures from 11 to 66 are a d66's, though some of them, such as 18, cannot be thrown. */
export function spansD66(bands: Span[]): boolean {
  const figures = figuresOf(bands);
  const stepsTens = bands.some(
    ({ max = 0 }) => max % 10 >= 6 && bands.some(({ min }) => min === max - (max % 10) + 11),
  );
  return (
    figures.every((value) => Number.isInteger(value) && value >= 11 && value <= 70) &&
    (figures.includes(66) || (figures.includes(11) && stepsTens))
  );
}

/** A band of a d66 holds only what can be thrown: `11-18` is 11 to 16. */
export function toThrows<Each extends Band>(band: Each): Each {
  if (figuresOf([band]).every(isThrow)) return band;
  const throws = range(11, 99).filter(
    (value) => isThrow(value) && within(value, band) && (value <= 66 || low(band) > 70),
  );
  if (throws.length === 0)
    throw new ChartError(
      `A d66 cannot give "${band.cell.text}".`,
      'Mend the roll.',
      band.cell,
    ).asks('roll');
  return {
    ...band,
    ...(band.min !== undefined && { min: throws[0] }),
    ...(band.max !== undefined && { max: throws.at(-1) }),
  };
}

/** The ends that no figure closes. */
export const openEnds = (bands: Span[]): End[] =>
  ENDS.filter((end) => (end === 'below' ? bands[0]?.min : bands.at(-1)?.max) === undefined);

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
    const isShared = low(after) === high(before) && low(before) < high(before);
    throw new ChartError(
      high(after) < low(before)
        ? `The headers ${pair} are out of order.`
        : `The headers ${pair} overlap.`,
      isShared
        ? `Mend the header, or give --${name} thresholds if ${low(after)} belongs to the higher one.`
        : 'Mend the header. If the line is not part of the chart, leave it out with --range.',
      after.cell,
    ).asks('order', isShared ? kindsOf(name, 'thresholds') : []);
  }
}
