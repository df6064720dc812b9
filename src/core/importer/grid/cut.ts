/** Cuts a block into headers and cells, and refuses one whose lines do not line up. */
import { GRID_LIMITS } from '../../files/text.ts';
import { breaksIn } from '../axis/bands.ts';
import { meaningsOf } from '../axis/header.ts';
import { areFigures } from '../axis/line.ts';
import { ChartError, kindsOf, nameOf, type Cell, type Attempt } from '../types.ts';
import type { Block } from './find.ts';
import { cellAt, holdsFigure, isProse, rightOf, type FileLine } from './lines.ts';

/** A row of the chart: one line, or two when each side has its own. */
export interface Row {
  label: Cell;
  lines: FileLine[];
}

/** Beside cells that are all words, a column that counts up is the die's. */
function countsUp(body: FileLine[], column: number): boolean {
  const bands = body.map((line) => meaningsOf(cellAt(line, column).text).bands[0] ?? {});
  const others = body.flatMap(({ cells }) => cells.filter((cell) => cell.column !== column));
  return (
    body.length > 2 &&
    others.length > body.length &&
    others.filter(holdsFigure).length * 2 < others.length - body.length &&
    breaksIn(bands).length === 0
  );
}

function refuseLabelsOnRight({ heads: [head], body, labels }: Block, { options }: Attempt): void {
  const last = head?.cells.at(-1);
  if (!head || !last || options.rows === 'names') return;
  const numbered = (column: number): boolean =>
    body.every((line) => holdsFigure(cellAt(line, column)));
  // With its corner empty, the last header is that of the column before.
  const isNamed = !holdsFigure(last);
  const likely = (isNamed && holdsFigure(cellAt(head, labels))) || countsUp(body, last.column);
  if (likely && numbered(last.column) && !numbered(labels))
    throw new ChartError(
      `The ${isNamed ? `column "${last.text}"` : 'last column'} looks like the row headers.`,
      'Move it to the left of the chart, or give --rows names if it holds results.',
      last,
    ).asks('rightHeaders', kindsOf('rows', 'names'));
}

export function rowsOf(block: Block, attempt: Attempt): Row[] {
  refuseLabelsOnRight(block, attempt);
  const { options, notes } = attempt;
  const { body, labels } = block;
  const rows: Row[] = [];
  for (const line of body) {
    const [label, last] = [cellAt(line, labels), rows.at(-1)];
    if (last && (!label.text || label.text === last.label.text)) last.lines.push(line);
    else rows.push({ label, lines: [line] });
  }
  const paired =
    options.twoLines ||
    (rows.length > 1 &&
      rows.every(({ lines }) => lines.length === 2) &&
      !body.some(({ cells }) => cells.slice(1).some(isProse)));
  const stray = rows
    .map(({ label, lines }) => lines[label.text ? (paired ? 2 : 1) : 0])
    .find(Boolean);
  if (stray)
    throw new ChartError(
      `Line ${stray.row + 1} has no row header of its own.`,
      `Add one, or delete the line.${paired ? '' : ' If each row has a line for each side, give --two-lines.'}`,
      cellAt(stray, labels),
    ).asks('noHeader', paired ? [] : [{ options: { twoLines: true } }]);
  if (rows.length > GRID_LIMITS.rows)
    throw new ChartError(`The chart has over ${GRID_LIMITS.rows} rows.`, 'Split it.').asks('large');
  if (paired) notes.push('Each row has two lines. They are joined as upper/lower.');
  return rows;
}

const sameFigure = (one: Cell, other: Cell): boolean => {
  const [left, right] = [meaningsOf(one.text).bands[0], meaningsOf(other.text).bands[0]];
  return one.text === other.text || (!!left && left.min === right?.min && left.max === right?.max);
};

/** Whether the column repeats the row headers. If it does, a row that differs has slipped. */
function repeatsLabels(rows: Row[], column: number): boolean {
  const pairs = rows.flatMap(({ label, lines: [line] }) =>
    line ? { label, cell: cellAt(line, column) } : [],
  );
  const slipped = pairs.filter(({ label, cell }) => !sameFigure(label, cell));
  if (slipped.length * 2 >= pairs.length) return false;
  const [first] = slipped;
  if (first)
    throw new ChartError(
      `The row "${first.label.text}" does not end with its header again, as the others do.`,
      'Check that its header is right, and that it has lost no cell and gained none.',
      first.cell,
    );
  return true;
}

/** The columns of the file that hold results. */
export function columnsOf(
  { heads, body, labels }: Block,
  rows: Row[],
  { notes, asks }: Attempt,
): number[] {
  const cells = body.flatMap((line) => rightOf(line, labels));
  const headers = heads.flatMap((line) => rightOf(line, labels));
  const used = [...new Set([...headers, ...cells].map(({ column }) => column))].sort(
    (left, right) => left - right,
  );
  if (used.length > GRID_LIMITS.columns + 1)
    throw new ChartError(`The chart has over ${GRID_LIMITS.columns} columns.`, 'Split it.').asks(
      'large',
    );
  const figures = areFigures(headers);
  const corner = heads[0] && cellAt(heads[0], labels);
  if (corner && heads.length === 1 && holdsFigure(corner))
    throw new ChartError(
      `The corner cell holds "${corner.text}", so the row or column headers seem to be missing.`,
      'Add them, or clear the corner.',
      corner,
    ).asks('corner', [{ text: '' }]);

  return used.filter((column) => {
    const header = headers.find((cell) => cell.column === column);
    if (
      header &&
      (used.length === 1 || (figures && /\d/.test(header.text.replace(/\d*d\d+/i, ''))))
    )
      return true;
    const own = cells.filter((cell) => cell.column === column);
    if ((figures || !header || header.text === corner?.text) && repeatsLabels(rows, column)) {
      notes.push('The row headers are printed twice. The second copy was left out.');
      return false;
    }
    if (!header)
      throw new ChartError(
        `"${own[0]?.text}" has no column header.`,
        'Add the header, mend the row, or leave the column out with --range.',
        own[0],
      ).asks('noHeader');
    const results = new Set(cells.filter((cell) => cell.column !== column).map(({ text }) => text));
    const remarks = figures && column === used.at(-1) && !own.some(({ text }) => results.has(text));
    if (remarks && own.length > 1 && own.every(holdsFigure))
      throw new ChartError(
        `The column "${header.text}" looks like the row headers.`,
        'Move it to the left of the chart.',
        header,
      ).asks('rightHeaders');
    // A column of short codes, such as one headed "Overrun", holds results.
    if (
      remarks &&
      !own.some((cell) => isProse(cell) || /^\p{Ll}{4}/u.test(cell.text)) &&
      own.length * 2 > rows.length
    )
      throw new ChartError(
        `The column "${header.text}" seems to hold results, but has no figure for a header.`,
        'Give it one, or leave it out with --range.',
        header,
      ).asks('header');
    if (remarks) asks?.push({ about: 'leftOut', cell: header });
    if (remarks)
      notes.push(
        `The column "${header.text}" (${nameOf(header)}) has no figure for a header, and was left out.`,
      );
    return !remarks;
  });
}
