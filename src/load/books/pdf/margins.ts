/** Running heads, running feet and page numbers. */
import { labelOf } from '../../../core/book/numbers.ts';
import type { Numbering } from '../../../core/book/numbers.ts';
import { groupBy } from '../../../core/maps.ts';
import { lineOf, linesOf, split } from './page.ts';
import type { Line, Page } from './page.ts';

interface Margin {
  page: Page;
  line: Line;
  /** Its distance from the nearer edge: above zero at the head, below it at the foot. */
  place: number;
}

const PAGE_NUMBER = /^[-–—[(\s]*(?:\d{1,4}|[ivx]{1,6})(?:\s*\/\s*\d+)?[-–—\])\s]*$/;

/** The few lines at each end of a page that stand clear of its text. */
function marginsOf(page: Page, body: number): Margin[] {
  const upright = page.spans.filter(({ turn }) => !turn);
  const bands = split(linesOf(upright), (line, above) => line.top - above.bottom > body * 0.6);
  const outer = (from: Line[][], placeOf: (line: Line) => number): Margin[] => {
    const margins: Margin[] = [];
    for (const band of from) {
      const found = band.map((line) => ({ page, line, place: placeOf(line) }));
      if (margins.length + band.length > 3) break;
      if (found.some(({ place }) => Math.abs(place) > page.height * 0.15)) break;
      margins.push(...found);
    }
    return margins;
  };
  return [
    ...outer(bands, (line) => line.baseline),
    ...outer(bands.toReversed(), (line) => line.baseline - page.height),
  ];
}

/** What a line shares with its like on other pages: its words, or a number that counts pages. */
const keysOf = ({ line: { text }, page }: Margin, numbering: Numbering): string[] => [
  text,
  ...[/^\D{0,12}?(?<![\w.])(\d+)(?![\w.):\]])/, /(?<![\w.])(\d+)\W*$/].flatMap((pattern) => {
    const number = pattern.exec(text)?.[1];
    const { word, number: own } = labelOf(text, numbering);
    return number && !(word && own === number) ? `#${Number(number) - page.number}` : [];
  }),
];

/** Takes them off the pages, and gives their words. */
export function dropMargins(pages: Page[], body: number, numbering: Numbering): string[] {
  const all = pages.flatMap((page) => marginsOf(page, body)).sort((a, b) => a.place - b.place);
  const apart = new Set(all.flatMap(({ line }) => line.spans));
  const enough = Math.min(3, Math.max(2, pages.length - 1));
  const dropped = split(all, (margin, before) => margin.place - before.place > 2).flatMap((row) => {
    const { place } = row[0];
    const counts = groupBy(
      row.flatMap((margin) => [...new Set(keysOf(margin, numbering))]),
      (key) => key,
    );
    const repeats = (key: string): boolean => (counts.get(key)?.length ?? 0) >= enough;
    const isSmall = ({ line }: Margin): boolean =>
      line.size < body * (place < 0 ? 2 : line.spans[0]?.bold ? 1.15 : 1.25);
    // At a height where other pages have text, a line may well be text too.
    const inText = pages.filter(({ spans, height }) => {
      const y = place < 0 ? height + place : place;
      return spans.some((span) => !apart.has(span) && Math.abs(span.baseline - y) < body * 0.7);
    }).length;
    const sure = row.filter(
      (margin) =>
        (repeats(margin.line.text) && (counts.get(margin.line.text)?.length ?? 0) > inText) ||
        (isSmall(margin) && row.length > inText && keysOf(margin, numbering).some(repeats)) ||
        (isSmall(margin) && row.length > inText && PAGE_NUMBER.test(margin.line.text)),
    );
    if (inText > row.length / 4) return sure;
    const sizes = new Set(sure.length >= row.length / 4 ? sure.map(({ line }) => line.size) : []);
    const isEverywhere = row.length >= Math.max(enough, pages.length * 0.7);
    return row.filter(
      (margin) =>
        sure.includes(margin) ||
        sizes.has(margin.line.size) ||
        (isEverywhere && place > 0 && margin.line.size < body * 0.95),
    );
  });
  const gone = new Set(dropped.flatMap(({ line }) => line.spans));
  for (const page of pages) page.spans = page.spans.filter((span) => !gone.has(span));
  return dropped
    .sort((a, b) => a.page.number - b.page.number)
    .flatMap(({ line }) => split(line.spans, (span, last) => span.left - last.right > body * 2))
    .map((spans) => lineOf(spans).text);
}
