/** Grids, found by their rules or by the way their cells line up. */
import { labelOf } from '../../../core/book/numbers.ts';
import type { Numbering } from '../../../core/book/numbers.ts';
import {
  boxOf,
  BULLET,
  centreOf,
  clustersOf,
  heightOf,
  holds,
  lineOf,
  linesOf,
  median,
  middleOf,
  split,
  widthOf,
} from './page.ts';
import type { Box, Grid, Inset, Line, Page, Span } from './page.ts';

const isProse = ({ text }: Line): boolean => text.split(' ').length > 4;

/** The parts of a line between its wide gaps. The even gaps of justified words are not such. */
function cellsOf({ spans, size, text }: Line): Line[] {
  const cells = split(spans, (span, last) => span.left - last.right > size * 0.7).map(lineOf);
  const gaps = cells.slice(1).map((cell, at) => cell.left - (cells[at]?.right ?? 0));
  const isJustified =
    /\p{Ll}{3}/u.test(text) &&
    cells.slice(0, -1).every((cell) => cell.spans.at(-1)?.text.endsWith(' ')) &&
    cells.slice(1).every((cell) => !cell.text.includes(' ')) &&
    gaps.length > 1 &&
    Math.max(...gaps) - Math.min(...gaps) < size * 0.1;
  return isJustified ? [lineOf(spans)] : cells;
}

const edgesOf = (places: number[]): number[] =>
  split(
    places.toSorted((a, b) => a - b),
    (place, before) => place - before > 4,
  ).map(median);

function ruledGrid(rules: Box[], spans: Span[]): Grid | undefined {
  const box = boxOf(rules);
  const uprights = rules.filter((rule) => heightOf(rule) > Math.max(4, widthOf(rule)));
  const levels = rules.filter((rule) => widthOf(rule) > Math.max(4, heightOf(rule)));
  const xs = edgesOf([box.left, box.right, ...uprights.map(centreOf)]).slice(0, -1);
  const ys = edgesOf([box.top, box.bottom, ...levels.map(middleOf)]).slice(0, -1);
  if (xs.length < 2 || levels.length < 2) return undefined;
  const grid: Grid = ys.map(() => xs.map(() => []));
  for (const span of spans) {
    const y = middleOf(span);
    // A cell that spans columns goes into the first of them.
    const walls = uprights.filter(({ top, bottom }) => top <= y && bottom >= y).map(centreOf);
    const wall = Math.max(box.left, ...walls.filter((x) => x < centreOf(span)));
    grid[ys.findLastIndex((top) => top <= y)]?.[xs.findLastIndex((x) => x < wall + 4)]?.push(span);
  }
  const rows = grid.filter((row) => row.some((cell) => cell.length > 0));
  const cells = rows.flat().map(linesOf);
  const filled = cells.filter((lines) => lines.length > 0);
  // Else it is a frame around columns of text, a drawing, or only partly ruled.
  const isFrame = rows.length < 4 && filled.some((lines) => lines.length > 15);
  const isPartly = filled.filter((lines) => {
    const parted = lines.filter((line) => !isProse(line) && cellsOf(line).length > 1);
    return parted.length > lines.length / 2;
  });
  if (isFrame || filled.length < Math.max(2, cells.length / 4)) return undefined;
  if (isPartly.length > filled.length / 4) return undefined;
  return rows.flatMap((row) => {
    const lines = linesOf(row.flat());
    const isStack =
      lines.length > 2 &&
      row.every((cell) => linesOf(cell).length === lines.length) &&
      !row.some((cell) => linesOf(cell).some(isProse));
    return isStack
      ? lines.map((line) => row.map((cell) => cell.filter((span) => line.spans.includes(span))))
      : [row];
  });
}

/** Takes the text of ruled tables off a page. */
export function ruledTables(page: Page): Inset[] {
  return clustersOf(page.rules, 2).flatMap(({ parts, ...box }) => {
    if (parts.length < 3) return [];
    const inside = page.spans.filter((span) => holds(box, span));
    const content = ruledGrid(parts, inside);
    if (!content) return [];
    page.spans = page.spans.filter((span) => !holds(box, span));
    return { ...box, content };
  });
}

/** The stretches of the page's width that some cell covers. */
function lanesOf(cells: Box[], gap: number): Box[] {
  return split(
    cells.toSorted((a, b) => a.left - b.left),
    (cell, _, lane) => cell.left - boxOf(lane).right > gap,
  ).map(boxOf);
}

/** The rows from the first on that keep to the same columns. */
function alignedRows(rows: Line[][], from: number): { run: Line[][]; lanes: Box[] } {
  const run: Line[][] = [];
  let lanes: Box[] = [];
  for (const row of rows.slice(from)) {
    const { top, size = 0 } = row[0] ?? { top: 0 };
    const next = lanesOf([...lanes, ...row], size * 0.4);
    const joins = next.some((lane) => lanes.filter((old) => holds(lane, old)).length > 1);
    if (joins || next.length < 2) break;
    if (run.length > 0 && top - boxOf(lanes).bottom > size * (row.length > 1 ? 2.2 : 0.8)) break;
    run.push(row);
    lanes = next;
  }
  const isStray = (row: Line[]): boolean =>
    row.length === 1 && boxOf(row).left < (lanes[0]?.right ?? 0);
  while (isStray(run.at(-1) ?? [])) run.pop();
  return { run, lanes: lanesOf(run.flat(), (run[0]?.[0]?.size ?? 0) * 0.4) };
}

/** A column's lines, with those that make a table as one inset. `doubt` hears of near misses. */
export function alignedTables(
  lines: Line[],
  numbering: Numbering,
  doubt: () => void,
): (Line | Inset)[] {
  const rows = lines.map((line) => {
    const cells = cellsOf(line);
    const [first = '', second = ''] = cells.map(({ text }) => text);
    const { number, title } = labelOf(first, numbering);
    const isMarker = BULLET.exec(`${first} `)?.[0].trim() === first || (number && !title);
    const hangs = isMarker && !/^\d+$/.test(first) && /\p{L}{2}/u.test(second);
    return hangs && (cells.length === 2 || isProse(line)) ? [line] : cells;
  });
  const found: (Line | Inset)[] = [];
  for (let at = 0; at < lines.length;) {
    const { run, lanes } = alignedRows(rows, at);
    const full = run.filter((row) => row.length > 1);
    const shared = lanes.filter(
      (lane) => full.filter((row) => row.some((cell) => holds(lane, cell))).length > 1,
    );
    const isNumbered = lanes.length === 2 && /^\d+$/.test(run[0]?.[0]?.text ?? '');
    const isTable =
      !isNumbered &&
      shared.length > Math.max(1, lanes.length * 0.7) &&
      full.length > (lanes.length > 2 && !full.flat().some(isProse) ? 1 : 2);
    if (!isTable) {
      if ([at, at + 1].every((row) => (rows[row]?.length ?? 0) > 3)) doubt();
      found.push(...lines.slice(at, ++at));
      continue;
    }
    // A line with one cell, or with nothing in the first, finishes the cells above it.
    const content = split(run, (row, above) => {
      const isWrapped = boxOf(row).top - boxOf(above).bottom < (row[0]?.size ?? 0) * 0.5;
      return (
        boxOf(row).left < (lanes[0]?.right ?? 0) || !isWrapped || row.length > lanes.length / 2
      );
    }).map((row) =>
      lanes.map((lane) => row.flat().flatMap((cell) => (holds(lane, cell) ? cell.spans : []))),
    );
    found.push({ ...boxOf(lanes), content });
    at += run.length;
  }
  return found;
}
