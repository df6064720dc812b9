/**
 * Follows what pdf.js would paint. Its own text content has no weights, rules or pictures, and
 * takes spaced-out letters for words.
 */
import { crc32 } from 'node:zlib';
import { AnnotationMode, normalizeUnicode, OPS, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { boxOf, commonest, heightOf, touches, widthOf } from './page.ts';
import type { Box, Page } from './page.ts';
import { spansOf } from './spans.ts';
import type { Letter } from './spans.ts';

type Matrix = [number, number, number, number, number, number];
type Glyph = number | { unicode: string; width: number; isSpace: boolean };
interface Font {
  name?: string;
  fontMatrix?: Matrix;
}
interface Pixels {
  width: number;
  height: number;
  data?: Uint8Array | string;
}

const SAME: Matrix = [1, 0, 0, 1, 0, 0];
const times = (a: Matrix, b: ArrayLike<number>): Matrix => Util.transform(a, b) as Matrix;

const pointAt = ([a, b, c, d, e, f]: Matrix, x = 0, y = 0): Box => {
  const [left, top] = [a * x + c * y + e, b * x + d * y + f];
  return { left, top, right: left, bottom: top };
};

const within = (box: Box, clip: Box): Box => ({
  left: Math.max(box.left, clip.left),
  top: Math.max(box.top, clip.top),
  right: Math.min(box.right, clip.right),
  bottom: Math.min(box.bottom, clip.bottom),
});

/** How many numbers follow a path's move, line, cubic curve, quadratic curve and close. */
const OPERANDS = [2, 2, 6, 4, 0];

/** The strokes of each part of a path. A curve counts as the line between its ends. */
function strokesOf(path: ArrayLike<number>, matrix: Matrix): Box[][] {
  const parts: Box[][] = [];
  let start = pointAt(matrix);
  let pen = start;
  for (let at = 0; at < path.length;) {
    const kind = path[at] ?? 0;
    at += 1 + (OPERANDS[kind] ?? 0);
    const to = kind === 4 ? start : pointAt(matrix, path[at - 2], path[at - 1]);
    if (kind === 0) {
      start = to;
      parts.push([]);
    } else parts.at(-1)?.push(boxOf([pen, to]));
    pen = to;
  }
  return parts.filter((part) => part.length > 0);
}

const thickness = (box: Box): number => Math.min(widthOf(box), heightOf(box));

export async function inkOf(source: PDFPageProxy, rotation = source.rotate): Promise<Page> {
  const { width, height, transform } = source.getViewport({ scale: 1, rotation });
  const { fnArray, argsArray } = await source.getOperatorList({
    annotationMode: AnnotationMode.DISABLE,
  });
  const object = <Kind>(id: string): Promise<Kind | null> =>
    new Promise((done) => (id.startsWith('g_') ? source.commonObjs : source.objs).get(id, done));
  const paper = { left: 0, top: 0, right: width, bottom: height };
  const page: Page = {
    ...{ number: source.pageNumber, width, height, rotation, isCropped: false },
    ...{ spans: [], rules: [], shapes: [], bitmaps: [] },
  };
  const letters: Letter[] = [];
  const dots: Box[] = [];
  let state = {
    ...{ matrix: transform as Matrix, clip: paper, text: SAME, advance: 0 },
    ...{ unit: 0.001, bold: false, italic: false, size: 0, outlined: false },
    ...{ letterSpace: 0, wordSpace: 0, stretch: 1, leading: 0, rise: 0 },
  };
  const saved: (typeof state)[] = [];
  let clips = false;

  const moveText = (text: Matrix, x = 0, y = 0): void => {
    state.text = times(text, [1, 0, 0, 1, x, y]);
    state.advance = 0;
  };

  async function setFont([id, size]: [string, number]): Promise<void> {
    const { name = '', fontMatrix } = (await object<Font>(id)) ?? {};
    state.size = size;
    state.unit = fontMatrix?.[0] ?? 0.001;
    state.bold = /bold|black|heavy|demi|-medi(?!um)|[-,]bd|bx\d/i.test(name);
    state.italic = /ital|obli|kursiv|(?:-|bold|bd)it\b|(?:cm|sf)(?:bx)?ti\d/i.test(name);
  }

  function show(glyphs: Glyph[]): void {
    const matrix = times(state.matrix, state.text);
    const [a, b, c, d] = matrix;
    const along = Math.hypot(a, b) * state.stretch;
    const size = Math.abs((state.size * (a * d - b * c)) / Math.hypot(a, b));
    const style = {
      size: Math.round(size * 10) / 10,
      bold: state.bold || state.outlined,
      italic: state.italic || Math.abs(a * c + b * d) > 0.15 * Math.abs(a * d - b * c),
      turn: (Math.round((Math.atan2(b, a) / Math.PI) * 16) / 8 + 4) % 4,
      tracking: state.letterSpace * along,
    };
    for (const glyph of glyphs) {
      if (typeof glyph === 'number') {
        state.advance -= (glyph * state.size) / 1000;
        continue;
      }
      const wide = glyph.width * state.unit * state.size;
      const from = pointAt(matrix, state.advance * state.stretch, state.rise);
      const { left: x, top: y } = from;
      if (style.size > 0)
        letters.push({ style, text: normalizeUnicode(glyph.unicode), x, y, width: wide * along });
      state.advance += wide + state.letterSpace + (glyph.isSpace ? state.wordSpace : 0);
    }
  }

  function draw(paint: number, path: ArrayLike<number>): void {
    const parts = strokesOf(path, state.matrix);
    if (clips) state.clip = within(boxOf(parts.flat()), state.clip);
    clips = false;
    if (paint === OPS.endPath) return;
    for (const strokes of parts) {
      const box = within(boxOf(strokes), { ...state.clip, right: Infinity });
      const long = Math.max(widthOf(box), heightOf(box));
      if (thickness(box) < 0) continue;
      if (long < 7 && thickness(box) > Math.max(1.9, long * 0.8)) dots.push(box);
      else if (thickness(box) < 3.1) page.rules.push(box);
      else if (strokes.some((stroke) => thickness(stroke) > 1)) page.shapes.push(box);
      else if (paint !== OPS.fill && paint !== OPS.eoFill) page.rules.push(...strokes);
    }
  }

  async function place(given: string | Pixels, at: ArrayLike<number> = SAME): Promise<void> {
    const id = typeof given === 'string' ? given : given.data;
    const pixels = typeof id === 'string' ? await object<Pixels>(id) : (given as Pixels);
    const matrix = times(state.matrix, at);
    const whole = boxOf([0, 1].flatMap((x) => [0, 1].map((y) => pointAt(matrix, x, y))));
    const box = within(whole, state.clip);
    if (thickness(box) > 0)
      page.bitmaps.push({
        ...box,
        key: String(crc32(pixels?.data ?? '')),
        density: (pixels?.width ?? 0) / Math.hypot(matrix[0], matrix[1]),
      });
  }

  for (const [at, op] of fnArray.entries()) {
    const args = argsArray[at] ?? [];
    const [first, second] = args;
    if (op === OPS.save || op === OPS.paintFormXObjectBegin) {
      saved.push({ ...state });
      if (first) state.matrix = times(state.matrix, first);
    } else if (op === OPS.restore || op === OPS.paintFormXObjectEnd) state = saved.pop() ?? state;
    else if (op === OPS.transform) state.matrix = times(state.matrix, args);
    else if (op === OPS.clip || op === OPS.eoClip) clips = true;
    else if (op === OPS.constructPath) draw(first, second[0] ?? []);
    else if (op === OPS.beginText) moveText(SAME);
    else if (op === OPS.setTextMatrix) moveText(first);
    else if (op === OPS.nextLine) moveText(state.text, 0, -state.leading);
    else if (op === OPS.moveText || op === OPS.setLeadingMoveText) {
      if (op === OPS.setLeadingMoveText) state.leading = -second;
      moveText(state.text, first, second);
    } else if (op === OPS.setLeading) state.leading = first;
    else if (op === OPS.setCharSpacing) state.letterSpace = first;
    else if (op === OPS.setWordSpacing) state.wordSpace = first;
    else if (op === OPS.setHScale) state.stretch = first / 100;
    else if (op === OPS.setTextRise) state.rise = first;
    else if (op === OPS.setTextRenderingMode) state.outlined = first === 2;
    else if (op === OPS.setFont) await setFont(args);
    else if (op === OPS.setGState) {
      for (const [key, value] of first) if (key === 'Font') await setFont(value);
    } else if (op === OPS.showText) show(first);
    else if (PAINTS.includes(op)) await place(first);
  }
  page.spans = spansOf(letters, dots, page.rules);
  // A little text beyond the edge has overflowed. A lot is another page's, cropped away.
  const shown = page.spans.filter((span) => touches(paper, span));
  page.isCropped = shown.length < page.spans.length * 0.75;
  if (page.isCropped) page.spans = shown;
  // A wide table is often printed on its side.
  const turn = commonest(page.spans, (span) => span.turn) ?? 0;
  return turn && Number.isInteger(turn) && rotation === source.rotate
    ? inkOf(source, (rotation + 360 - turn * 90) % 360)
    : page;
}

const PAINTS = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
