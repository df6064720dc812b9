/** Some charts print results along one edge and rolls in the cells. This turns one inside out. */
import { within } from '../../rules/condition.ts';
import { stepAlongDigits } from '../../rules/dice.ts';
import { isWhole } from '../../rules/header.ts';
import { NO_EFFECT } from '../../rules/types.ts';
import { isD66, storedBand, type Band } from '../axis/bands.ts';
import { meaningsOf } from '../axis/header.ts';
import { ChartError, type Cell, type ChartAxis } from '../types.ts';

function bandsOf(cells: Cell[], results: string[]): (Band & { result: string })[] {
  return cells.flatMap((cell, at) => {
    if (/^[-_ ]*$/.test(cell.text)) return [];
    const [band] = meaningsOf(cell.text).bands;
    if (!band || !isWhole(band))
      throw new ChartError(
        `"${cell.text}" is not a roll.`,
        'Write it as 5, 11-16 or 9+, or leave the cell empty.',
        cell,
      );
    return { ...band, cell, result: results[at] ?? NO_EFFECT };
  });
}

/** `columns` holds, for each column to be, the rolls that give each of the results. */
export function invert(
  columns: Cell[][],
  results: string[],
): { rows: ChartAxis; cells: string[][] } {
  const bands = columns.map((cells) => bandsOf(cells, results));
  const all = bands.flat();
  const step = isD66(all) ? stepAlongDigits : (value: number, by: number): number => value + by;
  const starts = [
    ...new Set(
      all.flatMap(({ min = -Infinity, max }) => [min, max === undefined ? Infinity : step(max, 1)]),
    ),
  ].sort((left, right) => left - right);
  const spans = starts.slice(0, -1).map((min, at) => {
    const next = starts[at + 1] ?? Infinity;
    return { ...(min > -Infinity && { min }), ...(next < Infinity && { max: step(next, -1) }) };
  });
  if (spans.length === 0) throw new ChartError('No cell holds a roll.', 'Leave out --results.');
  const cells = spans.map(({ min, max }) =>
    bands.map((column) => {
      const [band, rival] = column.filter((each) => within(min ?? max ?? 0, each));
      if (band && rival)
        throw new ChartError(
          `The rolls "${band.cell.text}" and "${rival.cell.text}" overlap.`,
          'Mend one of them.',
          rival.cell,
        );
      return band?.result ?? NO_EFFECT;
    }),
  );
  return { rows: { kind: 'bands', headers: spans.map(storedBand) }, cells };
}
