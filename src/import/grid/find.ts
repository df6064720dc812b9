/** Tells charts from the titles, notes and legends round them. */
import { areFigures } from '../axis/axis.ts';
import { figureAmongWords, meaningsOf } from '../axis/header.ts';
import type { Cell } from '../types.ts';
import { cellAt, holdsFigure, isProse, rightOf, type Line } from './lines.ts';

/** Where a chart lies. Nothing in it has been checked yet. */
export interface Block {
  /** The column of the row headers. */
  labels: number;
  heads: Line[];
  body: Line[];
  /** How many of its two axes are figures. */
  figures: number;
}

const SAMPLE = 6;
const textsOf = (cells: Cell[]): string => cells.map(({ text }) => text).join('\t');

/** The first column that most lines use. A caption down the side is not one. */
function labelColumn(sample: Line[]): number | undefined {
  const columns = new Set(
    sample.flatMap(({ cells }) => cells.slice(0, 2).map(({ column }) => column)),
  );
  return [...columns]
    .sort((left, right) => left - right)
    .find((column) => {
      const texts = sample.map((line) => cellAt(line, column).text).filter(Boolean);
      return texts.length * 3 > sample.length && (texts.length < 3 || new Set(texts).size > 1);
    });
}

/** Figures that differ from one another, under a corner that is not one. */
function isHead(line: Line, labels: number): boolean {
  const cells = rightOf(line, labels);
  const distinct = new Set(cells.map(({ text }) => text)).size;
  return (
    cells.length > 1 &&
    distinct * 3 > cells.length * 2 &&
    !holdsFigure(cellAt(line, labels)) &&
    areFigures(cells)
  );
}

/** Pasting often loses the empty corner, which leaves every header one cell to the left. */
function withCorner(head: Line, sample: Line[], labels: number): Line {
  const end = ({ cells }: Line): number => cells.at(-1)?.column ?? 0;
  const wider = sample.filter((line) => end(line) > end(head));
  const repeats = wider.every(
    (line) => line.cells.at(-1)?.text === cellAt(line, labels).text && end(line) === end(head) + 1,
  );
  if (!holdsFigure(cellAt(head, labels)) || !areFigures(head.cells) || repeats) return head;
  return {
    ...head,
    length: head.length + 1,
    cells: head.cells.map((cell) => ({ ...cell, column: cell.column + 1 })),
  };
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
  return !!figureAmongWords(label.text)
    ? !cells.some(isProse) || !sparse
    : !sparse && !cells.every(isProse);
}

function bodyOf(lines: Line[], head: Line, labels: number, numbered: boolean): Line[] {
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

/** The chart whose headers are the first of these lines, if there is one. */
function blockAt([first, ...rest]: Line[]): Block | undefined {
  const sample = rest
    .slice(0, 2 * SAMPLE)
    .filter(({ cells }) => cells.length > 1)
    .slice(0, SAMPLE);
  const labels = labelColumn(sample);
  if (!first || labels === undefined) return undefined;
  const head = withCorner(first, sample, labels);
  const headers = rightOf(head, labels);
  const figures = areFigures(headers);
  const widths = sample
    .map((line) => rightOf(line, labels).length)
    .sort((left, right) => right - left);
  // A row may end with its die roll again.
  const narrow = figures
    ? headers.length * 2 < (widths[0] ?? 0)
    : headers.length + 1 < (widths[0] ?? 0);
  if (headers.length === 0 || narrow || headers.some(({ text }) => text.length > 60))
    return undefined;
  if (holdsFigure(cellAt(head, labels)) && !figures) return undefined;

  const named = (line: Line): boolean => isHead(line, labels) && !!cellAt(line, labels).text;
  const others = named(head) ? rest.findIndex((line) => !named(line)) : 0;
  const next = rest[others];
  const stacked = next && holdsFigure(cellAt(next, labels)) ? others : 0;
  const below = rest.slice(stacked);
  const sampled = below.slice(0, SAMPLE).map((line) => cellAt(line, labels));
  const numbered =
    sampled.slice(0, 3).filter(holdsFigure).length > 1 ||
    sampled.slice(0, 1).some(holdsFigure) ||
    sampled.filter(holdsFigure).length * 3 > sampled.length;
  const [top] = below;
  // Names that stand over the real headers, such as "Odds" or "Attacker".
  if (
    !figures &&
    top &&
    (isHead(top, labels)
      ? numbered || !cellAt(top, labels).text || rightOf(top, labels).length > headers.length
      : !cellAt(top, labels).text)
  )
    return undefined;

  // With no figure on either edge, only its shape tells a chart from sentences with commas.
  if (!figures && !numbered && (headers.length < 2 || head.cells.some(isProse))) return undefined;

  const body = bodyOf(below, head, labels, numbered);
  if (body.length < (figures && headers.length > 1 ? 1 : 2)) return undefined;
  return {
    labels,
    heads: [head, ...rest.slice(0, stacked)],
    body,
    figures: Number(figures) + Number(numbered),
  };
}

export const lastRowOf = ({ body }: Block): number => body.at(-1)?.row ?? 0;
export const firstRowOf = ({ heads }: Block): number => heads[0]?.row ?? 0;

/** The likeliest charts: beside one with figures on its axes, a list of modifiers is not one. */
export function findBlocks(lines: Line[]): Block[] {
  const blocks: Block[] = [];
  let done = -1;
  for (const [at, { row }] of lines.entries()) {
    const block = row > done && blockAt(lines.slice(at));
    if (!block) continue;
    blocks.push(block);
    done = lastRowOf(block);
  }
  const best = Math.max(...blocks.map(({ figures }) => figures));
  return blocks.filter(({ figures }) => figures === best);
}
