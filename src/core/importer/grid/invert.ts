/** Some charts print results along one edge and rolls in the cells. This turns one inside out. */
import { stepAlongDigits } from '../../tables/dice.ts';
import { LOST, NO_EFFECT } from '../../tables/types.ts';
import { within } from '../../tables/values.ts';
import { isD66, openEnds, spansD66, storedBand, toThrows, type Band } from '../axis/bands.ts';
import { meaningsOf } from '../axis/header.ts';
import { bandsIn, listedRolls } from '../axis/rolls.ts';
import { ChartError, type Attempt, type Cell, type ChartAxis } from '../types.ts';

function bandsOf(
  cells: Cell[],
  results: string[],
  zeroIsHigh: boolean,
): (Band & { result: string })[] {
  return cells.flatMap((cell, at) => {
    if (/^[-_ ]*$/.test(cell.text)) return [];
    const rolls =
      cell.isNumber || meaningsOf(cell.text).date ? [cell.text] : listedRolls(cell.text);
    return rolls.map((roll) => {
      const bands = bandsIn(roll);
      const band = zeroIsHigh && /^00?$/.test(roll) ? bands[1] : bands[0];
      if (!band || /^[1-9]\d*[.,]\d+$/.test(roll))
        throw new ChartError(
          `"${cell.text}" is not a roll.`,
          'Write it as 5, 11-16, 9+ or 2-4,12, or leave the cell empty.',
          cell,
        ).asks('roll');
      return { ...band, cell, result: results[at] ?? NO_EFFECT };
    });
  });
}

/** `columns` holds, for each column to be, the rolls that give each of the results. */
export function invert(
  columns: Cell[][],
  results: string[],
  { options }: Attempt,
): { rows: ChartAxis; cells: string[][] } {
  // Unless a range starts from it, as 0-3 does, the face 0 or 00 is the die's highest.
  const texts = columns.flat().flatMap(({ text }) => listedRolls(text));
  const zeroIsHigh =
    !texts.some((text) => /^00? ?\D+\d/.test(text)) &&
    texts.some((text) => /^00$|\d ?- ?00?$/.test(text));
  const printed = columns.map((cells) => bandsOf(cells, results, zeroIsHigh));
  const digits = options.dice
    ? options.dice === 'd66'
    : isD66(printed.flat()) || spansD66(printed.flat());
  const bands = digits ? printed.map((column) => column.map(toThrows)) : printed;
  const all = bands.flat();
  const step = digits ? stepAlongDigits : (value: number, by: number): number => value + by;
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
        ).asks('order');
      return band?.result ?? (options.blank === 'lost' ? LOST : NO_EFFECT);
    }),
  );
  return { rows: { kind: 'bands', headers: spans.map(storedBand), open: openEnds(spans) }, cells };
}
