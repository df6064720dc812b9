/** One die picks the group and the other the line. That is a d66, whose throws become the rows. */
import { range } from '../../maps.ts';
import type { Span } from '../../tables/types.ts';
import { within } from '../../tables/values.ts';
import { bandsIn } from '../axis/rolls.ts';
import { UNNAMED, type Cell } from '../types.ts';
import { namesDice } from '../words.ts';
import { cellAt, moved, rightOf, startOf, withCells, type FileLine } from './lines.ts';

const FACES = range(1, 6);

const facesOf = (text: string): Span | undefined =>
  bandsIn(text).find(({ min = 0, max = 7 }) => min >= 1 && max <= 6);

interface Throws {
  line: FileLine;
  dice: string[];
  results: Cell[];
}

/** A way to print the two dice: the last column that they take, and the rows. */
interface Layout {
  used: number;
  rows: Throws[];
  headers?: Cell[];
}

function* layoutsOf(run: [FileLine, ...FileLine[]], above?: FileLine): Generator<Layout> {
  const start = startOf(run[0]);
  const rowsOf = (used: number, diceOf: (line: FileLine) => string[]): Layout => ({
    used,
    rows: run.map((line) => ({ line, dice: diceOf(line), results: rightOf(line, used) })),
    headers: above && rightOf(above, used),
  });
  yield rowsOf(start, (line) => cellAt(line, start).text.split(/ ?[;,/+x×] ?/));
  let group = '';
  yield rowsOf(start + 1, (line) => [
    (group = cellAt(line, start).text || group),
    cellAt(line, start + 1).text,
  ]);
  // A square may have a die along each edge, if its corner says so.
  const corner = above ? cellAt(above, start).text : '';
  if (!above || !(/d66/i.test(corner) || corner.split(/[\\/]/).filter(namesDice).length === 2))
    return;
  const rows = run.flatMap((line) =>
    rightOf(line, start).map((cell) => ({
      line,
      dice: [cellAt(line, start).text, cellAt(above, cell.column).text],
      results: [moved(cell, start + 1)],
    })),
  );
  yield {
    used: start,
    rows,
    headers: [{ text: UNNAMED[0] ?? '', row: above.row, column: start + 1 }],
  };
}

/** It gives nothing unless each of the 36 throws has one row. */
export function asD66(
  run: [FileLine, ...FileLine[]],
  above?: FileLine,
): { run: FileLine[]; above?: FileLine } | undefined {
  for (const { used, rows, headers } of layoutsOf(run, above)) {
    if (
      rows.length > 36 ||
      rows.some(({ dice, results }) => dice.length !== 2 || !dice.every(facesOf) || !results[0])
    )
      continue;
    const throws = FACES.flatMap((tens) =>
      FACES.map((units) => ({
        value: tens * 10 + units,
        own: rows.filter(({ dice }) =>
          [tens, units].every((face, at) => within(face, facesOf(dice[at] ?? '') ?? {})),
        ),
      })),
    );
    if (throws.some(({ own }) => own.length !== 1)) continue;
    const lineOf = (line: FileLine, text: string, cells: Cell[]): FileLine =>
      withCells(line, [{ ...cellAt(line, used), text }, ...cells]);
    return {
      run: throws.flatMap(({ value, own: [row] }, at) => {
        if (!row || row === throws[at - 1]?.own[0]) return [];
        const last = throws.find((_, end) => end >= at && throws[end + 1]?.own[0] !== row)?.value;
        return lineOf(row.line, last === value ? `${value}` : `${value}..${last}`, row.results);
      }),
      above: above && headers?.[0] ? lineOf(above, 'd66', headers) : above,
    };
  }
  return undefined;
}
