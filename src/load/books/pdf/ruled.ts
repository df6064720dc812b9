/** Tables whose cells are ruled. */
import {
  boxOf,
  cellsOf,
  centreOf,
  clustersOf,
  heightOf,
  holds,
  isWordy,
  linesOf,
  median,
  middleOf,
  split,
  widthOf,
} from './page.ts';
import type { Box, Grid, Inset, Page, Span } from './page.ts';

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
    const parted = lines.filter((line) => !isWordy(line) && cellsOf(line).length > 1);
    return parted.length > lines.length / 2;
  });
  if (isFrame || filled.length < Math.max(2, cells.length / 4)) return undefined;
  if (isPartly.length > filled.length / 4) return undefined;
  return rows.flatMap((row) => {
    const lines = linesOf(row.flat());
    const isStack =
      lines.length > 2 &&
      row.every((cell) => linesOf(cell).length === lines.length) &&
      !row.some((cell) => linesOf(cell).some(isWordy));
    return isStack
      ? lines.map((line) => row.map((cell) => cell.filter((span) => line.spans.includes(span))))
      : [row];
  });
}

/** Takes the text of ruled tables off a page. */
export function ruledTables(page: Page): Inset[] {
  return clustersOf(page.rules, 3).flatMap(({ parts, ...box }) => {
    if (parts.length < 3) return [];
    const inside = page.spans.filter((span) => holds(box, span));
    const content = ruledGrid(parts, inside);
    if (!content) return [];
    page.spans = page.spans.filter((span) => !holds(box, span));
    return { ...box, content };
  });
}
