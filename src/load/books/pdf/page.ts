/** What stands on a page, in points from its top left corner. */
import type { RootContent } from 'mdast';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Letters in one style, with no more than a space between them. */
export interface Span extends Box {
  text: string;
  baseline: number;
  size: number;
  bold: boolean;
  italic: boolean;
  /** Its turn in the file, which often follows the reading but need not. */
  order: number;
  /** Quarter turns from upright. */
  turn: number;
  /** The footnote that it marks. */
  note?: string;
}

export interface Bitmap extends Box {
  /** The same for the same pixels. */
  key: string;
  /** Pixels to a point. */
  density: number;
}

export interface Page {
  number: number;
  width: number;
  height: number;
  rotation: number;
  /** Text beyond its edges was left out. */
  isCropped: boolean;
  spans: Span[];
  /** Level and upright lines. */
  rules: Box[];
  /** Paths that curve or slant. */
  shapes: Box[];
  bitmaps: Bitmap[];
}

/** A table or a picture, which the text goes around. */
export interface Inset extends Box {
  content: RootContent | Grid;
}

/** Rows of cells, each with all that stands in it. */
export type Grid = Span[][][];

export interface Line extends Box {
  spans: Span[];
  text: string;
  baseline: number;
  size: number;
}

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const centreOf = (box: Box): number => (box.left + box.right) / 2;
export const middleOf = (box: Box): number => (box.top + box.bottom) / 2;

export function boxOf(boxes: Box[]): Box {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    all.left = Math.min(all.left, left);
    all.top = Math.min(all.top, top);
    all.right = Math.max(all.right, right);
    all.bottom = Math.max(all.bottom, bottom);
  }
  return all;
}

export const touches = (a: Box, b: Box, reach = 0): boolean =>
  a.left <= b.right + reach &&
  b.left <= a.right + reach &&
  a.top <= b.bottom + reach &&
  b.top <= a.bottom + reach;

export const holds = (outer: Box, inner: Box): boolean =>
  centreOf(inner) >= outer.left &&
  centreOf(inner) <= outer.right &&
  middleOf(inner) >= outer.top &&
  middleOf(inner) <= outer.bottom;

/** Boxes that touch, or whose groups do. */
export function clustersOf<Part extends Box>(
  boxes: Part[],
  reach: number,
): (Box & { parts: Part[] })[] {
  let clusters: (Box & { parts: Part[] })[] = [];
  for (const box of boxes) {
    const near = clusters.filter((cluster) => touches(cluster, box, reach));
    const parts = near[0]?.parts ?? [];
    for (const part of [...near.slice(1).flatMap((other) => other.parts), box]) parts.push(part);
    if (near.length > 0) clusters = clusters.filter((cluster) => !near.includes(cluster));
    clusters.push({ ...boxOf([...near, box]), parts });
  }
  return clusters;
}

/** Cuts a list before each item that starts something new. */
export function split<Item>(
  items: Item[],
  starts: (item: Item, before: Item, run: Item[]) => boolean,
): [Item, ...Item[]][] {
  const runs: [Item, ...Item[]][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && !starts(item, run.at(-1) ?? item, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** The value that most of the letters have. */
export function commonest<Value extends number | boolean>(
  spans: Span[],
  valueOf: (span: Span) => Value,
): Value | undefined {
  const counts = new Map<Value, number>();
  for (const span of spans)
    counts.set(valueOf(span), (counts.get(valueOf(span)) ?? 0) + span.text.length);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export const sizeOf = (spans: Span[]): number => commonest(spans, ({ size }) => size) ?? 10;

export const isRaised = (span: Span, line: Line): boolean =>
  span.size < line.size * 0.9 && line.baseline - span.baseline > line.size * 0.18;

/** Each span's text, with the space that its place calls for. */
export const wordsOf = (spans: Span[]): string[] =>
  spans.map(({ text, right, size }, at) => {
    const next = spans[at + 1];
    if (!next) return text.trimEnd();
    return next.left - right > size * 0.15 && !text.endsWith(' ') ? `${text} ` : text;
  });

export function lineOf(unsorted: Span[]): Line {
  const spans = unsorted.toSorted((a, b) => a.left - b.left);
  // Small capitals are often made of two sizes.
  const isCapitals = spans.every(({ text }) => !/\p{Ll}/u.test(text));
  const size = isCapitals ? Math.max(...spans.map((span) => span.size)) : sizeOf(spans);
  const baseline = spans.find((span) => span.size === size)?.baseline ?? 0;
  return { ...boxOf(spans), spans, text: wordsOf(spans).join(''), baseline, size };
}

export const isLevel = (a: Span, b: Span): boolean =>
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.size, b.size) * 0.4;

export const linesOf = (spans: Span[]): Line[] =>
  split(
    spans.toSorted((a, b) => a.baseline - b.baseline),
    (span, _, run) =>
      !isLevel(
        span,
        run.reduce((a, b) => (b.size > a.size ? b : a)),
      ),
  ).map(lineOf);

/** A dash before a figure may be a minus. */
export const BULLET = /^(?:[•◦▪▫■□●○◆◇♦❖►▶▸‣⁃∙·➢➤✓✔]\s*|[-–—]\s+(?!\d+(?:[\s;,]|$)))/u;

/** Type that is this much larger than the book's own may be a heading. */
export const LARGE = 1.07;

/** A bullet or a number, as may hang before a paragraph. */
export const MARKER =
  /^(?:[^\p{L}\p{N}]|[[(]?(?:[A-Z]{0,3}\d[\w.+]*|\p{L}[.)]|[ivxIVX]+[.)])[\]).:]*)$/u;

export const isWordy = ({ text }: Line): boolean =>
  text.split(' ').length > 4 && / \p{Ll}.* \p{Ll}{2}/u.test(text);

/** The parts of a line between its wide gaps. The even gaps of justified words are not such. */
export function cellsOf({ spans, size, text }: Line): Line[] {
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
