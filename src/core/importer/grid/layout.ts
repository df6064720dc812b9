/** Puts a chart that is laid out in another way into the usual shape: one header and one cell each. */
import { meaningsOf } from '../axis/header.ts';
import { areFigures, headersOf } from '../axis/line.ts';
import type { Attempt, Cell } from '../types.ts';
import type { Block } from './find.ts';
import { cellAt, holdsFigure, rightOf, type FileLine } from './lines.ts';

type Reshape = (block: Block, attempt: Attempt) => Block;

const withCells = (line: FileLine, change: (cells: Cell[]) => Cell[]): FileLine => ({
  ...line,
  cells: change(line.cells),
});

/** Beside a line of odds, a line of column numbers or die modifiers picks no column. */
const keepOdds: Reshape = (block, { notes, asks }) => {
  const isOdds = (line: FileLine): boolean =>
    headersOf(rightOf(line, block.labels)).every(({ ratio }) => ratio);
  const hasNoOdds = (line: FileLine): boolean =>
    !headersOf(rightOf(line, block.labels)).some(({ ratio }) => ratio);
  if (!block.heads.some(isOdds)) return block;
  for (const line of block.heads.filter(hasNoOdds)) {
    const cell = cellAt(line, block.labels);
    notes.push(`Line ${line.row + 1}, "${cell.text}", holds no odds, and was left out.`);
    asks?.push({ about: 'leftOut', cell: line.cells[0] });
  }
  return { ...block, heads: block.heads.filter((line) => !hasNoOdds(line)) };
};

/** The line under the headers, if it has no row header and so is not a row. */
function subheadOf({ heads, body: [line], labels }: Block): [FileLine, FileLine] | undefined {
  const [head, other] = heads;
  const label = line && cellAt(line, labels).text;
  return head && line && !other && (!label || label === cellAt(head, labels).text)
    ? [head, line]
    : undefined;
}

/** Each header may stand over two columns, one for each side. */
const joinSides: Reshape = (block, { notes }) => {
  const [head, under] = subheadOf(block) ?? [];
  const names = under ? rightOf(under, block.labels) : [];
  const [left, right] = names;
  if (!head || !left || !right || left.text === right.text) return block;
  const paired = names.every(({ text, column }, at) => {
    const header = cellAt(head, column).text;
    if (column !== left.column + at) return false;
    return at % 2
      ? text === right.text && (!header || header === cellAt(head, column - 1).text)
      : text === left.text && header;
  });
  if (!paired || names.length < 4 || names.length % 2) return block;
  const seconds = names.filter((_, at) => at % 2).map(({ column }) => column);
  const firsts = (cells: Cell[]): Cell[] => cells.filter(({ column }) => !seconds.includes(column));
  notes.push(
    `Each header has the columns "${left.text}" and "${right.text}". They are joined as ${left.text}/${right.text}.`,
  );
  return {
    ...block,
    heads: [withCells(head, firsts)],
    body: block.body.slice(1).map((line) => withCells(line, firsts)),
    seconds: block.body.slice(1),
    sides: [left.text, right.text],
  };
};

/** A header may run on to the line below: `6:1` over "or more", or `50` over `99`. */
const joinHeaders: Reshape = (block, { notes }) => {
  const [head, under] = subheadOf(block) ?? [];
  if (!head || !under) return block;
  const ends = rightOf(under, block.labels);
  const headers = rightOf(head, block.labels);
  const atEnd = ({ column }: Cell): boolean =>
    column === headers[0]?.column || column === headers.at(-1)?.column;
  const words = ends.every(
    (cell) => atEnd(cell) && /^\(?[\p{L}&.]+ [\p{L} ]+\)?$/u.test(cell.text),
  );
  const bands = ends.every((cell) => leadsTo(cell, cellAt(head, cell.column + 1)) ?? atEnd(cell));
  if (!areFigures(headers) || !(words || (bands && ends.length > 2))) return block;
  notes.push(`The headers run on to line ${under.row + 1}. The two lines were joined.`);
  const joined = (cell: Cell): Cell => {
    const { text } = cellAt(under, cell.column);
    const mark = /\d/.test(text) ? '..' : ' ';
    return text && cell.column > block.labels ? { ...cell, text: cell.text + mark + text } : cell;
  };
  return {
    ...block,
    heads: [withCells(head, (cells) => cells.map(joined))],
    body: block.body.slice(1),
  };
};

/** Whether the second figure comes just after the first. It says nothing if there is no second. */
function leadsTo(end: Cell, start: Cell): boolean | undefined {
  const [last, next] = [end, start].map(({ text }) => meaningsOf(text).bands[0]);
  if (next && last?.max !== undefined) return last.max + 1 === next.min;
  return start.text ? false : undefined;
}

/** Row headers may take two columns, from and to. */
const joinLabels: Reshape = (block, { notes }) => {
  const { heads, body, labels } = block;
  const [starts = [], ends = []] = [labels, labels + 1].map((column) =>
    body.map((line) => cellAt(line, column)),
  );
  const joins =
    body.length > 2 &&
    heads.every((line) => !holdsFigure(cellAt(line, labels + 1))) &&
    heads.every((line) => rightOf(line, labels + 1).length > 0) &&
    [...starts, ...ends].every(({ text }) => /^[+-]?\d+$/.test(text)) &&
    starts.slice(0, -1).some(({ text }, at) => text !== ends[at]?.text) &&
    ends.every((end, at) => leadsTo(end, starts[at + 1] ?? { ...end, text: '' }) ?? true);
  if (!joins) return block;
  notes.push('The row headers take two columns. They were read as from and to.');
  const joined = (line: FileLine): FileLine =>
    withCells(line, (cells) =>
      cells.map((cell) =>
        cell.column === labels + 1
          ? { ...cell, text: `${cellAt(line, labels).text}..${cell.text}` }
          : cell,
      ),
    );
  return { ...block, labels: labels + 1, body: body.map(joined) };
};

export const straighten: Reshape = (block, attempt) =>
  [keepOdds, joinSides, joinHeaders, joinLabels].reduce(
    (shaped, step) => step(shaped, attempt),
    block,
  );
