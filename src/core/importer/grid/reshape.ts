/** Puts rolls that are printed in another way into one column on the left, before a chart is looked for. */
import { GRID_LIMITS } from '../../files/text.ts';
import { range } from '../../maps.ts';
import { areFigures } from '../axis/line.ts';
import { bandsIn, isBand, joinedUp, listedRolls, widthOf } from '../axis/rolls.ts';
import type { Attempt, Cell } from '../types.ts';
import { namesDice } from '../words.ts';
import {
  cellAt,
  isProse,
  moved,
  rightOf,
  runsOf,
  startOf,
  textsIn,
  withCells,
  type FileLine,
} from './lines.ts';
import { asD66 } from './two-dice.ts';

type Reshape = (lines: FileLine[], attempt: Attempt) => FileLine[];

/** Gives the lines that stand for a run, and for the line above it, or nothing to leave them. */
type Change = (
  run: [FileLine, ...FileLine[]],
  above: FileLine | undefined,
  attempt: Attempt,
) => { run: FileLine[]; above?: FileLine; note: string } | undefined;

const onRuns =
  (fits: (line: FileLine) => boolean, change: Change): Reshape =>
  (lines, attempt) => {
    const shaped: FileLine[] = [];
    for (const run of runsOf(lines, fits)) {
      const changed = fits(run[0]) && change(run, shaped.at(-1), attempt);
      if (changed) attempt.notes.push(changed.note);
      if (changed && changed.above) shaped[shaped.length - 1] = changed.above;
      shaped.push(...(changed ? changed.run : run));
    }
    return shaped;
  };

const startsWithRoll = ({ cells: [first, second] }: FileLine): boolean =>
  !!first && !!second && isBand(first.text);

/** A sentence that did not fit its line goes on below, in lower case. */
const joinWrapped: Reshape = (lines) => {
  const joined: FileLine[] = [];
  for (const line of lines) {
    const row = joined.at(-1);
    const cells = row && startsWithRoll(row) ? row.cells : [];
    const ends = line.cells.map(({ column }) =>
      column === cells[0]?.column ? cells.at(-1) : cells.find((cell) => cell.column === column),
    );
    const runsOn =
      line.row === (row?.last ?? row?.row ?? NaN) + 1 &&
      line.cells.every(({ text }) => /^\p{Ll}[^=]*$/u.test(text) && !/[+-]\d/.test(text)) &&
      ends.every((cell) => cell && isProse(cell) && !/[.!?]$/.test(cell.text));
    if (!row || !runsOn) {
      joined.push(line);
      continue;
    }
    const longer = cells.map((cell) => {
      const rest = line.cells.filter((_, at) => ends[at] === cell);
      return { ...cell, text: textsIn([cell, ...rest]).join(' ') };
    });
    const doubted = [...row.doubted, ...line.doubted];
    joined[joined.length - 1] = { ...row, cells: longer, doubted, last: line.row };
  }
  return joined;
};

/** A line of rolls with a line of results under it, once or several times. */
const standUp = onRuns(
  ({ cells }) => cells.length > 1,
  (run) => {
    const rolls = run.filter((_, at) => at % 2 === 0);
    const pairs = rolls.flatMap(({ cells }, at) => {
      const under = run[2 * at + 1];
      const fits = under?.cells.length === cells.length && startOf(under) === cells[0]?.column;
      return fits ? cells.map((roll) => [roll, cellAt(under, roll.column)]) : [];
    });
    const texts = pairs.map(([roll]) => roll?.text ?? '');
    if (pairs.length < rolls.flatMap(({ cells }) => cells).length || !joinedUp(texts))
      return undefined;
    const [first, last] = [run[0].row, run.at(-1)?.row];
    const doubted = run.flatMap((line) => line.doubted);
    return {
      run: pairs.map((pair) => ({ row: first, last, length: 2, cells: pair.map(moved), doubted })),
      note: 'The rolls were printed along the top, and became the rows.',
    };
  },
);

/** A long table is printed in parts, side by side. */
const unfold = onRuns(startsWithRoll, (run, above) => {
  const start = startOf(run[0]);
  const end = Math.max(...run.map(({ cells }) => cells.at(-1)?.column ?? 0));
  for (const { column, text } of run[0].cells.slice(2, 40)) {
    const width = column - start;
    const repeats = (cell: Cell): boolean =>
      cell.text === cellAt(above ?? run[0], cell.column - width).text;
    if (!isBand(text) || (above && !rightOf(above, column - 1).every(repeats))) continue;
    const partOf = (line: FileLine, part: number): FileLine => {
      const from = start + part * width;
      const own = rightOf(line, from - 1).filter((cell) => cell.column < from + width);
      return withCells(
        line,
        own.map((cell) => moved(cell, cell.column - part * width)),
      );
    };
    const parts = range(0, Math.floor((end - start) / width));
    if (parts.length * run.length > GRID_LIMITS.rows) continue;
    const rows = [
      parts.flatMap((part) => run.map((line) => partOf(line, part))),
      run.flatMap((line) => parts.map((part) => partOf(line, part))),
    ]
      .map((order) => order.filter(({ cells }) => cells.length > 0))
      .find(
        (order) =>
          order.every(startsWithRoll) && joinedUp(order.map((line) => cellAt(line, start).text)),
      );
    if (rows)
      return {
        run: rows,
        above: above && rightOf(above, column - 1).length > 0 ? partOf(above, 0) : above,
        note: `The table was printed in ${parts.length} parts. They were joined.`,
      };
  }
  return undefined;
});

/** The die's column may stand on the right alone. */
const dieToLeft: Reshape = (lines, attempt) => {
  for (const [at, head] of lines.entries()) {
    const [first, last, next] = [head.cells[0], head.cells.at(-1), lines[at + 1]?.cells.at(-1)];
    if (!first || !last || !next || next.column < last.column || !isBand(next.text)) continue;
    const { column } = next;
    const corner = cellAt(head, column).text;
    const figures = areFigures(head.cells.filter((cell) => cell.column < column));
    if (namesDice(first.text) || !(corner ? namesDice(corner) : figures)) continue;
    const below = lines.slice(at + 1);
    const end = below.findIndex((line) => line.cells.at(-1)?.column !== column);
    const body = below.slice(0, end < 0 ? undefined : end);
    const [rolls, lefts] = [column, first.column].map((each) =>
      joinedUp(body.map((line) => cellAt(line, each).text)),
    );
    // Without its corner, a line of headers also ends one cell short.
    const isCornerless = !corner && body.some((line) => isBand(cellAt(line, first.column).text));
    const isInside = body.some((line) => startOf(line) < first.column);
    if (!rolls || lefts || isCornerless || isInside || !(figures || widthOf(rolls) > 5)) continue;
    attempt.notes.push('The rolls were printed on the right, and became the row headers.');
    const turned = [head, ...body].map((line) => {
      const cells = line.cells.map((cell) =>
        moved(cell, cell.column === column ? first.column : cell.column + 1),
      );
      const sorted = cells.sort((left, right) => left.column - right.column);
      return { ...line, length: column + 1, cells: sorted };
    });
    return [...lines.slice(0, at), ...turned, ...dieToLeft(below.slice(body.length), attempt)];
  }
  return lines;
};

const joinDice = onRuns(
  ({ cells: [first, second] }) => !!first && !!second && /^[1-6][-\d ;,/+x×]*$/.test(first.text),
  (run, above) => {
    const joined = asD66(run, above);
    const note = 'Two dice pick the result. They became a d66, with the first die as the tens.';
    return joined && { ...joined, note };
  },
);

/** A row for several rolls, such as `2, 12`, becomes a row for each. */
const spreadRolls = onRuns(
  ({ cells: [first, second] }) => !!first && !!second && listedRolls(first.text).every(isBand),
  (run) => {
    const start = startOf(run[0]);
    const labels = run.map((line) => cellAt(line, start));
    const lowest = ({ cells }: FileLine): number =>
      bandsIn(cells[0]?.text ?? '')[0]?.min ?? -Infinity;
    const rows = run
      .flatMap((line) =>
        listedRolls(cellAt(line, start).text).map((text) =>
          withCells(line, [{ ...cellAt(line, start), text }, ...rightOf(line, start)]),
        ),
      )
      .sort((left, right) => lowest(left) - lowest(right));
    const isSpread = rows.length > run.length && run.length > 1 && !joinedUp(textsIn(labels));
    return isSpread && joinedUp(rows.map((line) => cellAt(line, start).text))
      ? { run: rows, note: 'A row that lists several rolls became a row for each.' }
      : undefined;
  },
);

export const reshape: Reshape = (lines, attempt) =>
  attempt.options.results || attempt.options.rows === 'names'
    ? lines
    : [joinWrapped, standUp, unfold, dieToLeft, joinDice, spreadRolls].reduce(
        (shaped, step) => step(shaped, attempt),
        lines,
      );
