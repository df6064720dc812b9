/** Titles and notes round a chart are left out. What may be a part of it stops the import. */
import { areFigures } from '../axis/line.ts';
import { ChartError } from '../types.ts';
import {
  continues,
  firstRowOf,
  isListed,
  isNamedHead,
  lastRowOf,
  spanOf,
  type Block,
} from './find.ts';
import { cellAt, holdsFigure, inOneTable, isProse, rightOf, type FileLine } from './lines.ts';

export function refuseLeftOut(block: Block, round: FileLine[]): void {
  const { heads, body, labels } = block;
  const goesOn = (line: FileLine): boolean =>
    line.row > lastRowOf(block) && !!line.cells[1] && continues(cellAt(line, labels), body);
  const outside = round.filter((line) => body[0] && inOneTable(body[0], line) && !isListed(line));
  const numbered = areFigures(body.map((line) => cellAt(line, labels)).filter(({ text }) => text));
  const width = Math.max(...heads.map((head) => rightOf(head, labels).length));
  const refuse = (line: FileLine | undefined, kind: string): void => {
    if (line)
      throw new ChartError(
        `Line ${line.row + 1} looks like ${kind}, but lies outside the chart on lines ${spanOf(block)}.`,
        `Delete what stands between them, or leave the line out with --range ${spanOf(block)}.`,
        cellAt(line, labels),
      ).asks('outside', [{ options: { range: spanOf(block) } }]);
  };
  const above = outside.filter(({ row }) => row < firstRowOf(block));
  // Where rows have names, nothing but their width tells them from what follows the chart.
  const below = numbered ? [] : outside.slice(above.length);
  const isRow = (line: FileLine): boolean => {
    const cells = rightOf(line, labels);
    const runsOn = line.row === lastRowOf(block) + below.indexOf(line) + 1;
    const headed =
      holdsFigure(cellAt(line, labels)) ||
      (below.includes(line) && (runsOn || cells.length === width));
    return headed && cells.length * 2 > width && !cells.every(isProse);
  };
  refuse(outside.find(isRow) ?? round.find(goesOn), 'a row');

  // A first row whose header is missing looks like a line of names.
  const cornerless = block.figures < 2 && heads.every((head) => !cellAt(head, labels).text);
  const isFullAbove = (line: FileLine): boolean =>
    (!numbered || (cornerless && !!cellAt(line, labels).text)) &&
    line === above.at(-1) &&
    new Set(rightOf(line, labels).map(({ text }) => text)).size >= width;
  refuse(
    above.findLast(
      (line) => (line.cells.length > 3 && isNamedHead(line, labels)) || isFullAbove(line),
    ),
    'a line of headers',
  );

  // A caption down the side is one text, or is spelt out in letters.
  const left = body.flatMap(({ cells }) => cells.filter(({ column }) => column < labels));
  const other = left.find(({ text }) => text !== left[0]?.text && !/^\p{Lu}$/u.test(text));
  if (other)
    throw new ChartError(
      `"${other.text}" stands to the left of the row headers.`,
      'Join it to them, or leave its column out with --range.',
      other,
    ).asks('outside');
}
