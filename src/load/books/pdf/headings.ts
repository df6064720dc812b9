/** Which paragraphs are headings, and of what rank. */
import type { Heading } from 'mdast';
import { labelOf } from '../../../core/book/numbers.ts';
import type { Numbering } from '../../../core/book/numbers.ts';
import { groupBy } from '../../../core/maps.ts';
import { BULLET, cellsOf, LARGE, median, split } from './page.ts';
import type { Inset } from './page.ts';
import { isBold } from './paragraphs.ts';
import type { Paragraph } from './paragraphs.ts';

interface Rank {
  depth: Heading['depth'];
  recase: (text: string) => string;
}

const textOf = (lines: Paragraph): string => lines.map((line) => line.text).join(' ');

/** How much a heading stands out. Nothing, for other paragraphs. */
function weightOf(lines: Paragraph, body: number): number | undefined {
  const text = textOf(lines);
  const size = median(lines.map((line) => line.size));
  if (lines.length > 3 || text.length > 160 || !/\p{L}{2}|\d/u.test(text) || BULLET.test(text))
    return undefined;
  if (lines.some((line) => cellsOf(line).length > 3 && !/\p{L}{4}/u.test(line.text)))
    return undefined;
  const isSentence = /^\p{Ll}{2}.*\.$|\p{L}[)\]”’»]?[.,;!]$/u.test(text);
  if (size > body * LARGE)
    return isSentence && text.length > (size < body * 1.3 ? 40 : 80) ? undefined : size;
  const standsOut = lines.every(isBold) && size > body * 0.85;
  if (!standsOut || isSentence || /^\p{Ll}{2}/u.test(text) || text.length > 100) return undefined;
  return Math.max(size, body) * (/\p{Ll}/u.test(text) ? 0.9 : 0.99);
}

/** In a face whose two cases look alike, a few titles start low. They take the case of their peers. */
function recaserOf(titles: string[]): Rank['recase'] {
  const low = titles.filter((title) => /^\p{Ll}{2,}( |$)/u.test(title)).length;
  if (low === 0 || low > titles.length / 2) return String;
  const count = (words: RegExp): number => titles.join('\n').match(words)?.length ?? 0;
  const isTitleCase = count(/ \p{Lu}\p{Ll}{4}/gu) > count(/ \p{Ll}{5}/gu);
  const initials = isTitleCase ? /(^|[.:] | (?=\p{L}{4}))\p{Ll}/gu : /(^|[.:] )\p{Ll}/gu;
  return (text) => text.replace(initials, (initial) => initial.toUpperCase());
}

export function headingsOf(
  items: (Paragraph | Inset)[],
  body: number,
  numbering: Numbering,
): Map<Paragraph | Inset, Rank> {
  const weights = items.map((item) => (Array.isArray(item) ? weightOf(item, body) : undefined));
  // In a book with headings to spare, a size that only ever follows a larger one is a subtitle's.
  const uses = groupBy(weights, (weight) => weight);
  for (const [at, weight = Infinity] of uses.size > 7 ? [...weights.entries()] : [])
    if (weight < (weights[at - 1] ?? 0) && uses.get(weight)?.length === 1 && weight > body * 1.3)
      weights[at] = undefined;
  const texts = items.map((item) => (Array.isArray(item) ? textOf(item) : ''));
  const numbers = texts.map((text) => labelOf(text, numbering).number);
  const hasCases = numbers.filter((number) => /\d\.\d|\d[a-z]/.test(number)).length > 2;
  const copies = groupBy(texts, (text) => text);
  // Bold alone makes no heading of a list of names, or of a caption or "Procedure:" among numbered rules.
  const bold = [...texts.entries()].filter(
    ([at]) => (weights[at] ?? Infinity) < body * LARGE && !numbers[at],
  );
  for (const run of split(bold, ([at], [last]) => at > last + 1 || weights[at] !== weights[last]))
    for (const [at, text] of run) {
      const next = items[at + 1];
      const isCaption = next && 'content' in next && Array.isArray(next.content);
      const leadsIn = isCaption || text.endsWith(':') || copies.get(text)?.length !== 1;
      if (run.length > 2 || (hasCases && leadsIn)) weights[at] = undefined;
    }
  // Past six ranks, it is those of the title page that can best be one.
  const ranks = split(
    [...new Set(weights.filter((weight) => weight !== undefined))].sort((a, b) => b - a),
    (weight, _, [top = 0]) => weight < top * 0.94,
  ).slice(-6);
  const depths = weights.map(
    (weight) => weight && Math.max(1, ranks.findIndex((rank) => rank.includes(weight)) + 1),
  );
  return new Map(
    [...groupBy([...items.entries()], ([at]) => depths[at])].flatMap(([depth, peers]) => {
      if (!depth) return [];
      const recase = recaserOf(peers.map(([at]) => texts[at] ?? ''));
      return peers.map(([, item]) => [item, { depth: depth as Rank['depth'], recase }] as const);
    }),
  );
}
