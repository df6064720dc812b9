/** Tells charts from the titles, notes and legends round them. */
import { figureAmongWords, meaningsOf } from '../axis/header.ts';
import { areFigures, isOpenInWords } from '../axis/line.ts';
import { readKey } from '../beside/key.ts';
import { isHeading } from '../beside/list.ts';
import { readModifiers } from '../beside/modifiers.ts';
import type { Cell } from '../types.ts';
import { namesDice } from '../words.ts';
import {
  cellAt,
  holdsFigure,
  inOneTable,
  isProse,
  rightOf,
  textOf,
  type FileLine,
} from './lines.ts';

const textsOf = (cells: Cell[]): string => cells.map(({ text }) => text).join('\t');

/** Whether a line reads as modifiers, or as a part of a key. */
export function isListed(line: FileLine): boolean {
  const text = textOf(line);
  const { meanings } = readKey(text);
  const explains = meanings.some((meaning) => /\p{Ll}{3}/u.test(meaning.text));
  return explains || readModifiers(text).modifiers.length > 0;
}

/** Figures that differ from one another, under a corner that is not one. */
function isHead(line: FileLine, labels: number): boolean {
  const cells = rightOf(line, labels);
  const distinct = new Set(cells.map(({ text }) => text)).size;
  return (
    cells.length > 1 &&
    distinct * 3 > cells.length * 2 &&
    !holdsFigure(cellAt(line, labels)) &&
    areFigures(cells)
  );
}

export function continues(label: Cell, body: FileLine[]): boolean {
  const before = body.findLast((line) => holdsFigure(cellAt(line, label.column)));
  const [end] = meaningsOf(before ? cellAt(before, label.column).text : '').bands;
  return meaningsOf(label.text).bands.some(({ min }) => min === (end?.max ?? NaN) + 1);
}

function belongs(
  line: FileLine,
  body: FileLine[],
  labels: number,
  width: number,
  numbered: boolean,
): boolean {
  const [label, cells] = [cellAt(line, labels), rightOf(line, labels)];
  const sparse = cells.length * 2 <= width;
  // A list may follow with no gap. Its lines are narrower than the rows, or break their count.
  const breaksOff = numbered
    ? /^(\D|$)/.test(label.text) && !continues(label, body)
    : cells.length < width;
  if (body.length > 1 && breaksOff && cells.length < Math.max(width, 2) && isListed(line))
    return false;
  if (holdsFigure(label))
    return !(sparse && cells.some(isProse)) || body.length === 0 || continues(label, body);
  if (cells.length === 0) return false;
  if (width === 1) return !numbered || (/\d/.test(label.text) && !!figureAmongWords(label.text));
  if (!label.text) return !(sparse && cells.some(isProse));
  if (!numbered) return cells.length > 1 || !cells.some(isProse);
  // Past an empty line, a narrower line of names heads another table.
  if (
    line.row > (body.at(-1)?.row ?? Infinity) + 1 &&
    cells.length < width &&
    !/\d/.test(label.text)
  )
    return false;
  if (figureAmongWords(label.text)) return !cells.some(isProse) || !sparse;
  // A key may be set in columns, as wide as the chart.
  const wordy = body.some((row) => rightOf(row, labels).some(isProse));
  return !sparse && !(wordy ? cells.every(isProse) : cells.some(isProse));
}

/** A chart's rows, up to where the notes under it begin. */
function bodyOf(lines: FileLine[], head: FileLine, labels: number, numbered: boolean): FileLine[] {
  const headers = rightOf(head, labels);
  const body: FileLine[] = [];
  for (const [at, line] of lines.entries()) {
    if (at > MOST_HEADS && !body[0]) break;
    const cells = rightOf(line, labels);
    const unnumbered = !holdsFigure(cellAt(line, labels));
    const repeated =
      unnumbered &&
      textsOf(cells) === textsOf(headers) &&
      (numbered ||
        !cellAt(line, labels).text ||
        !(cellAt(head, labels).text || areFigures(headers)));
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

/** Where a chart lies. Nothing in it has been checked yet. */
export interface Block {
  /** The column of the row headers. */
  labels: number;
  heads: FileLine[];
  body: FileLine[];
  /** Where each header has a column for each side: the body, with the second columns still in it. */
  seconds?: FileLine[];
  sides?: [string, string];
  /** How many of its two axes are figures. */
  figures: number;
}

const SAMPLE = 6;
const MOST_HEADS = 20;

/** The first column that most lines use. A caption down the side is not one. */
function labelColumn(sample: FileLine[]): number | undefined {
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

/** Pasting often loses the empty corner, which leaves every header one cell to the left. */
function withCorner(head: FileLine, sample: FileLine[], labels: number): FileLine {
  const end = ({ cells }: FileLine): number => cells.at(-1)?.column ?? 0;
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

/** A title or a line of export details is much narrower than the rows under it. */
function spans(headers: Cell[], figures: boolean, sample: FileLine[], labels: number): boolean {
  const widest = Math.max(...sample.map((line) => rightOf(line, labels).length));
  // A row may end with its die roll again.
  const wide = figures ? headers.length * 2 >= widest : headers.length + 1 >= widest;
  return wide && headers.length > 0 && headers.every(({ text }) => text.length <= 60);
}

const isRoll = (label: Cell): boolean => holdsFigure(label) || isOpenInWords(label.text);

/** A line of headers under a name, such as a terrain. */
export const isNamedHead = (line: FileLine, labels: number): boolean =>
  isHead(line, labels) && !!cellAt(line, labels).text && !isRoll(cellAt(line, labels));

/** How many more such lines follow. */
function stackedUnder(head: FileLine, rest: FileLine[], labels: number): number {
  const named = (line: FileLine): boolean => isNamedHead(line, labels);
  const others = named(head) ? rest.slice(0, MOST_HEADS).findIndex((line) => !named(line)) : 0;
  const next = others > 0 && rest.slice(others).find(({ cells }) => cells.length > 1);
  return next && isRoll(cellAt(next, labels)) ? others : 0;
}

function isNumbered(below: FileLine[], labels: number): boolean {
  const figures = below.slice(0, SAMPLE).map((line) => isRoll(cellAt(line, labels)));
  return !!figures[0] || figures.filter(Boolean).length * 3 > figures.length;
}

/** Whether these names only stand over the real headers, as "Odds" or "Attacker" may. */
function isBanner(headers: Cell[], [top, next]: FileLine[], labels: number): boolean {
  if (!top || !isHead(top, labels)) return !!top && !cellAt(top, labels).text;
  const names = new Set(headers.map(({ text }) => text));
  // Under a full line of names, a line of figures is a row if the next one holds figures too.
  return (
    names.size < rightOf(top, labels).length || !next || !rightOf(next, labels).some(holdsFigure)
  );
}

/** A header is a few words. A part of a sentence is longer, or follows its comma in lower case. */
const isName = (cell: Cell): boolean =>
  !(isProse(cell) || (cell.after && cell.text.includes(' '))) ||
  /^\p{Lu}\S*( \S+){0,3}$/u.test(cell.text.replace(/\.$/, ' '));

/** The chart whose headers are the first of these lines, if there is one. */
function blockAt([first, ...after]: FileLine[]): Block | undefined {
  if (!first || first.cells[0]?.table === 0) return undefined;
  const end = after.findIndex((line) => !inOneTable(first, line));
  const rest = end < 0 ? after : after.slice(0, end);
  const sample = rest
    .slice(0, 2 * SAMPLE)
    .filter(({ cells }) => cells.length > 1)
    .slice(0, SAMPLE);
  const labels = labelColumn(sample);
  if (labels === undefined) return undefined;
  const head = withCorner(first, sample, labels);
  const headers = rightOf(head, labels);
  const figures = areFigures(headers);
  const stacked = stackedUnder(head, rest, labels);
  // The worst terrain may have only a few columns.
  const short = stacked > 0 && headers.length > 2 && headers[0]?.column === labels + 1;
  if (!short && !spans(headers, figures, sample, labels)) return undefined;

  const below = rest.slice(stacked);
  const numbered = isNumbered(below, labels);
  if (!figures && (holdsFigure(cellAt(head, labels)) || isBanner(headers, below, labels)))
    return undefined;
  // With no figure on either edge, only its shape tells a chart from sentences with commas.
  const tabular =
    sample.length > 1 &&
    sample.every((line) => rightOf(line, labels).length === headers.length) &&
    sample.every((line) => rightOf(line, labels).some(holdsFigure));
  if (!figures && !numbered && !tabular && !head.cells.every(isName)) return undefined;

  const body = bodyOf(below, head, labels, numbered);
  if (body.length < (figures && headers.length > 1 ? 1 : 2)) return undefined;
  const heads = [head, ...rest.slice(0, stacked)];
  return { labels, heads, body, figures: Number(figures) + Number(numbered) };
}

export const lastRowOf = ({ body }: Block): number =>
  Math.max(0, ...body.map(({ row, last = row }) => last));
export const firstRowOf = ({ heads }: Block): number => heads[0]?.row ?? 0;
export const spanOf = (block: Block): string => `${firstRowOf(block) + 1}:${lastRowOf(block) + 1}`;

/** The likeliest charts: beside one with figures on its axes, a list of modifiers is not one. */
export function findBlocks(lines: FileLine[]): Block[] {
  const blocks: Block[] = [];
  let done = -1;
  for (const [at, { row }] of lines.entries()) {
    const block = row > done && blockAt(lines.slice(at));
    if (!block) continue;
    blocks.push(block);
    done = lastRowOf(block);
  }
  const isList = ({ heads, body, labels }: Block): boolean =>
    heads.every((head) => rightOf(head, labels).length < 4 && !areFigures(rightOf(head, labels))) &&
    !heads.some(
      (head) =>
        namesDice(cellAt(head, labels).text) && !isHeading('modifiers', cellAt(head, labels).text),
    ) &&
    body.filter(isListed).length * 2 > body.length;
  const charts = blocks.length > 1 ? blocks.filter((block) => !isList(block)) : [];
  const likely = charts.length > 0 ? charts : blocks;
  const best = Math.max(...likely.map(({ figures }) => figures));
  return likely.filter(({ figures }) => figures === best);
}
