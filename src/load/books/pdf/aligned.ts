/** Tables with no upright rules, found by the way their cells line up. */
import { labelOf } from '../../../core/book/numbers.ts';
import type { Numbering } from '../../../core/book/numbers.ts';
import {
  boxOf,
  BULLET,
  cellsOf,
  centreOf,
  holds,
  isWordy,
  median,
  split,
  widthOf,
} from './page.ts';
import type { Box, Grid, Inset, Line, Span } from './page.ts';

/** The cells of one line. */
type Row = Line[];
type Item = Line | Inset;

/** The stretches of the page's width that some cell covers. */
const lanesOf = (cells: Box[], em: number): Box[] =>
  split(
    cells.toSorted((a, b) => a.left - b.left),
    (cell, _, lane) => cell.left - boxOf(lane).right > em * 0.4,
  ).map(boxOf);

/** The rows from the first on that keep to the same columns. */
function runOf(rows: Row[], em: number): Row[] {
  const run: Row[] = [];
  let lanes: Box[] = [];
  for (const row of rows) {
    const next = lanesOf([...lanes, ...row], em);
    const joins = next.some((lane) => lanes.filter((old) => holds(lane, old)).length > 1);
    const gap = boxOf(row).top - boxOf(run.at(-1) ?? row).bottom;
    if (next.length < 2 || gap > em * (row.length > 1 ? 2.2 : 0.8)) break;
    if (joins && row.length <= lanes.length / 2) break;
    run.push(row);
    if (!joins) lanes = next;
  }
  const isStray = (row: Row): boolean =>
    row.length === 1 && boxOf(row).left < (lanes[0]?.right ?? 0);
  while (isStray(run.at(-1) ?? [])) run.pop();
  return run;
}

/** Where a span's words are, roughly. */
const partsOf = (span: Span): Span[] =>
  [...span.text.matchAll(/\S+ ?/g)].map(({ 0: text, index }) => {
    const at = (letters: number): number =>
      span.left + (widthOf(span) * letters) / span.text.length;
    return { ...span, text, left: at(index), right: at(index + text.length) };
  });

function gridOf(run: Row[], lanes: Box[], em: number): Grid {
  const away = (lane: Box, x: number): number => Math.max(lane.left - x, x - lane.right);
  const laneOf = (box: Box): Box =>
    lanes.reduce((a, b) => (away(b, centreOf(box)) < away(a, centreOf(box)) ? b : a));
  const lines = run.map((row) => {
    // Cells that nearly touch were taken for one.
    const words = row.flatMap((cell) => {
      const isTwo =
        lanes.filter(({ left, right }) => left < cell.right && right > cell.left).length > 1;
      return isTwo
        ? cell.spans.flatMap(partsOf).map((span) => ({ span, lane: laneOf(span) }))
        : cell.spans.map((span) => ({ span, lane: laneOf(cell) }));
    });
    const cells = lanes.map((lane) => words.flatMap((it) => (it.lane === lane ? it.span : [])));
    return { cells, y: row[0]?.baseline ?? 0 };
  });
  const steps = lines.map(({ y }, at) => y - (lines[at - 1]?.y ?? NaN)).filter((step) => step > em);
  const tight = Math.min(...steps, em * 1.4) * 1.1;
  // A line belongs to the row above if it only fills that row's gaps and finishes its sentences.
  return split(lines, ({ cells, y }, above, row) => {
    const filled = cells.filter((cell) => cell.length > 0);
    const clashes = cells.filter((cell, at) => cell[0] && row.some((it) => it.cells[at]?.[0]));
    const isWrapped =
      clashes.length < lanes.length &&
      clashes.every(([span]) => /^\p{Ll}.{2}/u.test(span?.text ?? ''));
    return (
      y - above.y > tight || !(isWrapped || (!cells[0]?.[0] && filled.length <= lanes.length / 2))
    );
  }).map((row) => lanes.map((_, at) => row.flatMap(({ cells }) => cells[at] ?? [])));
}

/** Puts the line above a table into its head, if it is the start of a cell that wraps. */
function joinHead(line: Line, head: Span[][], lanes: Box[]): boolean {
  const { left, right, bottom, size, spans, text } = line;
  const cell =
    head[lanes.findIndex((lane) => left > lane.left - size && right < lane.right + size)];
  const [first] = cell ?? [];
  const isAlike = first?.size === size && first.bold === spans[0]?.bold;
  if (!isAlike || first.top - bottom > size * 0.4 || /[.:]$/.test(text)) return false;
  cell?.unshift(...spans);
  return true;
}

/** A number or a bullet that hangs before its text is no cell. */
function rowOf(line: Line, numbering: Numbering): Row {
  const cells = cellsOf(line);
  const [first = '', second = ''] = cells.map(({ text }) => text);
  const { number, title } = labelOf(first, numbering);
  const isMarker = BULLET.exec(`${first} `)?.[0].trim() === first || (number && !title);
  const hangs = isMarker && !/^\d+$/.test(first) && /\p{L}{2}/u.test(second);
  return hangs && (cells.length === 2 || isWordy(line)) ? [line] : cells;
}

/** A column's lines, with those that make a table as one inset. `doubt` hears of near misses. */
export function alignedTables(lines: Line[], numbering: Numbering, doubt: () => void): Item[] {
  const rows = lines.map((line) => rowOf(line, numbering));
  const found: Item[] = [];
  for (let at = 0; at < lines.length;) {
    const em = lines[at]?.size ?? 0;
    const run = runOf(rows.slice(at), em);
    const full = run.filter((row) => row.length > 1);
    const usual = median(full.map((row) => row.length));
    const [all, most] = [run, full.filter((row) => row.length === usual)].map((some) =>
      lanesOf(some.flat(), em),
    ) as [Box[], Box[]];
    const lanes = most.length > all.length ? most : all;
    const shared = lanes.filter(
      (lane) => full.filter((row) => row.some((cell) => holds(lane, cell))).length > 1,
    );
    const isNumbered = lanes.length === 2 && /^\d+$/.test(run[0]?.[0]?.text ?? '');
    const isTable =
      !isNumbered &&
      shared.length > Math.max(1, lanes.length * 0.7) &&
      full.length > (lanes.length > 2 && !full.flat().some(isWordy) ? 1 : 2);
    if (isTable) {
      const content = gridOf(run, lanes, em);
      const above = found.at(-1);
      if (above && 'text' in above && joinHead(above, content[0] ?? [], lanes)) found.pop();
      found.push({ ...boxOf(run.flat()), content });
    } else {
      if ([at, at + 1].every((row) => (rows[row]?.length ?? 0) > 2)) doubt();
      found.push(...lines.slice(at, at + 1));
    }
    at += isTable ? run.length : 1;
  }
  return found;
}

/** Rows on either side of a column's end may be too few for a table alone, and make one together. */
export function bridgeTable(
  before: Item[],
  after: Item[],
  numbering: Numbering,
  doubt: () => void,
): void {
  const rowsOf = (item: Item): Grid => {
    if ('text' in item) return [rowOf(item, numbering).map(({ spans }) => spans)];
    return Array.isArray(item.content) ? item.content : [];
  };
  const lanesIn = (item: Item): number => rowsOf(item)[0]?.length ?? 0;
  const [ending, opening] = [before.slice(-4).reverse(), after.slice(0, 4)];
  const [last, first] = [ending[0], opening[0]];
  if (!last || !first || first.top >= last.bottom) return;
  const [foot = [], head = []] = [ending, opening].map(
    (items) =>
      split(items, (a, b) => !('text' in a && 'text' in b) || lanesIn(a) !== lanesIn(b))[0],
  );
  const both = [...foot.reverse(), ...head];
  const isProse = both.every((it) => 'text' in it) && both.flatMap(cellsOf).some(isWordy);
  const hasRowOf = (table: Item, near: Item[]): boolean =>
    !('text' in table) && near.some((it) => 'text' in it && lanesIn(it) === lanesIn(table));
  if (lanesIn(last) !== lanesIn(first)) {
    if (hasRowOf(first, ending) || hasRowOf(last, opening)) doubt();
  } else if (lanesIn(last) > 1 && !isProse && both.flatMap(rowsOf).length > 2) {
    before.splice(-foot.length, foot.length, { ...boxOf(foot), content: foot.flatMap(rowsOf) });
    after.splice(0, head.length, { ...boxOf(head), content: head.flatMap(rowsOf) });
  }
}
