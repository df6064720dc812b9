import { NO_EFFECT } from '../../tables/types.ts';
import { readAxis } from '../axis/axis.ts';
import {
  BLANKS,
  ChartError,
  type Attempt,
  type Cell,
  type ChartAxis,
  type PrintedChart,
} from '../types.ts';
import { says } from '../words.ts';
import { columnsOf, rowsOf, type Row } from './cut.ts';
import type { Block } from './find.ts';
import { invert } from './invert.ts';
import { straighten } from './layout.ts';
import { cellAt, isProse } from './lines.ts';
import { isDitto, noteStrays, NOTHING, refuseBroken, resultReader } from './results.ts';

const inOrder = <Item>(items: Item[], { falling }: ChartAxis): Item[] =>
  falling ? [...items].reverse() : items;

/** An empty cell is no effect, but one short line or one empty column is more likely damage. */
function refuseHoles(rows: Row[], columns: number[], { options }: Attempt): void {
  const lines = rows.flatMap((row) => row.lines);
  const holed = lines.filter((line) => columns.some((column) => !cellAt(line, column).text));
  const [line] = holed;
  if (!line || options.blank) return;
  const mend =
    'Fill the gap. Or give --blank none if empty cells are no effect, or --blank lost if they are unreadable.';
  if (holed.length === 1 && line.length <= (columns.at(-1) ?? 0))
    throw new ChartError(
      `Line ${line.row + 1} has fewer cells than the others.`,
      mend,
      cellAt(line, line.length),
    ).asks('blank', BLANKS);
  const empty = columns.find((column) => lines.every((each) => !cellAt(each, column).text));
  if (empty !== undefined)
    throw new ChartError('This column is empty.', mend, cellAt(line, empty)).asks('blank', BLANKS);
  const cells = lines.flatMap((each) => columns.map((column) => cellAt(each, column)));
  const blank = cells.find(({ text }) => !text);
  if (lines.length === rows.length && cells.some(({ text }) => NOTHING.test(text)))
    throw new ChartError(
      'This cell is empty, where the chart has a dash for no effect.',
      mend,
      blank,
    ).asks('blank', BLANKS);
  // Text that ran across a whole row is saved in its first cell.
  if (
    holed.length === 1 &&
    cells.filter(({ text }) => !text).length > 1 &&
    isProse(cellAt(line, columns[0] ?? 0))
  )
    throw new ChartError(
      'This cell is empty, but the text beside it may run across it.',
      mend,
      blank,
    ).asks('blank', BLANKS);
}

/** A ditto mark stands for the cell above it, on the same side. */
function withoutDittos(grid: Cell[][][]): Cell[][][] {
  const filled: Cell[][][] = [];
  for (const row of grid)
    filled.push(
      row.map((sides, column) =>
        sides.map((cell, side) => {
          const above = isDitto(cell) && filled.at(-1)?.[column]?.[side];
          return above && above.text ? { ...above, row: cell.row } : cell;
        }),
      ),
    );
  return filled;
}

/** For each row and column, the cell of each side. Sides are on two lines, or two lines of one cell. */
function halvesOf(rows: Row[], columns: number[], { options, notes }: Attempt): Cell[][][] {
  const grid = rows.map(({ lines }) =>
    columns.map((column) => lines.map((line) => cellAt(line, column))),
  );
  const cells = grid.flat(2);
  const onTwoLines = rows.some(({ lines }) => lines.length > 1);
  const twoLined = cells.filter(({ text }) => text.split('\n').length === 2);
  // Words on two lines are more likely one result that did not fit its cell.
  const broken =
    twoLined.length * 2 > cells.length &&
    !twoLined.some(({ text }) => /\p{L}{4}|\p{L}\p{Ll}{2}/u.test(text));
  if (!onTwoLines && !broken && !options.twoLines) return grid;
  if (broken && !onTwoLines)
    notes.push('The cells have two lines. They are joined as upper/lower.');
  return grid.map((row) =>
    row.map(([upper, lower]) => {
      if (!upper || lower) return [upper, lower].filter((cell) => cell !== undefined);
      const [first = '', ...second] = onTwoLines ? [upper.text] : upper.text.split('\n');
      if (!onTwoLines && second.length === 0 && !/^-*$/.test(first))
        throw new ChartError(
          `"${first}" has one line, so it could be either side's.`,
          'Put - on the line of the other side.',
          upper,
        ).asks('side', [{ text: `${first}\n-` }, { text: `-\n${first}` }]);
      return [
        { ...upper, text: first },
        { ...upper, text: second.join(' ') || NO_EFFECT },
      ];
    }),
  );
}

function readInverted(
  headers: Cell[],
  labels: Cell[],
  halves: Cell[][][],
  attempt: Attempt,
): PrintedChart {
  const grid = halves.map((row) => row.flatMap(([cell]) => cell ?? []));
  const byRow = attempt.options.results === 'columns';
  const [named, measured] = byRow ? [headers, labels] : [labels, headers];
  const columns = readAxis(measured, byRow ? 'rows' : 'columns', attempt);
  const rolls = byRow ? grid : headers.map((_, at) => grid.flatMap((row) => row[at] ?? []));
  attempt.notes.push(
    'The rolls in the cells became the rows. A roll that no cell lists is no effect.',
  );
  return {
    columns,
    ...invert(inOrder(rolls, columns), named.map(resultReader(named, attempt)), attempt),
  };
}

/** A line that stops short may end in blanks or dashes. */
function headerLines({ heads, labels }: Block, used: number[]): [string, Cell[]][] {
  return heads.map((head) => {
    const cells = used.map((column) => cellAt(head, column));
    const headers =
      heads.length > 1
        ? cells.slice(0, cells.findLastIndex(({ text }) => !/^-*$/.test(text)) + 1)
        : cells;
    headers.forEach(refuseBroken);
    return [cellAt(head, labels).text.replaceAll('\n', ' '), headers];
  });
}

export function readBlock(found: Block, attempt: Attempt): PrintedChart {
  const block = straighten(found, attempt);
  const rows = rowsOf(block, attempt);
  const labels = rows.map(({ label }) => label);
  labels.forEach(refuseBroken);
  const used = columnsOf(block, rows, attempt);
  const heads = headerLines(block, used);
  const halves = withoutDittos(
    block.seconds?.map((line) =>
      used.map((column) => [cellAt(line, column), cellAt(line, column + 1)]),
    ) ?? halvesOf(rows, used, attempt),
  );
  if (halves.length !== rows.length)
    throw new ChartError(
      'The sides have both a column and a line each.',
      'Give each row one line.',
      rows[0]?.label,
    );
  const extra = heads[1]?.[1][0] ?? halves.flat().find((sides) => sides[1])?.[1];
  if (attempt.options.results && extra)
    throw new ChartError(
      'With --results, a chart has one line of headers and one roll in each cell.',
      'Import each part as a table of its own.',
      extra,
    );
  if (attempt.options.results) return readInverted(heads[0]?.[1] ?? [], labels, halves, attempt);

  const lines = heads.map(([name, cells]) => ({
    name,
    cells,
    axis: readAxis(cells, 'columns', attempt),
  }));
  const columns = lines
    .map(({ axis }) => axis)
    .reduce((best, axis) => (axis.headers.length > best.headers.length ? axis : best));
  const odd = lines.find(
    ({ name, axis }, at) =>
      (axis.kind === 'odds') !== (columns.kind === 'odds') ||
      (lines.length > 1 && axis.falling) ||
      lines.findIndex((line) => line.name === name) < at,
  );
  if (odd)
    throw new ChartError(
      `The header line "${odd.name}" does not fit the others.`,
      'Give each line its own name, and rising headers of one kind. Or keep one with --range.',
      odd.cells[0],
    );
  // A column of notes is mostly empty.
  const isNotes = (at: number): boolean =>
    used.length > 1 && says('effect', columns.headers[at] ?? '');
  refuseHoles(
    rows,
    used.filter((_, at) => !isNotes(at)),
    attempt,
  );
  const rowAxis = readAxis(labels, 'rows', attempt);
  const read = resultReader(halves.flat(2), attempt);
  const ordered = inOrder(halves, rowAxis).map((row) => inOrder(row, columns));
  const cells = ordered.map((row) => row.map((sides) => sides.map(read).join('/')));
  noteStrays(cells, attempt);
  if (
    cells.flat().filter((cell) => /^\d+-\d+$/.test(cell)).length * 2 >
    cells.flat().filter((cell) => cell !== NO_EFFECT).length
  ) {
    attempt.notes.push(
      'If the cells are rolls and the headers are results, give --results columns or --results rows.',
    );
    attempt.asks?.push({
      about: 'inverted',
      choices: [{ options: { results: 'columns' } }, { options: { results: 'rows' } }],
    });
  }
  const thresholds = lines.some(({ axis }) => axis.kind === 'thresholds');
  return {
    columns: {
      ...columns,
      open: columns.open.filter((end) => lines.every(({ axis }) => axis.open.includes(end))),
      ...(thresholds && { kind: 'thresholds' }),
    },
    ...(lines.length > 1 && { lines: lines.map(({ name, axis }) => [name, axis.headers]) }),
    rows: rowAxis,
    cells,
    sources: ordered.map((row) => row.map(([cell]) => cell)),
    ...(lines.length === 1 && { corner: lines[0]?.name }),
    ...(block.sides && { sides: block.sides }),
  };
}
