/**
 * Which parts of a page are pictures. They are painted and not copied, since a file may keep one
 * in strips, cropped, masked or turned, and with its labels apart.
 */
import { createCanvas } from '@napi-rs/canvas';
import { AnnotationMode } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { groupBy } from '../../../core/maps.ts';
import { boxOf, clustersOf, heightOf, holds, linesOf, touches, widthOf } from './page.ts';
import type { Bitmap, Box, Page, Span } from './page.ts';

export interface Figure extends Box {
  density: number;
  /** The words on it, or the first of a map's many. */
  labels: string;
}

const areaOf = (box: Box): number => widthOf(box) * heightOf(box);
const placeOf = (box: Box | Bitmap): string =>
  ['key' in box && box.key, ...[box.left, box.top, box.right, box.bottom].map(Math.round)].join();

/** Takes off the pages what many of them have in the same place, and tells which had any. */
export function dropOrnaments(pages: Page[]): number[] {
  const places = groupBy(
    pages.flatMap(({ bitmaps, shapes }) => [...new Set([...bitmaps, ...shapes].map(placeOf))]),
    (place) => place,
  );
  const enough = Math.max(Math.min(3, pages.length), pages.length / 5, 2);
  const isOwn = (box: Box): boolean => (places.get(placeOf(box))?.length ?? 0) < enough;
  const adorned = pages.filter(({ bitmaps }) => !bitmaps.every(isOwn));
  for (const page of pages) {
    page.bitmaps = page.bitmaps.filter(isOwn);
    page.shapes = page.shapes.filter(isOwn);
  }
  return adorned.map(({ number }) => number);
}

const isLong = ({ text }: Span): boolean => text.trim().split(' ').length > 4;

/** Running text, or a rule's heading, has to stay text. */
function isText(all: Span[], box: Box, body: number): boolean {
  // A cover has its small print.
  const spans = all.filter(({ size }) => size > body * 0.8);
  const long = spans.filter(isLong);
  const inked = spans.reduce((sum, span) => sum + areaOf(span), 0);
  return (
    long.length > 1 ||
    spans.reduce((sum, { text }) => sum + text.length, 0) > 800 ||
    (inked > areaOf(box) / 8 && spans.some(({ text }) => text.length > 8)) ||
    spans.some(({ text }) => /^\S*\s?\d\S*[.:)\]]\d* \p{Lu}/u.test(text))
  );
}

/** Takes their labels off the page. `lost` is what lies behind text or only adorns it. */
export function figuresOf(
  page: Page,
  tables: Box[],
  body: number,
): { figures: Figure[]; lost: ('bitmap' | 'drawing')[] } {
  const figures: Figure[] = [];
  const lost: ('bitmap' | 'drawing')[] = [];
  const textOn = (box: Box): Span[] => page.spans.filter((span) => holds(box, span));
  const isBehind = (box: Box): boolean =>
    isText(textOn(box), box, body) ||
    tables.some((table) => holds(box, table) && areaOf(box) > areaOf(table));
  const take = (box: Box, density: number): void => {
    const words = textOn(box).filter((span) => !isLong(span) && span.top > box.top - 1);
    // A title on a picture stays a heading.
    const large = words.filter(({ size }) => size > body * 1.3);
    const labels = linesOf(large).length > 3 ? words : words.filter((it) => !large.includes(it));
    page.spans = page.spans.filter((span) => !labels.includes(span));
    const { left, top, right, bottom } = boxOf([box, ...labels]);
    const lines = linesOf(labels).map(({ text }) => text);
    figures.push({
      left,
      top,
      right,
      bottom,
      density,
      labels: lines.join(' ').replace(/(?<=^.{500}).+/, '…'),
    });
  };
  const clear = page.bitmaps.filter(
    (it) => areaOf(it) < page.width * page.height * 0.5 || !isBehind(it),
  );
  if (clear.length < page.bitmaps.length) lost.push('bitmap');
  for (const cluster of clustersOf(clear, 1)) {
    const [short = 0, long = 0] = [widthOf(cluster), heightOf(cluster)].sort((a, b) => a - b);
    const isBorder = long > short * 7 && long > page.width / 2;
    if (short < 6 || isBorder || isBehind(cluster)) lost.push('bitmap');
    else take(cluster, Math.max(...cluster.parts.map(({ density }) => density)));
  }
  const loose = page.shapes.filter(
    (shape) => !figures.some((figure) => holds(figure, shape) && areaOf(figure) > areaOf(shape)),
  );
  for (const cluster of clustersOf(loose, 12)) {
    const isFrame = cluster.parts.length < 3 && textOn(cluster).length > 0;
    if (isFrame || Math.min(widthOf(cluster), heightOf(cluster)) < 20) continue;
    const near = page.rules.filter(
      (it) => touches(cluster, it, 2) && areaOf(boxOf([cluster, it])) < areaOf(cluster) * 3,
    );
    const box = boxOf([cluster, ...near]);
    if (isBehind(box) || [...figures, ...tables].some((other) => touches(other, box)))
      lost.push('drawing');
    else take(box, 2);
  }
  return { figures, lost };
}

/** Sharp on a phone, and no larger. */
const MOST = { density: 4, pixels: 1800 };

export async function paint(
  source: PDFPageProxy,
  { rotation }: Page,
  figure: Figure,
): Promise<{ ending: string; bytes: Uint8Array }> {
  const [width, height] = [widthOf(figure), heightOf(figure)];
  const scale = Math.min(
    Math.max(figure.density, figure.labels ? 2 : 1),
    MOST.density,
    MOST.pixels / Math.max(width, height),
  );
  const canvas = createCanvas(Math.round(width * scale), Math.round(height * scale));
  const [offsetX, offsetY] = [-figure.left * scale, -figure.top * scale];
  await source.render({
    canvas: canvas as unknown as HTMLCanvasElement,
    viewport: source.getViewport({ scale, rotation, offsetX, offsetY }),
    annotationMode: AnnotationMode.DISABLE,
  }).promise;
  const [png, jpeg] = await Promise.all([canvas.encode('png'), canvas.encode('jpeg', 80)]);
  return png.length < Math.max(jpeg.length * 1.5, 20_000)
    ? { ending: 'png', bytes: png }
    : { ending: 'jpg', bytes: jpeg };
}
