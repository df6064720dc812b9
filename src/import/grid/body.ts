/** Where a chart's rows end and the notes under it begin. */
import { areFigures } from '../axis/line.ts';
import { figureAmongWords, meaningsOf } from '../axis/header.ts';
import type { Cell } from '../types.ts';
import { cellAt, holdsFigure, isProse, rightOf, type Line } from './lines.ts';

const textsOf = (cells: Cell[]): string => cells.map(({ text }) => text).join('\t');

/** Figures that differ from one another, under a corner that is not one. */
export function isHead(line: Line, labels: number): boolean {
  const cells = rightOf(line, labels);
  const distinct = new Set(cells.map(({ text }) => text)).size;
  return (
    cells.length > 1 &&
    distinct * 3 > cells.length * 2 &&
    !holdsFigure(cellAt(line, labels)) &&
    areFigures(cells)
  );
}

function continues(label: Cell, body: Line[]): boolean {
  const before = body.map((line) => cellAt(line, label.column)).findLast(holdsFigure);
  const [end] = meaningsOf(before?.text ?? '').bands;
  return meaningsOf(label.text).bands.some(({ min }) => min === (end?.max ?? NaN) + 1);
}

function belongs(
  line: Line,
  body: Line[],
  labels: number,
  width: number,
  numbered: boolean,
): boolean {
  const [label, cells] = [cellAt(line, labels), rightOf(line, labels)];
  const sparse = cells.length * 2 <= width;
  if (holdsFigure(label))
    return !(sparse && cells.some(isProse)) || body.length === 0 || continues(label, body);
  if (cells.length === 0) return false;
  if (width === 1) return !numbered || (/\d/.test(label.text) && !!figureAmongWords(label.text));
  if (!label.text) return !(sparse && cells.some(isProse));
  if (!numbered) return cells.length > 1 || !cells.some(isProse);
  if (figureAmongWords(label.text)) return !cells.some(isProse) || !sparse;
  // A key may be set in columns, as wide as the chart.
  const wordy = body.some((row) => rightOf(row, labels).some(isProse));
  return !sparse && !(wordy ? cells.every(isProse) : cells.some(isProse));
}

export function bodyOf(lines: Line[], head: Line, labels: number, numbered: boolean): Line[] {
  const headers = rightOf(head, labels);
  const body: Line[] = [];
  for (const line of lines) {
    const cells = rightOf(line, labels);
    const unnumbered = !holdsFigure(cellAt(line, labels));
    const repeated =
      unnumbered && textsOf(cells) === textsOf(headers) && (numbered || !cellAt(line, labels).text);
    const caption = body.length === 0 && unnumbered && cells.length === 0;
    if (repeated || caption) continue;
    const [first] = body;
    const nextChart =
      first && numbered && isHead(line, labels) && !rightOf(first, labels).some(holdsFigure);
    if (nextChart || !belongs(line, body, labels, headers.length, numbered)) break;
    body.push(line);
  }
  return body;
}
