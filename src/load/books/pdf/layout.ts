/** Pages to a manuscript. */
import type { PhrasingContent } from 'mdast';
import type { Numbering } from '../../../core/book/numbers.ts';
import { cached } from '../../../core/maps.ts';
import type { Manuscript } from '../manuscript.ts';
import { alignedTables, bridgeTable } from './aligned.ts';
import { blocksOf, phrasesOf } from './blocks.ts';
import { columnsOf } from './columns.ts';
import { takeFootnotes } from './footnotes.ts';
import type { Footnote } from './footnotes.ts';
import { joinerOf } from './hyphens.ts';
import { dropMargins } from './margins.ts';
import { boxOf, cellsOf, isWordy, linesOf, sizeOf, split } from './page.ts';
import type { Inset, Page } from './page.ts';
import { paragraphsOf } from './paragraphs.ts';
import type { SetLine } from './paragraphs.ts';
import { dropOrnaments, figuresOf } from './pictures.ts';
import type { Figure } from './pictures.ts';
import { ruledTables } from './ruled.ts';

/** Each is followed by its pages. */
const REMARKS = {
  empty: 'There is no text, or only a picture of it, on',
  garbled: 'Some characters have no usable encoding, so check the text of',
  cropped: 'Text beyond the edge of the paper was left out of',
  bitmap: 'Backgrounds, borders and repeated ornaments were left out of',
  drawing: 'A drawing or picture could not be kept, though its words were, on',
  labels: 'The words on a picture were kept in it, and as its description, on',
  table: 'What may be a table was kept as plain text on',
  turned: 'Text that is not upright was put after the other text of',
};

export const GARBLED = /[\p{Cc}\p{Co}\ufffd]/gu;

export function pagesIn(numbers: number[]): string {
  const runs = split(
    [...new Set(numbers)].sort((a, b) => a - b),
    (a, b) => a > b + 1,
  );
  const listed = runs.map((run) => (run.length > 1 ? `${run[0]}–${run.at(-1)}` : run[0]));
  return `${new Set(numbers).size > 1 ? 'pages' : 'page'} ${listed.join(', ')}`;
}

function marginRemark(texts: string[]): string[] {
  const words = new Map(texts.toReversed().map((text) => [text.replace(/\d+/g, ''), text]));
  const named = [...words].filter(([key]) => /\p{L}/u.test(key) && !/^[ivx]+$/.test(key));
  const quoted = named.map(([, text]) => `“${text}”`).reverse();
  if (texts.length === 0) return [];
  return quoted.length > 0
    ? [`Running heads, feet and page numbers were left out: ${quoted.join(', ')}.`]
    : ['Page numbers were left out.'];
}

/** Takes off the pages the side tabs and watermarks that many of them have. */
function dropStamps(pages: Page[]): string[] {
  const seen = new Map<string, Set<Page>>();
  for (const page of pages)
    for (const { text, turn } of page.spans)
      if (turn) cached(seen, text, () => new Set<Page>()).add(page);
  const stamps = new Set([...seen].filter(([, on]) => on.size > 2).map(([text]) => text));
  for (const page of pages)
    page.spans = page.spans.filter(({ text, turn }) => !turn || !stamps.has(text));
  return [...stamps];
}

/** `keep` saves a part of a page as a picture, and gives its name if it could. */
export async function layOut(
  pages: Page[],
  numbering: Numbering,
  keep: (page: Page, figures: Figure[]) => Promise<(string | undefined)[]>,
): Promise<Pick<Manuscript, 'blocks' | 'remarks'>> {
  // Charts and maps may have more letters than the text has.
  const all = pages.flatMap(({ spans }) => spans);
  const prose = all.filter(({ text }) => /\p{Ll}{2} \p{Ll}{2}/u.test(text));
  const body = sizeOf(prose.length > 0 ? prose : all);
  const noted = new Map([['bitmap', dropOrnaments(pages)]]);
  const tables = new Map(pages.map((page) => [page, ruledTables(page)]));
  const margins = [...dropMargins(pages, body, numbering), ...dropStamps(pages)];
  const flow: (SetLine | Inset)[] = [];
  const footnotes: Footnote[] = [];
  for (const [page, ruled] of tables) {
    const note = (kind: keyof typeof REMARKS): unknown =>
      cached(noted, kind, (): number[] => []).push(page.number);
    if (page.spans.length + ruled.length === 0) note('empty');
    if (page.spans.some(({ text }) => text.match(GARBLED))) note('garbled');
    if (page.isCropped) note('cropped');
    const { figures, lost } = figuresOf(page, ruled, body);
    if (figures.some(({ labels }) => labels)) note('labels');
    lost.forEach(note);
    const urls = await keep(page, figures);
    if (urls.includes(undefined)) note('drawing');
    const pictures = figures.map(({ labels: alt, ...box }, at): Inset => {
      const url = urls[at];
      const child: PhrasingContent = url
        ? { type: 'image', url, alt }
        : { type: 'text', value: alt };
      return { ...box, content: { type: 'paragraph', children: [child] } };
    });
    const spans = page.spans.filter(({ turn }) => !turn);
    const columns = columnsOf(
      { spans, insets: [...ruled, ...pictures] },
      Math.min(body, sizeOf(spans)),
    );
    const lines = columns.map((column) => linesOf(column.spans));
    const cells = ruled.flatMap(({ content }) => (Array.isArray(content) ? content.flat() : []));
    footnotes.push(...takeFootnotes(lines, cells.flatMap(linesOf), body, page.number));
    for (const [at, { insets }] of columns.entries()) {
      const own = lines[at] ?? [];
      const items = [...alignedTables(own, numbering, () => note('table')), ...insets];
      items.sort((a, b) => a.top - b.top);
      bridgeTable(flow, items, numbering, () => note('table'));
      // A table may be wider than its column.
      const text = own.filter((it) => items.includes(it) && (isWordy(it) || !cellsOf(it)[1]));
      const column = { ...boxOf(own), right: boxOf(text.some(isWordy) ? text : own).right };
      for (const item of items) flow.push('text' in item ? { ...item, column } : item);
    }
    const turned = page.spans.filter(({ turn }) => turn);
    if (turned.length === 0) continue;
    note('turned');
    const value = turned.map(({ text }) => text.trim()).join(' ');
    flow.push({
      ...boxOf(turned),
      content: { type: 'paragraph', children: [{ type: 'text', value }] },
    });
  }
  const join = joinerOf(
    flow.flatMap((item) => ('text' in item ? item.text : [])),
    numbering,
  );
  return {
    blocks: [
      ...blocksOf(paragraphsOf(flow, body, numbering), body, join, numbering),
      ...footnotes.map(({ id, lines }) => ({
        type: 'footnoteDefinition' as const,
        identifier: id,
        children: [{ type: 'paragraph' as const, children: phrasesOf(lines, join) }],
      })),
    ],
    remarks: [
      ...marginRemark(margins),
      ...Object.entries(REMARKS).flatMap(([kind, words]) => {
        const numbers = noted.get(kind) ?? [];
        return numbers.length > 0 ? `${words} ${pagesIn(numbers)}.` : [];
      }),
    ],
  };
}
